"""Keeping your own card: the sums that each filled box calls for, in order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from tutor.play.table import Table
from tutor.questions import arithmetic, cards
from tutor.questions.hands import score_question
from tutor.questions.question import Question, Scene
from tutor.rules.game import Game
from tutor.rules.position import Fill, Sheet
from tutor.store.games import Seat

Ask = Callable[[], Question]


@dataclass(frozen=True)
class Sum:
    number: int
    """Among all the game's sums, from 0."""
    place: int
    ask: Ask


def owed(table: Table) -> Sum | None:
    """The sum that the game is waiting for."""
    of_people = (due for due in _latest_first(table) if not table.seats[due.place].computer)
    undone = list(takewhile(lambda due: to_answer(table, due), of_people))
    return undone[-1] if undone else None


def doers(table: Table, place: int) -> list[Seat]:
    """Who works out a sum of the seat at `place`: its own player, and then any who check it."""
    if table.seats[place].computer:
        return []
    checkers = [seat for seat in table.people if table.stored.partner_checks and seat.place != place]
    return [table.seats[place], *checkers]


def to_answer(table: Table, due: Sum) -> list[Seat]:
    return [seat for seat in doers(table, due.place) if seat.next_sum <= due.number]


def reached(table: Table, number: int) -> Sum | None:
    """A sum that is owed now, or was done lately. Those of earlier rounds are not found."""
    due = owed(table)
    if due and number > due.number:
        return None
    return next((one for one in _latest_first(table) if one.number == number), None)


def _latest_first(table: Table) -> Iterator[Sum]:
    if not table.stored.own_card:
        return
    # A seat that the computer took over is still counted, so that no sum changes its number.
    people = [seat.place for seat in table.seats if seat.was_a_persons]
    number = sum(_count(table.game.sheets[place]) for place in people)
    for before, move, after in reversed(table.recent):
        if isinstance(move, Fill) and before.player in people:
            for ask in reversed(sums_after(before, move, after)):
                number -= 1
                yield Sum(number, before.player, ask)


def _count(sheet: Sheet) -> int:
    """How many sums a player's boxes have called for."""
    by_column = (len(card.entries) + len(_column_sums(sheet, n)) for n, card in enumerate(sheet))
    return sum(by_column) + len(_sheet_sums(sheet))


def sums_after(before: Game, fill: Fill, after: Game) -> list[Ask]:
    """A score that was written without dice leaves only the totals to do."""
    sheet, done = after.sheets[before.player], len(_column_sums(before.sheet, fill.column))
    return [
        *([partial(_box_question, before, fill)] if before.dice else []),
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
