"""A score that is written without its dice. It stands only if some hand could have earned it."""

from dataclasses import dataclass
from functools import lru_cache

from tutor.errors import Refusal
from tutor.language import Words, listed, say, sentences
from tutor.rules.boxes import Box
from tutor.rules.dice import FACES, HAND_SIZE, HANDS, Dice, five_alike
from tutor.rules.position import Fill, Position, Sheet
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import score
from tutor.rules.words import column_box_name

_FIVE_ALIKE = tuple((face,) * HAND_SIZE for face in FACES)
_SHORTEST_RANGE = 7
"""So many scores in a row are told as a range."""


@dataclass(frozen=True)
class Entry:
    fill: Fill
    points: int
    five_alike: bool = False
    """The player said so. Otherwise the dice count as five alike only if nothing else gives these points."""


@lru_cache(maxsize=512)
def _ordinary_hands(rules: Rules, box: Box) -> dict[int, Dice]:
    """One for each score. Only five alike can earn more, or be told where to go."""
    return {score(rules, hand, box).points: hand for hand in HANDS if not five_alike(hand)}


def require_open(sheet: Sheet, fill: Fill) -> None:
    """Refuses a box that no dice could go in, with the rule."""
    Position(sheet, FACES[:HAND_SIZE]).score_of(fill)


def _five_alikes(sheet: Sheet, fill: Fill) -> list[Position]:
    positions = (Position(sheet, hand) for hand in _FIVE_ALIKE)
    return [position for position in positions if fill in position.fills]


def scores_for(sheet: Sheet, fill: Fill) -> list[int]:
    """All that can be written in this box now."""
    require_open(sheet, fill)
    alike = (position.fills[fill].points for position in _five_alikes(sheet, fill))
    return sorted({*_ordinary_hands(sheet[0].rules, fill.box), *alike})


def position_for(sheet: Sheet, entry: Entry) -> Position:
    """Dice that earn the entry, or a refusal that says why none do."""
    rules, fill = sheet[0].rules, entry.fill
    require_open(sheet, fill)
    ordinary = _ordinary_hands(rules, fill.box).get(entry.points)
    if ordinary and not entry.five_alike:
        return Position(sheet, ordinary)
    for position in _five_alikes(sheet, fill):
        if position.fills[fill].points == entry.points:
            return position
    raise _refusal(sheet, entry)


def bonus_at_stake(sheet: Sheet, entry: Entry) -> int:
    """What five alike would earn on top, where the points do not tell whether it was five alike."""
    fill = entry.fill
    if five_alike(position_for(sheet, entry).dice):
        return 0
    fitting = (one for one in _five_alikes(sheet, fill) if one.fills[fill].points == entry.points)
    return max((position.placements[fill.column].bonus for position in fitting), default=0)


def _refusal(sheet: Sheet, entry: Entry) -> Refusal:
    rules, fill = sheet[0].rules, entry.fill
    box = column_box_name(rules, fill.box, fill.column)
    holds = holds_sentence(rules, fill, scores_for(sheet, fill))
    fitting = [hand for hand in _FIVE_ALIKE if score(rules, hand, fill.box, True).points == entry.points]
    rulings = dict.fromkeys(Position(sheet, hand).rulings[fill.column] for hand in fitting)
    ruling = next(iter(rulings)) if len(rulings) == 1 else ""
    if entry.five_alike:
        return Refusal(
            sentences(
                say("Five alike cannot put {points} in {box} here.", points=entry.points, box=box), ruling
            )
        )
    if ruling:
        only = say("Only five alike makes {points} in {box}.", points=entry.points, box=box)
        return Refusal(sentences(only, ruling))
    return Refusal(sentences(say("No dice make {points} in {box}.", points=entry.points, box=box), holds))


def holds_sentence(rules: Rules, fill: Fill, scores: list[int]) -> Words:
    runs: list[list[int]] = []
    for points in scores:
        if runs and runs[-1][-1] == points - 1:
            runs[-1].append(points)
        else:
            runs.append([points])
    parts: list[Words | int] = []
    for run in runs:
        is_long = len(run) >= _SHORTEST_RANGE
        parts += [say("{lowest} to {highest}", lowest=run[0], highest=run[-1])] if is_long else run
    box = column_box_name(rules, fill.box, fill.column)
    return say("{box} can hold {scores}.", box=box, scores=listed(parts, "or"))
