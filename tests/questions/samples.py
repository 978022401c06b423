"""Many questions of every skill, level and rule set, and every answer that can be given to one."""

from functools import cache
from itertools import combinations

from tutor.practice.skills import SKILLS, STRATEGY, Recipe
from tutor.questions.needs_drawing import LAST_BOX_LEVEL
from tutor.rules.rulesets import RULE_SETS

FACES = {"Aces": 1, "Ones": 1, "Twos": 2, "Threes": 3, "Fours": 4, "Fives": 5, "Sixes": 6}
LEVELS = [(skill.id, level) for skill in SKILLS.values() for level in range(1, len(skill.levels) + 1)]


@cache
def questions_of(skill, level, each=30):
    """Each rule set of the strategy skills takes seconds to solve, so they get one of each card."""
    rule_sets = ("c2406", "scandinavian") if SKILLS[skill] in STRATEGY else RULE_SETS
    if skill == "you-need":
        # Each draw is a search.
        each = min(each, 12 if level <= LAST_BOX_LEVEL else 4)
    return [Recipe(skill, level, rules, f"{rules}{n}").question for rules in rule_sets for n in range(each)]


def subsets(items):
    return [chosen for size in range(len(items) + 1) for chosen in combinations(items, size)]


def every_answer(question):
    values = [option.value for option in question.options]
    keeps = {"keep:" + "".join(map(str, dice)) for dice in subsets(sorted(question.scene.dice))}
    match question.form:
        case "number":
            return [str(number) for number in {*range(60), *range(int(question.answer) + 120)[-240:]}]
        case "difference":
            return [f"{number:+}" for number in range(-150, 151)]
        case "chance":
            return [f"{ways}/36" for ways in range(37)]
        case "boxes":
            return [",".join(ticked) for ticked in subsets(values)]
    return [*values, *(keeps if question.form in ("dice", "move") else ())]
