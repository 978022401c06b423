"""Games on the score pad, whose turns can be taken back."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

_STATEMENTS = (
    "ALTER TABLE games ADD COLUMN on_pad INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN starter INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN sums_left INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE seats ADD COLUMN own_sums INTEGER NOT NULL DEFAULT 0",
    # A seat on the pad can have both a learner and a host. The name goes with the learner.
    """CREATE TRIGGER hosted_seat_is_left AFTER UPDATE OF learner_id ON seats
    WHEN new.learner_id IS NULL AND old.learner_id IS NOT NULL AND new.host_id IS NOT NULL BEGIN
        UPDATE seats SET name = '' WHERE game_id = new.game_id AND place = new.place;
    END""",
)


def apply(db: "Database") -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
