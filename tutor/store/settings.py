"""Values that belong to the whole installation."""

from tutor.store.database import Database


def get(db: Database, key: str) -> str:
    return str(db.value("SELECT value FROM settings WHERE key = ?", key) or "")


def put(db: Database, key: str, value: str) -> None:
    db.change("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", key, value)
