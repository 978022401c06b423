"""One game on several devices: waiting rooms, who is there, who has left, and the partner's check."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

_STATEMENTS = (
    "ALTER TABLE games ADD COLUMN partner_checks INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN moved_at REAL NOT NULL DEFAULT 0",
    "ALTER TABLE seats ADD COLUMN departed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE seats ADD COLUMN seen_at REAL NOT NULL DEFAULT 0",
    "ALTER TABLE seats ADD COLUMN own_coach TEXT NOT NULL DEFAULT ''",
    # As `seat_is_left`, for a seat that the computer has taken over.
    """CREATE TRIGGER handed_seat_is_left AFTER UPDATE OF learner_id, host_id ON seats
    WHEN new.learner_id IS NULL AND new.host_id IS NULL AND new.departed BEGIN
        UPDATE seats SET name = '' WHERE game_id = new.game_id AND place = new.place;
        DELETE FROM games WHERE id = new.game_id
            AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = new.game_id AND learner_id IS NOT NULL);
    END""",
    """CREATE TABLE checks (
        game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        sum_key TEXT NOT NULL,
        place INTEGER NOT NULL,
        given TEXT,
        PRIMARY KEY (game_id, sum_key, place)
    ) WITHOUT ROWID""",
    """CREATE TRIGGER checks_go_with_learner AFTER UPDATE OF learner_id ON seats
    WHEN new.learner_id IS NULL AND old.learner_id IS NOT NULL BEGIN
        UPDATE checks SET given = NULL WHERE game_id = new.game_id AND place = new.place;
    END""",
    """CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        starter_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        rules TEXT NOT NULL,
        own_card INTEGER NOT NULL,
        partner_checks INTEGER NOT NULL,
        at REAL NOT NULL,
        computers TEXT NOT NULL,
        state TEXT NOT NULL
    )""",
    "CREATE INDEX rooms_by_starter ON rooms (starter_id)",
    """CREATE TABLE arrivals (
        room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        removed INTEGER NOT NULL DEFAULT 0,
        UNIQUE (room_id, learner_id)
    )""",
    "CREATE INDEX arrivals_by_learner ON arrivals (learner_id)",
)


def apply(db: "Database") -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
