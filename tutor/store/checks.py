"""What each player said to a sum that the whole table works out."""

from tutor.store.database import Database
from tutor.store.games import Seat


def add(db: Database, seat: Seat, sum_key: str, given: str | None) -> None:
    """None is a check that was skipped. The first answer stands."""
    sql = "INSERT OR IGNORE INTO checks (game_id, sum_key, place, given) VALUES (?, ?, ?, ?)"
    db.change(sql, seat.game_id, sum_key, seat.place, given)


def given(db: Database, game_id: str, sum_key: str) -> dict[int, str | None]:
    """By place."""
    sql = "SELECT place, given FROM checks WHERE game_id = ? AND sum_key = ? ORDER BY place"
    return dict(db.rows(sql, game_id, sum_key))
