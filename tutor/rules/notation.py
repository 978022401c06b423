"""Moves and positions as short text, for the database and for links."""

from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.rules.boxes import read_box
from tutor.rules.card import read_card
from tutor.rules.dice import read_dice, read_hand
from tutor.rules.entries import Entry
from tutor.rules.game import Move, Roll, RollOff
from tutor.rules.position import Choice, Fill, Keep, Position
from tutor.rules.rulesets import read_rules


def _digits(numbers: tuple[int, ...]) -> str:
    return "".join(map(str, numbers))


def write_move(move: Move) -> str:
    """`start:362`, `roll:014:52` (held places, then new faces) or `fill:fours:0` (box, column).

    A score without dice is `score:fours:0:12:0` (box, column, points, and 1 if said to be five alike).
    """
    if isinstance(move, RollOff):
        return f"start:{_digits(move.faces)}"
    if isinstance(move, Roll):
        return f"roll:{_digits(move.held)}:{_digits(move.faces)}"
    if isinstance(move, Entry):
        return f"score:{move.fill.box}:{move.fill.column}:{move.points}:{move.five_alike:d}"
    return write_choice(move)


def read_move(text: str) -> Move:
    match text.split(":"):
        case ["start", faces]:
            return RollOff(tuple(map(int, faces)))
        case ["roll", held, faces]:
            return Roll(tuple(map(int, held)), tuple(map(int, faces)))
        case ["score", box, column, points, alike]:
            return Entry(Fill(read_box(box), int(column)), int(points), alike == "1")
    return read_fill(text)


def write_choice(choice: Choice) -> str:
    return (
        f"keep:{_digits(choice.dice)}" if isinstance(choice, Keep) else f"fill:{choice.box}:{choice.column}"
    )


def read_choice(text: str) -> Choice:
    if text.startswith("keep:"):
        return Keep(tuple(sorted(read_dice(text.removeprefix("keep:")))))
    return read_fill(text)


def read_fill(text: str) -> Fill:
    match text.split(":"):
        case ["fill", box, "0" | "1" | "2" as column]:
            return Fill(read_box(box), int(column))
    raise Refusal(say("{text} is not a move.", text=quoted(text)))


def write_position(position: Position) -> str:
    """`rules~dice~rolls left~column`, a column being `box.points` entries joined by `_`."""
    columns = ("_".join(f"{box}.{points}" for box, points in card.entries) for card in position.sheet)
    return "~".join((position.rules.key, _digits(position.dice), str(position.rolls_left), *columns))


def read_position(text: str) -> Position:
    try:
        key, dice, rolls_left, *columns = text.split("~")
        rules = read_rules(key)
        sheet = tuple(
            read_card(
                rules, {box: int(points) for box, points in (e.split(".") for e in column.split("_") if e)}
            )
            for column, _ in zip(columns, rules.multipliers, strict=True)
        )
        return Position(sheet, read_hand(dice), int(rolls_left)).checked()
    except ValueError:
        raise Refusal(say("{text} does not describe a position.", text=quoted(text))) from None
