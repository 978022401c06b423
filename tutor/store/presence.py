"""Which pupils are here today. Only the latest day is kept, so it is no record of attendance."""

from collections.abc import Iterable
from datetime import date, datetime, time

from tutor.store.database import Database


def notice(db: Database, pupil_id: str) -> None:
    """The pupil is using the tutor. What the teacher has said about today stands."""
    if db.value("SELECT day FROM presence WHERE learner_id = ?", pupil_id) != date.today().isoformat():
        mark(db, [pupil_id], here=True)


def mark(db: Database, pupil_ids: Iterable[str], here: bool) -> None:
    sql = "INSERT OR REPLACE INTO presence SELECT id, ?, ? FROM learners WHERE id = ?"
    with db.transaction():
        for pupil_id in pupil_ids:
            db.change(sql, date.today().isoformat(), here, pupil_id)


def here_today(db: Database, class_id: int) -> set[str]:
    """A pupil who is not marked either way is here if they have answered something today."""
    marked = "SELECT here FROM presence WHERE learner_id = l.id AND day = ?2"
    answered = "SELECT at >= ?3 FROM answers WHERE learner_id = l.id ORDER BY id DESC LIMIT 1"
    sql = f"SELECT id FROM learners l WHERE class_id = ?1 AND coalesce(({marked}), ({answered}))"
    today = date.today()
    rows = db.rows(sql, class_id, today.isoformat(), datetime.combine(today, time()).timestamp())
    return {pupil_id for (pupil_id,) in rows}
