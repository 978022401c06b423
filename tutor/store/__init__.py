"""The database: its connection, its schema, backups, and all SQL, a module per subject."""

import sys

# sqlite-utils imports NumPy if it can, only to know its types. Hiding it keeps the launch quick.
if "numpy" not in sys.modules:
    sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        import sqlite_utils  # noqa: F401
    finally:
        del sys.modules["numpy"]
