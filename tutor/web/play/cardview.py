"""Lays out a score card for the one `card` macro, which holds no rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tutor.language import Text, Words, say, say_as
from tutor.questions.question import Scene
from tutor.rules.boxes import BONUS_THRESHOLD, FACE_OF, UPPER, Box
from tutor.rules.card import Card
from tutor.rules.notation import write_choice
from tutor.rules.position import Fill, sheet_total
from tutor.rules.words import box_name, column_box_name, column_name, par_words, pays


@dataclass(frozen=True)
class Cell:
    text: str
    value: str = ""
    """Set where the cell can be picked."""
    label: Text = ""
    marked: bool = False
    filled: bool = True


@dataclass(frozen=True)
class Row:
    name: Text
    cells: list[Cell]
    face: int = 0
    how: Text = ""
    is_total: bool = False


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
) -> CardView:
    """`offers` maps the fills that can be picked to what they show. `guide` says how each box pays."""
    rules, offers = scene.rules, offers or {}
    columns = [(p, c, card) for p, sheet in enumerate(scene.sheets) for c, card in enumerate(sheet)]
    headings: list[Text] = [column_name(rules, c) if rules.several_columns else "" for _, c, _ in columns]
    headings = list(scene.names) if len(scene.sheets) > 1 else headings

    def box_row(box: Box) -> Row:
        name, cells = box_name(rules, box), []
        for player, column, card in columns:
            fill, filled = Fill(box, column), box in card.points
            own, written = player == scene.player, write_choice(fill)
            value = written if own and written in offers else ""
            text = str(card.points[box] if filled else offers[value] if value else "")
            label = column_box_name(rules, box, column)
            if text:
                label = say("{box}: {points}", box=label, points=text)
            mark = (marks or {}).get(written, "") if own else ""
            marked = mark == "✓" or bool(mark and filled) or (own and scene.marked == fill)
            cells.append(Cell(f"{mark} {text}".strip(), value, label, marked, filled))
        return Row(name, cells, FACE_OF.get(box, 0), pays(rules.box_rules[box]) if guide else "")

    def total_row(name: Words, of: Callable[[Card], object], how: Text = "") -> Row:
        return Row(
            name, [Cell(str(of(card))) for *_, card in columns], how=how if guide else "", is_total=True
        )

    shown = scene.boxes or rules.boxes
    upper, lower = ([box_row(box) for box in part if box in shown] for part in (UPPER, rules.lower))
    if scene.totals and upper:
        upper.append(total_row(say("Upper total"), lambda card: card.upper_total))
        upper.append(
            total_row(
                say("Bonus"),
                _bonus,
                say("{bonus} for {needed} or more", bonus=rules.upper_bonus, needed=BONUS_THRESHOLD),
            )
        )
    if lower and any(card.extra_bonus for *_, card in columns):
        lower.append(total_row(say("Extra Yahtzees"), lambda card: card.extra_bonus))
    if scene.totals and lower:
        lower.append(total_row(say("Lower total"), lambda card: card.lower_total))
    halves = ((say("Upper section"), upper), (say("Lower section"), lower))
    sections: list[tuple[Text, list[Row]]] = [(name, rows) for name, rows in halves if rows]
    whole = scene.totals and not scene.boxes
    column_totals = []
    if whole and rules.several_columns:
        multiplied = [Cell(str(rules.multipliers[column] * card.total)) for _, column, card in columns]
        column_totals = [
            total_row(say("Column total"), lambda card: card.total),
            Row(say("Multiplied"), multiplied, is_total=True),
        ]
    return CardView(headings, sections, _footer(scene) if whole else [], column_totals)


def _bonus(card: Card) -> object:
    return "" if card.bonus_in_play else card.bonus


def _footer(scene: Scene) -> list[tuple[Text, Text]]:
    if len(scene.sheets) > 1:
        return [
            (name, str(sheet_total(sheet))) for name, sheet in zip(scene.names, scene.sheets, strict=True)
        ]
    sheet = scene.sheets[0]
    pars = [
        (
            say("Upper {column}", column=column_name(scene.rules, n))
            if len(sheet) > 1
            else say_as("section", "Upper"),
            par_words(card.par_difference),
        )
        for n, card in enumerate(sheet)
        if card.bonus_in_play and len(card.open_upper) < len(UPPER)
    ]
    return [*pars, (say("Total"), str(sheet_total(sheet)))]
