"""Which levels can ask a single fact, so that it is reviewed in a form that the learner has met."""

from functools import cache

from tutor.questions import arithmetic, products, quotients
from tutor.store.items import Level

_FACTS_AT = {
    **{Level("groups", level): set(arithmetic.FACTS) for level in (1, 2, 3)},
    **{Level("times", level): set(products.facts_at(level)) for level in (1, 2, 3, 4)},
    **{Level("divide", level): set(quotients.facts_at(level)) for level in (1, 2, 3)},
}
FACT_SKILLS = {level.skill for level in _FACTS_AT}
"""In their recipes, the focus is a fact."""


@cache
def levels_asking(fact: str) -> tuple[Level, ...]:
    """The easiest first."""
    return tuple(level for level, facts in _FACTS_AT.items() if fact in facts)
