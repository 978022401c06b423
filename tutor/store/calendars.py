"""Which day of a unit a class has on which date. Dates are written year-month-day, so they sort as text."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.language import Text
from tutor.store.classes import Class
from tutor.store.database import Database


@dataclass(frozen=True)
class Run:
    """One time that a class goes through a unit."""

    id: int
    class_id: int
    unit_id: str
    starts: str
    edition: str = ""
    """A digest of the unit's days and work, as they were when the run last followed them."""
    revision: int = 0
    """Raised by every move, so that a page from before it is known."""
    undo: str = ""
    stopped: bool = False


@dataclass(frozen=True)
class DatedDay:
    id: int
    calendar_id: int
    day_id: str
    number: int
    """Its place in the unit, or 0 if it was taken out of the unit after its date."""
    title: Text
    """Kept here, since a day that was taught outlives its place in the unit."""
    date: str
    """Empty while the teacher leaves it out."""
    on_paper: bool = False


def add(db: Database, run: Run) -> int:
    return db.insert("calendars", run)


def update(db: Database, run_id: int, **changes: object) -> None:
    db.update("calendars", run_id, **changes)


def current(db: Database, class_id: int) -> Run | None:
    run = db.one(Run, "SELECT * FROM calendars WHERE class_id = ? ORDER BY id DESC LIMIT 1", class_id)
    return run if run and not run.stopped else None


def classes_with(db: Database, unit_id: str) -> list[Class]:
    """Those that have ever had the unit on their calendar."""
    ids = "SELECT class_id FROM calendars WHERE unit_id = ?"
    return db.all(Class, f"SELECT * FROM classes WHERE id IN ({ids}) ORDER BY id", unit_id)


def add_day(db: Database, day: DatedDay) -> int:
    return db.insert("dated_days", day)


def update_day(db: Database, dated_day_id: int, **changes: object) -> None:
    db.update("dated_days", dated_day_id, **changes)


def remove_day(db: Database, dated_day_id: int) -> None:
    db.change("DELETE FROM dated_days WHERE id = ?", dated_day_id)


def days(db: Database, run_id: int) -> list[DatedDay]:
    return db.all(DatedDay, "SELECT * FROM dated_days WHERE calendar_id = ? ORDER BY date, number", run_id)


def days_of_class(db: Database, class_id: int) -> dict[int, DatedDay]:
    """Of earlier runs too, by their ids."""
    sql = "SELECT d.* FROM dated_days d JOIN calendars c ON c.id = calendar_id WHERE class_id = ?"
    return {day.id: day for day in db.all(DatedDay, sql, class_id)}


def takers(db: Database, dated_day_id: int) -> int:
    """How many pupils began some of the day's work."""
    sql = "SELECT count(DISTINCT learner_id) FROM assignments JOIN begun ON assignment_id = id"
    return int(db.value(f"{sql} WHERE dated_day_id = ?", dated_day_id))


def gaps(db: Database, class_id: int) -> dict[str, bool]:
    """The dates that take no lesson, and whether each is a holiday."""
    rows = db.rows("SELECT date, holiday FROM gaps WHERE class_id = ?", class_id)
    return {date: bool(holiday) for date, holiday in rows}


def set_gaps(db: Database, class_id: int, dates: Mapping[str, bool]) -> None:
    with db.transaction():
        db.change("DELETE FROM gaps WHERE class_id = ?", class_id)
        for date, holiday in dates.items():
            db.change("INSERT INTO gaps VALUES (?, ?, ?)", class_id, date, holiday)
