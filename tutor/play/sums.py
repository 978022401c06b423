"""Keeping your own card: the sums that each filled box calls for, in order."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from tutor.play.table import Table
from tutor.practice import log
from tutor.questions import arithmetic, cards
from tutor.questions.hands import score_question
from tutor.questions.question import Feedback, Question, Scene, Verdict
from tutor.rules.game import Game
from tutor.rules.position import Fill, Sheet
from tutor.store import games
from tutor.store.database import Database

Ask = Callable[[], Question]


@dataclass(frozen=True)
class Sum:
    player: int
    ask: Ask


def sum_at(table: Table, number: int) -> Sum | None:
    """The game's sums are numbered from 0. Those of earlier rounds are done, and are not found."""
    if not table.stored.own_card:
        return None
    people = [player for player, seat in enumerate(table.seats) if not seat.opponent]
    first = sum(_count(table.game.sheets[player]) for player in people)
    for before, move, after in reversed(table.recent):
        if number < first and isinstance(move, Fill) and before.player in people:
            asks = _sums_after(before, move, after)
            first -= len(asks)
            if number >= first:
                return Sum(before.player, asks[number - first])
    return None


def _count(sheet: Sheet) -> int:
    """How many sums a player's boxes have called for."""
    by_column = (len(card.entries) + len(_column_sums(sheet, n)) for n, card in enumerate(sheet))
    return sum(by_column) + len(_sheet_sums(sheet))


def _sums_after(before: Game, fill: Fill, after: Game) -> list[Ask]:
    sheet, done = after.sheets[before.player], len(_column_sums(before.sheet, fill.column))
    return [
        partial(_box_question, before, fill),
        *_column_sums(sheet, fill.column)[done:],
        *_sheet_sums(sheet),
    ]


def _column_sums(sheet: Sheet, column: int) -> list[Ask]:
    """The totals that can be made so far, in the order that they come up."""
    card, asks = sheet[column], list[Ask]()
    if not card.open_upper:
        asks += [partial(cards.upper_question, card), partial(cards.bonus_question, card)]
    if not card.open_boxes:
        if card.rules.lower:
            asks.append(partial(cards.lower_question, card))
        asks.append(partial(cards.grand_question, card, subtotals=True))
        if (times := card.rules.multipliers[column]) > 1:
            asks.append(partial(arithmetic.times_question, card.total, times))
    return asks


def _sheet_sums(sheet: Sheet) -> list[Ask]:
    rules = sheet[0].rules
    if not rules.several_columns or any(card.open_boxes for card in sheet):
        return []
    worth = [times * card.total for times, card in zip(rules.multipliers, sheet, strict=True)]
    return [partial(arithmetic.number_sum_question, worth)]


def _box_question(before: Game, fill: Fill) -> Question:
    return replace(
        score_question(before.position, fill),
        scene=replace(Scene.of(before.position), marked=fill, boxes=(fill.box,)),
    )


def owed(table: Table) -> Sum | None:
    return sum_at(table, table.stored.sums_done)


def answer(db: Database, table: Table, number: int, due: Sum, attempt: log.Attempt) -> Feedback:
    """Only the learner's own sums count as their practice, not those of the people they pass to."""
    stored = table.stored
    with db.transaction():
        if due.player == 0:
            feedback = log.submit(db, stored.learner_id, f"{stored.id}.{number}", "game", due.ask(), attempt)
        else:
            feedback = due.ask().grade(attempt.given)
        if feedback.verdict is not Verdict.UNREADABLE:
            games.count_sums(db, stored.id, number + 1)
            settle(db, Table(replace(stored, sums_done=max(stored.sums_done, number + 1))))
    return feedback


def settle(db: Database, table: Table) -> None:
    """Stores the score once no sum is owed. Any sooner, the list of personal bests would give it away."""
    if table.stored.score is None and table.game.over and not owed(table):
        games.update(db, table.stored.id, score=table.game.totals[0])
