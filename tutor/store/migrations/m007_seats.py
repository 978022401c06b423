"""A game has seats in place of an owner, and each seat has its own results.

Earlier games keep what `learner_id`, `seats`, `sums_done`, `score` and `given_up` held. Nothing reads those
columns again, and later games leave them empty.
"""

# not read by people

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite_utils

STATEMENTS = (
    """CREATE TABLE games_with_seats (
        id TEXT PRIMARY KEY,
        learner_id TEXT REFERENCES learners ON DELETE CASCADE,
        rules TEXT NOT NULL,
        seed TEXT NOT NULL,
        seats TEXT,
        coach TEXT NOT NULL,
        own_card INTEGER NOT NULL,
        activity_id INTEGER REFERENCES activities ON DELETE SET NULL,
        at REAL NOT NULL,
        moves TEXT NOT NULL,
        sums_done INTEGER,
        score INTEGER,
        given_up REAL,
        abandoned INTEGER NOT NULL DEFAULT 0
    )""",
    "INSERT INTO games_with_seats SELECT * FROM games",
    "DROP TABLE games",
    "ALTER TABLE games_with_seats RENAME TO games",
    "CREATE INDEX games_by_learner ON games (learner_id)",
    "CREATE INDEX games_by_activity ON games (activity_id)",
    """CREATE TABLE seats (
        game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        place INTEGER NOT NULL,
        learner_id TEXT REFERENCES learners ON DELETE SET NULL,
        host_id TEXT REFERENCES learners ON DELETE SET NULL,
        computer TEXT NOT NULL,
        name TEXT NOT NULL,
        next_sum INTEGER NOT NULL,
        score INTEGER,
        given_up REAL,
        PRIMARY KEY (game_id, place)
    ) WITHOUT ROWID""",
    "CREATE UNIQUE INDEX seats_by_learner ON seats (learner_id, game_id)",
    "CREATE INDEX seats_by_host ON seats (host_id)",
    # A deleted learner and their guests leave blank seats. A game goes with its last learner.
    """CREATE TRIGGER seat_is_left AFTER UPDATE OF learner_id, host_id ON seats
    WHEN new.learner_id IS NULL AND new.host_id IS NULL AND new.computer = '' BEGIN
        UPDATE seats SET name = '', given_up = NULL WHERE game_id = new.game_id AND place = new.place;
        DELETE FROM games WHERE id = new.game_id
            AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = new.game_id AND learner_id IS NOT NULL);
    END""",
    # Results need the rules and the solver, so the next launch works out those that are missing.
    "CREATE TABLE unsettled_games (game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE)",
    "INSERT INTO unsettled_games SELECT id FROM games WHERE NOT abandoned",
)
COMPUTERS = {"beginner": "Pip", "casual": "Dot", "expert": "Ace"}


def apply(db: "sqlite_utils.Database") -> None:
    for statement in STATEMENTS:
        db.execute(statement)
    earlier = db.execute("SELECT id, learner_id, seats, sums_done, score, given_up FROM games")
    for game_id, owner, seats, sums_done, score, given_up in earlier:
        for place, (name, computer) in enumerate(json.loads(seats)):
            people = (None, None) if computer else (None, owner) if place else (owner, None)
            results = (None, None) if place else (score, given_up)
            typed = "" if name in _stand_ins(place, computer) else name
            row = (game_id, place, *people, computer, typed, sums_done, *results)
            db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def _stand_ins(place: int, computer: str) -> tuple[str, ...]:
    """What was stored for a seat that nobody had named."""
    if computer:
        return COMPUTERS[computer], f"{COMPUTERS[computer]} {place + 1}"
    return (f"Player {place + 1}",) if place else ("You",)
