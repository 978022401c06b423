"""The finished games that a learner sat in, or kept on the score pad."""

from tutor.store.database import Database

_SAT_IN = """FROM games WHERE NOT abandoned AND id IN (
    SELECT game_id FROM seats WHERE (learner_id = ?1 OR host_id = ?1) AND score IS NOT NULL AND NOT departed
)"""


def count(db: Database, learner_id: str) -> int:
    return int(db.value(f"SELECT count(*) {_SAT_IN}", learner_id))


def ids(db: Database, learner_id: str, most: int, skip: int = 0) -> list[str]:
    """The latest first."""
    sql = f"SELECT id {_SAT_IN} ORDER BY at DESC, id LIMIT ?2 OFFSET ?3"
    return [game_id for (game_id,) in db.rows(sql, learner_id, most, skip)]
