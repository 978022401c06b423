"""What each form made, so that sending it again makes nothing more."""

import time
from collections.abc import Callable

from tutor.store.database import Database

REMEMBERED_SECONDS = 7 * 86400


def once(db: Database, form_id: str, make: Callable[[], int]) -> int:
    """The id of what `make` made, now or when this form first came."""
    with db.transaction():
        made: int | None = db.value("SELECT made FROM sent_forms WHERE id = ?", form_id)
        if made is None:
            made, now = make(), time.time()
            db.change("DELETE FROM sent_forms WHERE at < ?", now - REMEMBERED_SECONDS)
            db.change("INSERT INTO sent_forms (id, made, at) VALUES (?, ?, ?)", form_id, made, now)
    return made
