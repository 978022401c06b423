"""The exact solver, and the advice, opponents and reviews built on it."""
