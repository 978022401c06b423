"""Who is here today, and who sits at which table while a class plays in pairs."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

_STATEMENTS = (
    """CREATE TABLE presence (
        learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
        day TEXT NOT NULL,
        here INTEGER NOT NULL
    ) WITHOUT ROWID""",
    """CREATE TABLE pairings (
        learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
        activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
        number INTEGER NOT NULL,
        place INTEGER NOT NULL,
        game_id TEXT REFERENCES games ON DELETE SET NULL,
        active_at REAL NOT NULL
    ) WITHOUT ROWID""",
    "CREATE INDEX pairings_by_activity ON pairings (activity_id, number, place)",
    "CREATE INDEX pairings_by_game ON pairings (game_id)",
    # However a pupil leaves a table, its game stops, and nobody acts for a partner in it again.
    """CREATE TRIGGER pairing_is_left AFTER DELETE ON pairings WHEN old.game_id IS NOT NULL BEGIN
        UPDATE games SET abandoned = 1 WHERE id = old.game_id
            AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = old.game_id AND score IS NOT NULL);
        UPDATE seats SET host_id = NULL WHERE game_id = old.game_id AND host_id IS NOT NULL;
        UPDATE pairings SET game_id = NULL WHERE game_id = old.game_id;
    END""",
    """CREATE TRIGGER pairs_are_ended AFTER UPDATE OF ended ON activities WHEN new.ended BEGIN
        DELETE FROM pairings WHERE activity_id = new.id;
    END""",
    """CREATE TRIGGER paired_pupil_is_moved AFTER UPDATE OF class_id ON learners
    WHEN new.class_id IS NOT old.class_id BEGIN
        DELETE FROM pairings WHERE learner_id = new.id;
        DELETE FROM presence WHERE learner_id = new.id;
    END""",
    # A sum saves the moves too, unchanged. The time is in seconds since 1970.
    """CREATE TRIGGER pair_has_moved AFTER UPDATE OF moves ON games WHEN new.activity_id IS NOT NULL BEGIN
        UPDATE pairings SET active_at = (julianday('now') - 2440587.5) * 86400 WHERE game_id = new.id;
    END""",
)


def apply(db: "Database") -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
