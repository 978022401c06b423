"""Every skill: its levels, its generator, its lesson, and the standard that it practises."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from tutor.errors import Refusal, quoted
from tutor.questions import arithmetic, cards, chances, hands, strategy
from tutor.questions.question import Draw, Question
from tutor.rules.rulesets import read_rules


@dataclass(frozen=True)
class Skill:
    id: str
    name: str
    generate: Callable[[Draw], Question]
    levels: tuple[str, ...]
    lesson: str
    seconds: float
    """A right answer within this time is quick."""
    standard: str = ""
    level_standards: tuple[tuple[int, str], ...] = ()
    """The levels that practise another standard than the rest."""

    def standard_at(self, level: int) -> str:
        return dict(self.level_standards).get(level, self.standard)

    @property
    def standards(self) -> list[str]:
        """Each once, in the order of the levels."""
        by_level = (self.standard_at(level) for level in range(1, len(self.levels) + 1))
        return list(dict.fromkeys(filter(None, by_level)))

    def item(self, level: int) -> str:
        return f"{self.id}:{level}"

    @property
    def items(self) -> list[str]:
        return [self.item(level) for level in range(1, len(self.levels) + 1)]

    def level_in_climb(self, number: int, count: int) -> int:
        """For `count` questions that go through all the levels."""
        return 1 + number * len(self.levels) // count

    def require(self, level: int) -> int:
        if not 1 <= level <= len(self.levels):
            raise Refusal(f"The skill {self.id} has levels 1 to {len(self.levels)}, not {level}.")
        return level


STANDARDS = {
    "2.OA.B.2": "Add and subtract within 20 in your head. Partial: five dice can pass 20, "
    "no die is over 6, and one die alone is only a step towards it.",
    "2.NBT.B.5": "Add and subtract within 100. Partial: a whole upper section can just pass 100.",
    "3.OA.A.1": "Read a product as equal groups.",
    "3.OA.C.7": "Multiply within 100 from memory. Partial: of the 45 multiplication facts, five dice "
    f"reach only {len({tuple(sorted(fact)) for fact in arithmetic.FACTS.values()})}.",
    "3.NBT.A.2": "Add and subtract within 1,000. Partial: totals seldom pass 400.",
    "4.OA.A.3": "Solve a problem in several steps, and interpret a remainder. Partial: subtract, divide by "
    "2 to 6, and round up.",
    "4.NBT.B.5": "Multiply a number of several digits by one digit. Partial: by 2 and by 3 only.",
    "7.SP.C": "Find the chance of an event. Partial: equally likely outcomes of one or two dice only.",
}

# fmt: off
LADDER = (
    Skill("pips", "Dots at a glance", arithmetic.draw_pips,
          ("One die", "Two dice"), "doubles", 4, "2.OA.B.2"),
    Skill("add-dice", "Add the dice", arithmetic.draw_add,
          ("Two dice", "Three dice", "Five dice", "Five numbers"), "make-a-ten", 9, "2.OA.B.2"),
    Skill("groups", "Equal groups", arithmetic.draw_groups,
          ("With dots", "With numbers", "Times facts"), "skip-counting", 5, "3.OA.A.1", ((3, "3.OA.C.7"),)),
    Skill("groups-plus", "Groups and leftovers", arithmetic.draw_groups_plus,
          ("One left over", "Two left over", "With numbers"), "multiply-then-add", 9, "3.OA.A.1"),
    Skill("par", "Over or under par", arithmetic.draw_par,
          ("One die off", "With numbers"), "count-from-par", 9, "2.OA.B.2"),
    Skill("par-running", "Keep track of par", cards.draw_running_par,
          ("Two boxes", "Four boxes"), "count-from-par", 20, "2.NBT.B.5"),
    Skill("to-63", "On to the bonus", arithmetic.draw_gap,
          ("Close by", "Far off", "How many dice?"), "par-and-bonus", 10, "2.NBT.B.5", ((3, "4.OA.A.3"),)),
    Skill("running-total", "Running totals", arithmetic.draw_running_total,
          ("A little more", "Two digits", "Past 100"), "round-then-adjust", 10, "2.NBT.B.5",
          ((3, "3.NBT.A.2"),)),
    Skill("section-total", "Section totals", cards.draw_section_total,
          ("Three boxes", "Upper section", "Lower section"), "adding-up", 30, "2.NBT.B.5",
          ((3, "3.NBT.A.2"),)),
    Skill("grand-total", "The grand total", cards.draw_grand_total,
          ("From the sections",), "adding-up", 20, "3.NBT.A.2"),
    Skill("who-leads", "Who leads?", arithmetic.draw_lead,
          ("Under 100", "Whole games"), "round-then-adjust", 15, "2.NBT.B.5", ((2, "3.NBT.A.2"),)),
    Skill("triple", "Double and triple", arithmetic.draw_triple,
          ("Double", "Triple", "Whole columns"), "doubles", 15, "4.NBT.B.5"),
    Skill("chance", "Chances", chances.draw_chance,
          ("One die", "Finish a pattern", "Two dice"), "odds", 25, "7.SP.C"),
)
SCORING = (
    Skill("score", "Score this hand", hands.draw_score,
          ("All boxes", "More near misses", "With numbers"), "upper-section", 10),
    Skill("boxes-fit", "Which boxes fit?", hands.draw_fits, ("Lower boxes",), "near-misses", 20),
    Skill("best-pay", "Which box pays most?", hands.draw_best_pay,
          ("Empty card", "Mid-game"), "chance-box", 20),
    Skill("bonus", "Is the bonus earned?", cards.draw_bonus,
          ("Earned or not", "How much is missing"), "par-and-bonus", 30),
    Skill("card-total", "Total this card", cards.draw_card_total, ("Whole cards",), "adding-up", 75),
    Skill("extra-yahtzee", "Extra Yahtzees", hands.draw_extra_yahtzee,
          ("Every step",), "extra-yahtzees", 25),
    Skill("find-mistake", "Find the mistake", cards.draw_mistake,
          ("With the dice", "Card only"), "referee", 35),
)
STRATEGY = (
    Skill("best-keep", "Best keep", strategy.draw_best_keep, ("Easy", "Medium", "Hard"), "keep-pairs", 25),
    Skill("best-box", "Best box", strategy.draw_best_box, ("Easy", "Medium", "Hard"), "cheap-zeros", 25),
)
# fmt: on
GROUPS = {"Scoring": SCORING, "Mental math": LADDER, "Strategy": STRATEGY}
SKILLS = {skill.id: skill for group in GROUPS.values() for skill in group}

PUZZLE = "puzzle"
"""In a recipe, in place of a skill: the position is in its focus."""


def read_skill(name: str) -> Skill:
    if name not in SKILLS:
        raise Refusal(f"There is no skill called {quoted(name)}. The skills are {', '.join(SKILLS)}.")
    return SKILLS[name]


@dataclass(frozen=True)
class Recipe:
    """All that is needed to ask one question again."""

    skill: str
    level: int
    rules: str
    seed: str
    focus: str = ""

    def __str__(self) -> str:
        return " ".join((self.skill, str(self.level), self.rules, self.seed, self.focus))

    @classmethod
    def read(cls, line: str) -> "Recipe":
        skill, level, rules, seed, focus = line.split(" ")
        return cls(skill, int(level), rules, seed, focus)

    @property
    def question(self) -> Question:
        return _question(self)


@lru_cache(maxsize=1024)
def _question(recipe: Recipe) -> Question:
    rng = random.Random(f"{recipe.skill} {recipe.seed}")
    draw = Draw(rng, read_rules(recipe.rules).plain, recipe.level, recipe.focus)
    if recipe.skill == PUZZLE:
        return strategy.draw_puzzle(draw)
    return replace(SKILLS[recipe.skill].generate(draw), skill=recipe.skill, level=recipe.level)


def quiz_recipes(
    skill: Skill, level: int, rules: str, seed: str, count: int, focus: str = ""
) -> list[Recipe]:
    """Level 0 climbs through all levels. A question comes again only if the skill has few others."""
    recipes: list[Recipe] = []
    seen: list[tuple[str, str]] = []
    for number in range(count):
        step = skill.require(level or skill.level_in_climb(number, count))
        for attempt in range(5):
            recipe = Recipe(skill.id, step, rules, f"{seed}-{number}-{attempt}", focus)
            asked = (recipe.question.prompt, f"{recipe.question.scene.in_words} {recipe.question.options}")
            if asked not in seen[-20:]:
                break
        seen.append(asked)
        recipes.append(recipe)
    return recipes
