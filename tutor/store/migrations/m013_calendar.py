"""Calendars, work that starts later or repeats, the day that a pupil joined, and archived classes."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

_CHANGES = """
ALTER TABLE classes ADD COLUMN archived_at REAL NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN meets TEXT NOT NULL DEFAULT '01234';
ALTER TABLE classes ADD COLUMN unit_id TEXT NOT NULL DEFAULT '';
ALTER TABLE learners ADD COLUMN joined TEXT NOT NULL DEFAULT '';

CREATE TABLE calendars (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    unit_id TEXT NOT NULL,
    starts TEXT NOT NULL,
    edition TEXT NOT NULL,
    revision INTEGER NOT NULL,
    undo TEXT NOT NULL,
    stopped INTEGER NOT NULL
);
CREATE INDEX calendars_by_class ON calendars (class_id);

CREATE TABLE dated_days (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    calendar_id INTEGER NOT NULL REFERENCES calendars ON DELETE CASCADE,
    day_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    title TEXT NOT NULL,
    date TEXT NOT NULL,
    on_paper INTEGER NOT NULL,
    UNIQUE (calendar_id, day_id)
);

CREATE TABLE gaps (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    date TEXT NOT NULL,
    holiday INTEGER NOT NULL,
    PRIMARY KEY (class_id, date)
) WITHOUT ROWID;

ALTER TABLE assignments ADD COLUMN starts TEXT NOT NULL DEFAULT '';
ALTER TABLE assignments ADD COLUMN shelved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN dated_day_id INTEGER REFERENCES dated_days ON DELETE SET NULL;
ALTER TABLE assignments ADD COLUMN exit_ticket INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN called INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN series INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN repeats TEXT NOT NULL DEFAULT '';
ALTER TABLE assignments ADD COLUMN until TEXT NOT NULL DEFAULT '';
CREATE INDEX assignments_by_day ON assignments (dated_day_id)
"""


def apply(db: "Database") -> None:
    for statement in _CHANGES.split(";"):
        db.execute(statement)
