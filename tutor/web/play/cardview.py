"""Lays out a score card for the one `card` macro, which holds no rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tutor.language import Text, Words, say
from tutor.questions.question import Scene
from tutor.rules.boxes import BONUS_THRESHOLD, FACE_OF, UPPER, Box
from tutor.rules.card import Card
from tutor.rules.notation import write_choice
from tutor.rules.position import Fill, sheet_total
from tutor.rules.words import box_name, column_box_name, column_name, par_words, pays


@dataclass(frozen=True)
class Meter:
    """How near the upper total is to the bonus."""

    total: int
    state: str
    """One of "open", "won" and "missed"."""
    par: Text = ""
    needed: int = BONUS_THRESHOLD


@dataclass(frozen=True)
class Cell:
    text: str
    value: str = ""
    """Set where the cell can be picked."""
    label: Text = ""
    marked: bool = False
    filled: bool = True
    mark: str = ""
    """One of "right", "wrong" and "advised", or none."""
    reach: int = 0
    """The upper total once this offer is written, where the meter would move."""
    extra: int = 0
    """The bonuses of extra Yahtzees, on a card that has no row for them."""
    meter: Meter | None = None


@dataclass(frozen=True)
class Row:
    name: Text
    cells: list[Cell]
    box: str = ""
    how: Text = ""


@dataclass(frozen=True)
class CardView:
    headings: list[Text]
    sections: list[tuple[Text, list[Row]]]
    footer: list[tuple[Text, Text]]
    column_totals: list[Row]
    """For Triple."""

    @property
    def offers(self) -> bool:
        return any(cell.value for _, rows in self.sections for row in rows for cell in row.cells)


def card_view(
    scene: Scene,
    offers: Mapping[str, object] | None = None,
    guide: bool = False,
    marks: Mapping[str, str] | None = None,
    brief: bool = False,
) -> CardView:
    """`offers` maps the fills that can be picked to what they show. `guide` says how each box pays.

    A `brief` card, for a page that shows the score elsewhere, has no totals but the bonus meter.
    """
    rules, offers, marks = scene.rules, offers or {}, marks or {}
    columns = [(p, c, card) for p, sheet in enumerate(scene.sheets) for c, card in enumerate(sheet)]
    headings: list[Text] = [column_name(rules, c) if rules.several_columns else "" for _, c, _ in columns]
    headings = list(scene.names) if len(scene.sheets) > 1 else headings

    def cell(box: Box, player: int, column: int, card: Card) -> Cell:
        fill, filled = Fill(box, column), box in card.points
        own, written = player == scene.player, write_choice(fill)
        value = written if own and written in offers else ""
        text = str(card.points[box] if filled else offers[value] if value else "")
        label = column_box_name(rules, box, column)
        mark = marks.get(written, "") if own else ""
        moves_meter = scene.totals and box in FACE_OF and not filled and text.isdecimal()
        return Cell(
            text,
            value,
            say("{box}: {points}", box=label, points=text) if text else label,
            own and scene.marked == fill,
            filled,
            mark,
            reach=card.upper_total + int(text) if moves_meter else 0,
            extra=card.extra_bonus if brief and box is Box.YAHTZEE else 0,
        )

    def box_row(box: Box) -> Row:
        cells = [cell(box, *column) for column in columns]
        return Row(box_name(rules, box), cells, box, pays(rules.box_rules[box]) if guide else "")

    def total_row(name: Words, of: Callable[[Card], object]) -> Row:
        return Row(name, [Cell(str(of(card))) for *_, card in columns])

    shown, subtotals = scene.boxes or rules.boxes, scene.totals and not brief
    upper, lower = ([box_row(box) for box in part if box in shown] for part in (UPPER, rules.lower))
    if subtotals and upper:
        upper.append(total_row(say("Upper total"), lambda card: card.upper_total))
    if scene.totals and upper:
        how = say("{bonus} for {needed} or more", bonus=rules.upper_bonus, needed=BONUS_THRESHOLD)
        upper.append(Row(say("Bonus"), [_bonus(card) for *_, card in columns], how=how if guide else ""))
    if lower and not brief and any(card.extra_bonus for *_, card in columns):
        lower.append(total_row(say("Extra Yahtzees"), lambda card: card.extra_bonus))
    if subtotals and lower:
        lower.append(total_row(say("Lower total"), lambda card: card.lower_total))
    halves = ((say("Upper section"), upper), (say("Lower section"), lower))
    sections: list[tuple[Text, list[Row]]] = [(name, rows) for name, rows in halves if rows]
    whole = subtotals and not scene.boxes
    column_totals = []
    if whole and rules.several_columns:
        multiplied = [Cell(str(rules.multipliers[column] * card.total)) for _, column, card in columns]
        column_totals = [
            total_row(say("Column total"), lambda card: card.total),
            Row(say("Multiplied"), multiplied),
        ]
    return CardView(headings, sections, _footer(scene) if whole else [], column_totals)


def _bonus(card: Card) -> Cell:
    if card.bonus_in_play:
        return Cell("", meter=Meter(card.upper_total, "open", _par(card)))
    return Cell(str(card.bonus), meter=Meter(card.upper_total, "won" if card.bonus else "missed"))


def _par(card: Card) -> Text:
    begun = card.bonus_in_play and len(card.open_upper) < len(UPPER)
    return par_words(card.par_difference) if begun else ""


def _footer(scene: Scene) -> list[tuple[Text, Text]]:
    if len(scene.sheets) > 1:
        return [
            (name, str(sheet_total(sheet))) for name, sheet in zip(scene.names, scene.sheets, strict=True)
        ]
    sheet = scene.sheets[0]
    pars = [
        (say("Upper {column}", column=column_name(scene.rules, n)), _par(card))
        for n, card in enumerate(sheet)
        if len(sheet) > 1 and _par(card)
    ]
    return [*pars, (say("Total"), str(sheet_total(sheet)))]
