"""The preview's page carries its file, so that the server keeps no copy and any worker can read it again."""

import base64
import zlib

from tutor.rosters.tables import MAX_BYTES

MAX_PACKED_LENGTH = 4 * 2**20
"""Leaves room in one request for the longest list's names."""


def pack(data: bytes) -> str:
    """Empty if the file is too large to carry."""
    packed = base64.urlsafe_b64encode(zlib.compress(data)).decode()
    return packed if len(packed) <= MAX_PACKED_LENGTH else ""


def unpack(packed: str) -> bytes | None:
    """None unless it is a whole file, no larger than an upload may be."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(packed), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        return None
    return data if unpacker.eof and len(data) <= MAX_BYTES else None
