"""One lesson file under several rule sets: which it follows, and which of its lines hold under each."""

import re
from dataclasses import replace
from itertools import combinations

from tutor.course.setups import parts
from tutor.course.source import Block, Fault, Step, slug
from tutor.errors import Refusal, quoted
from tutor.language import listed, say
from tutor.rules.rulesets import HOUSE_RULES, RULE_SETS, Rules, read_rules

ALL, WITH_HOUSE_RULES, EXTRA_YAHTZEES = "all", "house-rules", "extra-yahtzees"
TRAITS = (*RULE_SETS, *HOUSE_RULES, EXTRA_YAHTZEES)

_CONDITION = re.compile(r"\{\{ *(if|unless)\b([^{}]*)\}\}", re.IGNORECASE)


def read_follows(text: str) -> list[Rules]:
    names, known = parts(text.lower()), (ALL, *RULE_SETS, WITH_HOUSE_RULES)
    for name in names:
        if name not in known:
            raise Refusal(
                say(
                    "A lesson can follow {names}, not {typed}.", names=listed(known, "or"), typed=quoted(name)
                )
            )
    bases = [name for name in RULE_SETS if name in names or ALL in names]
    if not bases:
        raise Refusal(say("Name the rule sets that the lesson follows, as in “follows: all”."))
    sizes = range(len(HOUSE_RULES) + 1 if WITH_HOUSE_RULES in names else 1)
    houses = [house for size in sizes for house in combinations(HOUSE_RULES, size)]
    return [read_rules(".".join((base, *house))) for house in houses for base in bases]


def _conditions(line: str, number: int) -> tuple[str, list[tuple[bool, set[str]]]]:
    """The line's text, and for each condition at its end: whether any of the names must apply, or none."""
    conditions = []
    while condition := _CONDITION.fullmatch(line, max(0, line.rfind("{{"))):
        names = set(condition[2].lower().replace(",", " ").split())
        if not names or not names <= set(TRAITS):
            raise Fault(
                number, say("After “if” or “unless”, name any of {names}.", names=listed(TRAITS, "or"))
            )
        conditions.append((condition[1].lower() == "if", names))
        line = line[: condition.start()].rstrip()
    if _CONDITION.search(line):
        raise Fault(number, say("A condition goes at the very end of its line."))
    return line, conditions


def _line_under(rules: Rules, line: str, number: int) -> str | None:
    text, conditions = _conditions(line, number)
    traits = {rules.id, *rules.house, EXTRA_YAHTZEES if rules.extra_stages else ""}
    return text if all(bool(traits & names) == wanted for wanted, names in conditions) else None


def block_under(rules: Rules, block: Block) -> Block:
    """A line that fails is left blank, so that the others keep their numbers."""
    numbered = enumerate(block.lines, block.line + 1)
    return replace(block, lines=[_line_under(rules, line, number) or "" for number, line in numbered])


def step_under(rules: Rules, step: Step) -> Step | None:
    """None if no heading holds. Its key is the same under all rules, so progress carries over."""
    headings = enumerate((step.heading, *step.other_headings), step.line)
    holding = [kept for number, line in headings if (kept := _line_under(rules, line, number)) is not None]
    if not holding:
        return None
    return Step(
        holding[0],
        step.line,
        [(n, kept) for n, line in step.prose if (kept := _line_under(rules, line, n)) is not None],
        [block_under(rules, block) for block in step.blocks],
        id=step.id,
        key=step.id or slug(_conditions(step.heading, step.line)[0]),
    )
