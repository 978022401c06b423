"""Keeping your own card: the sums that each filled box calls for, in order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from tutor.play.table import Table
from tutor.practice import log
from tutor.questions import arithmetic, cards
from tutor.questions.hands import score_question
from tutor.questions.question import Feedback, Question, Scene, Verdict
from tutor.rules.boxes import UPPER
from tutor.rules.game import Game
from tutor.rules.position import Fill
from tutor.store import games
from tutor.store.database import Database


@dataclass(frozen=True)
class Sum:
    player: int
    ask: Callable[[], Question]


def sums_in(table: Table) -> list[Sum]:
    """All that the game has called for so far, done or not."""
    if not table.stored.own_card:
        return []
    return [
        Sum(before.player, ask)
        for before, move, after in table.history
        if isinstance(move, Fill) and not table.seats[before.player].opponent
        for ask in _sums_after(before, move, after)
    ]


def _sums_after(before: Game, fill: Fill, after: Game) -> Iterator[Callable[[], Question]]:
    rules, sheet = after.rules, after.sheets[before.player]
    card, times = sheet[fill.column], rules.multipliers[fill.column]
    yield partial(_box_question, before, fill)
    if fill.box in UPPER and not card.open_upper:
        yield partial(cards.upper_question, card)
        yield partial(cards.bonus_question, card)
    if not card.open_boxes:
        if rules.lower:
            yield partial(cards.lower_question, card)
        yield partial(cards.grand_question, card, subtotals=True)
        if times > 1:
            yield partial(arithmetic.times_question, card.total, times)
    if rules.several_columns and not any(column.open_boxes for column in sheet):
        worth = [times * column.total for times, column in zip(rules.multipliers, sheet, strict=True)]
        yield partial(arithmetic.number_sum_question, worth)


def _box_question(before: Game, fill: Fill) -> Question:
    return replace(
        score_question(before.position, fill),
        scene=replace(Scene.of(before.position), marked=fill, boxes=(fill.box,)),
    )


def owed(table: Table) -> Sum | None:
    return next(iter(sums_in(table)[table.stored.sums_done :]), None)


def answer(db: Database, table: Table, number: int, attempt: log.Attempt) -> Feedback:
    """Only the learner's own sums count as their practice, not those of the people they pass to."""
    stored, due = table.stored, sums_in(table)[number]
    with db.transaction():
        if due.player == 0:
            feedback = log.submit(db, stored.learner_id, f"{stored.id}.{number}", "game", due.ask(), attempt)
        else:
            feedback = due.ask().grade(attempt.given)
        if feedback.verdict is not Verdict.UNREADABLE:
            games.count_sums(db, stored.id, number + 1)
    return feedback


def settle(db: Database, table: Table) -> None:
    """Stores the score once no sum is owed. Any sooner, the list of personal bests would give it away."""
    if table.stored.score is None and table.game.over and not owed(table):
        games.update(db, table.stored.id, score=table.game.totals[0])
