"""Files a learner's stored mistakes under their themes, from the moves that they made in those games."""

from collections import defaultdict
from collections.abc import Iterator

from tutor.coach.advice import Advice
from tutor.coach.habits import habit_in
from tutor.coach.targets import Race
from tutor.play.table import Table, find_table
from tutor.rules.game import RollOff, replay
from tutor.rules.notation import write_position
from tutor.rules.position import Choice
from tutor.store import puzzles
from tutor.store.database import Database

SORTED_AT_ONCE = 20


def sort_mistakes(db: Database, learner_id: str) -> None:
    """The costliest that are not filed yet. It needs the solver, so call it outside a transaction."""
    by_game = defaultdict[str, set[str]](set)
    for game_id, position in puzzles.unsorted(db, learner_id, SORTED_AT_ONCE):
        by_game[game_id].add(position)
    for game_id, positions in by_game.items():
        table = find_table(db, game_id)
        themes = dict(_themes(table, learner_id, positions)) if table else {}
        with db.transaction():
            for position in positions:
                puzzles.sort(db, learner_id, position, *themes.get(position, ("", None)))


def _themes(
    table: Table, learner_id: str, positions: set[str]
) -> Iterator[tuple[str, tuple[str, int | None]]]:
    for before, move, _ in replay(table.start, table.moves):
        if isinstance(move, RollOff) or (seat := table.seats[before.player]).learner_id != learner_id:
            continue
        choice = before.choice_in(move)
        if choice is not None and (position := write_position(before.position)) in positions:
            habit = habit_in(Advice(before.position), choice)
            yield position, (habit or "", _harmed_target(Race.of(before, seat.target), choice))


def _harmed_target(race: Race | None, choice: Choice) -> int | None:
    """A stored position has no bonuses for extra Yahtzees, so they come off the target too."""
    if race is None or not race.target.is_exact or race.chase.is_fine(choice):
        return None
    return race.chase.target.total - race.position.card.extra_bonus
