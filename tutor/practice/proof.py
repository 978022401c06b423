"""The spread of right answers that mastery needs, so that it covers what its name says."""

import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date

from tutor.language.english import in_english
from tutor.practice import sources
from tutor.questions.arithmetic import FACTS
from tutor.questions.facts import DIVISION_FACTS, TIMES_FACTS
from tutor.questions.typed import read_difference
from tutor.rules.boxes import STRAIGHTS, UPPER, Box
from tutor.store.answers import Answer
from tutor.store.items import Fact, Item, Level


@dataclass(frozen=True)
class Need:
    """Right answers on this many different parts."""

    count: int
    part: Callable[[Answer], str]
    """Which part an answer was about, or nothing if it does not bear on this need.

    It is in English whatever is spoken, so that a change of language makes no new part.
    """


def is_trivial(answer: Answer) -> bool:
    """In format 1 only the fact shows it, as in 1 × 4."""
    return bool(answer.trivial) or (answer.skill == "groups" and 1 in FACTS.get(answer.fact, ()))


def _result(answer: Answer) -> str:
    return in_english(answer.expected)


def _wording(answer: Answer) -> str:
    return in_english(answer.prompt)


def _times_table(answer: Answer) -> str:
    return str(FACTS[answer.fact][1]) if answer.fact in FACTS else ""


def _divisor(answer: Answer) -> str:
    return str(DIVISION_FACTS[answer.fact][1]) if answer.fact in DIVISION_FACTS else ""


def _in_table(table: int) -> Callable[[Answer], str]:
    return lambda answer: _result(answer) if table in TIMES_FACTS.get(answer.fact, ()) else ""


def _side(answer: Answer) -> str:
    difference = read_difference(answer.given) if answer.correct else 0
    return "over" if difference > 0 else "under" if difference < 0 else ""


def _scoring_in(boxes: Collection[Box]) -> Callable[[Answer], str]:
    return lambda answer: answer.box if answer.box in boxes and not _zero(answer) else ""


def _zero(answer: Answer) -> str:
    return "0" if _result(answer) == "0" else ""


def _question(answer: Answer) -> str:
    return " ".join(answer.wording)


def _occasion(answer: Answer) -> str:
    """A fact is one question, so it is proved in different forms or on different days."""
    fixed_dice = sources.is_lesson(answer.source)
    return f"{_question(answer)} {'' if fixed_dice else date.fromtimestamp(answer.at)}"


_ALIKE = set(Box) - {*UPPER, *STRAIGHTS, Box.CHANCE}
_USUAL = (Need(3, _result),)
_BOTH_SIDES = (*_USUAL, Need(2, _side))
_FEW_RESULTS = (Need(2, _result), Need(3, _question))
_BY_SKILL = {
    "score": (
        Need(2, _scoring_in(UPPER)),
        Need(3, _scoring_in(_ALIKE)),
        Need(1, _scoring_in(STRAIGHTS)),
        Need(1, _zero),
    ),
    "boxes-fit": (Need(5, _result),),
    "best-pay": (Need(5, _result),),
    "extra-yahtzee": (Need(3, _result), Need(5, _question)),
    "groups": (Need(4, _times_table),),
    "times": (Need(6, _result),),
    "divide": (Need(4, _divisor), Need(4, _result)),
    "par": _BOTH_SIDES,
    "par-running": _BOTH_SIDES,
}
_BY_LEVEL = {
    Level("bonus", 1): _FEW_RESULTS,
    Level("times", 1): (Need(2, _in_table(2)), Need(2, _in_table(5)), Need(2, _in_table(10))),
    Level("times", 2): (Need(3, _in_table(3)), Need(3, _in_table(4))),
    Level("triple", 3): (*_USUAL, Need(2, _wording)),
    Level("chance", 2): _FEW_RESULTS,
}
_OF_A_FACT = (Need(3, _occasion),)


def _needs(item: Item) -> tuple[Need, ...]:
    if isinstance(item, Level):
        return _BY_LEVEL.get(item) or _BY_SKILL.get(item.skill, _USUAL)
    return _OF_A_FACT if isinstance(item, Fact) else _FEW_RESULTS


def is_complete(item: Item, proof: str) -> bool:
    return len(proof.split()) >= sum(need.count for need in _needs(item))


def after(item: Item, proof: str, answer: Answer) -> str:
    """A right answer without help adds the parts that it was about. Any other takes them away."""
    earned = answer.correct and not answer.hints
    if earned and (is_complete(item, proof) or (is_trivial(answer) and not isinstance(item, Fact))):
        return proof
    held = set(proof.split())
    for number, need in enumerate(_needs(item)):
        if part := need.part(answer):
            mark = f"{number}:{zlib.crc32(part.encode()):x}"
            if not earned:
                held.discard(mark)
            elif sum(other.startswith(f"{number}:") for other in held) < need.count:
                held.add(mark)
    return " ".join(sorted(held))
