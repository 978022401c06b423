"""The migrations. A released one is never edited: a change of format is a new module in `migrations/`."""

import sqlite3
from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from tutor.store import migrations as later_migrations

if TYPE_CHECKING:
    from sqlite_utils import Database

APPLICATION_ID = 0x59545554


def _first_schema(db: "Database") -> None:
    for statement in _FIRST_SCHEMA.split(";"):
        db.execute(statement)


MIGRATIONS: dict[str, Callable[["Database"], None]] = {
    "m001_first_schema": _first_schema,
    **{
        module.name: import_module(f"{later_migrations.__name__}.{module.name}").apply
        for module in iter_modules(later_migrations.__path__)
    },
}


def migrate(connection: sqlite3.Connection) -> None:
    from sqlite_utils import Database, Migrations

    migrations = Migrations("tutor")
    for name, migration in MIGRATIONS.items():
        migrations(name=name)(migration)
    migrations.apply(Database(connection, execute_plugins=False))


_FIRST_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO settings VALUES ('secret', lower(hex(randomblob(32))));

CREATE TABLE teachers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    login TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    epoch INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE invitations (
    token_hash TEXT PRIMARY KEY,
    invited_by INTEGER REFERENCES teachers ON DELETE CASCADE,
    expires_at REAL NOT NULL
);
CREATE TABLE guesses (key TEXT PRIMARY KEY, count INTEGER NOT NULL, until REAL NOT NULL);

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    door_until REAL NOT NULL DEFAULT 0,
    paused INTEGER NOT NULL DEFAULT 0,
    epoch INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE learners (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    rules TEXT NOT NULL,
    read_aloud INTEGER NOT NULL,
    no_timers INTEGER NOT NULL,
    class_id INTEGER REFERENCES classes ON DELETE CASCADE,
    roster_id TEXT NOT NULL,
    pictures TEXT NOT NULL,
    claimed INTEGER NOT NULL
);
CREATE INDEX learners_by_class ON learners (class_id);

CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    token TEXT NOT NULL,
    at REAL NOT NULL,
    source TEXT NOT NULL,
    skill TEXT NOT NULL,
    level INTEGER NOT NULL,
    box TEXT NOT NULL,
    fact TEXT NOT NULL,
    prompt TEXT NOT NULL,
    shown TEXT NOT NULL,
    expected TEXT NOT NULL,
    given TEXT NOT NULL,
    said TEXT NOT NULL,
    correct INTEGER NOT NULL,
    mistake TEXT NOT NULL,
    hints INTEGER NOT NULL,
    ms INTEGER,
    UNIQUE (learner_id, token)
);
CREATE INDEX answers_by_learner ON answers (learner_id, id);

CREATE TABLE memories (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    item TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    rights INTEGER NOT NULL,
    recent TEXT NOT NULL,
    ms INTEGER NOT NULL,
    placed INTEGER NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    last_at REAL NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (learner_id, item)
) WITHOUT ROWID;
CREATE TABLE weeks (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    monday TEXT NOT NULL,
    answers INTEGER NOT NULL,
    rights INTEGER NOT NULL,
    timed INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    PRIMARY KEY (learner_id, monday)
) WITHOUT ROWID;

CREATE TABLE steps (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    step TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (learner_id, lesson, step)
) WITHOUT ROWID;
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    draft TEXT NOT NULL,
    published TEXT NOT NULL
);

CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    target TEXT NOT NULL,
    level INTEGER NOT NULL,
    count INTEGER NOT NULL,
    rules TEXT NOT NULL,
    due TEXT NOT NULL,
    whole_class INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class_id);
CREATE TABLE assigned (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (assignment_id, learner_id)
) WITHOUT ROWID;
CREATE TABLE activities (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    kind TEXT NOT NULL,
    skill TEXT NOT NULL,
    level INTEGER NOT NULL,
    count INTEGER NOT NULL,
    rules TEXT NOT NULL,
    seed TEXT NOT NULL,
    stage INTEGER NOT NULL,
    show_names INTEGER NOT NULL,
    ended INTEGER NOT NULL
);
CREATE INDEX activities_by_class ON activities (class_id, ended);

CREATE TABLE rounds (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    rules TEXT NOT NULL,
    length INTEGER NOT NULL,
    recipes TEXT NOT NULL,
    assignment_id INTEGER REFERENCES assignments ON DELETE SET NULL,
    at REAL NOT NULL,
    answered INTEGER NOT NULL,
    rights INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    finished INTEGER NOT NULL
);
CREATE INDEX rounds_by_learner ON rounds (learner_id, kind, at);
CREATE INDEX rounds_by_assignment ON rounds (assignment_id);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    rules TEXT NOT NULL,
    seed TEXT NOT NULL,
    seats TEXT NOT NULL,
    coach TEXT NOT NULL,
    own_card INTEGER NOT NULL,
    activity_id INTEGER REFERENCES activities ON DELETE SET NULL,
    at REAL NOT NULL,
    moves TEXT NOT NULL,
    sums_done INTEGER NOT NULL,
    score INTEGER,
    given_up REAL
);
CREATE INDEX games_by_learner ON games (learner_id, at);
CREATE INDEX games_by_activity ON games (activity_id);
CREATE TABLE puzzles (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    position TEXT NOT NULL,
    game_id TEXT NOT NULL,
    cost REAL NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (learner_id, position)
) WITHOUT ROWID
"""
