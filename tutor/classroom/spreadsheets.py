"""The size of the largest class list."""

MAX_BYTES = 5 * 2**20
