"""Playing alone to beat a personal best."""

from tutor.errors import Refusal
from tutor.language import say
from tutor.play.table import Table
from tutor.store import games
from tutor.store.database import Database


def target_on_offer(db: Database, table: Table) -> int | None:
    """One more than the best score under these rules, or the target that this game has had already."""
    stored, seat = table.stored, table.seats[0]
    # A class's games are compared by the points given up, which a target would excuse.
    coached_alone = len(table.seats) == 1 and not stored.own_card and stored.activity_id is None
    if not coached_alone or table.game.rules.several_columns or table.game.over:
        return None
    best = games.bests(db, seat.learner_id or "").get(stored.rules)
    return seat.target or (None if best is None else best + 1)


def set_chasing(db: Database, table: Table, chasing: bool) -> None:
    seat, target = table.seats[0], target_on_offer(db, table)
    if table.game.over or bool(seat.chasing) == chasing:
        return
    if target is None:
        raise Refusal(say("This game has no best score for the coach to play for."))
    games.set_chasing(db, seat, target, chasing)
