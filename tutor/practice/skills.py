"""Every skill: its levels, its generator, its lesson, and the standard that it practises."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from tutor.errors import Refusal, quoted
from tutor.language import Text, listed, say, say_as
from tutor.practice.fact_levels import FACT_SKILLS
from tutor.questions import arithmetic, cards, chances, hands, needs_drawing, products, quotients, strategy
from tutor.questions.puzzles import draw_puzzle
from tutor.questions.question import Draw, Question
from tutor.rules.rulesets import read_rules
from tutor.store.items import BoxItem, Fact, Item, Level


@dataclass(frozen=True)
class Skill:
    id: str
    name: Text
    generate: Callable[[Draw], Question]
    levels: tuple[Text, ...]
    lesson: str
    seconds: float
    """A right answer within this time is quick."""
    standard: str = ""
    level_standards: tuple[tuple[int, str], ...] = ()
    """The levels that practise another standard than the rest."""
    story: int = 0
    """This many of its first levels ask about one situation, if they are given one seed."""

    def standard_at(self, level: int) -> str:
        return dict(self.level_standards).get(level, self.standard)

    @property
    def standards(self) -> list[str]:
        """Each once, in the order of the levels."""
        by_level = (self.standard_at(level) for level in range(1, len(self.levels) + 1))
        return list(dict.fromkeys(filter(None, by_level)))

    def level_name(self, level: int) -> Text:
        return self.levels[level - 1]

    def title(self, level: int) -> Text:
        return say("{skill}: {level}", skill=self.name, level=self.level_name(level))

    def item(self, level: int) -> Level:
        return Level(self.id, level)

    @cached_property
    def items(self) -> list[Level]:
        return [self.item(level) for level in range(1, len(self.levels) + 1)]

    def level_in_climb(self, number: int, count: int) -> int:
        """For `count` questions that go through all the levels. A story's levels come round in turn."""
        in_stories = self.story * max(1, round(count / len(self.levels)))
        if number < in_stories:
            return 1 + number % self.story
        return (
            1 + self.story + (number - in_stories) * (len(self.levels) - self.story) // (count - in_stories)
        )

    def carries_on(self, level: int) -> bool:
        """In a climb, this level takes up the situation of the question before it."""
        return 1 < level <= self.story

    def require(self, level: int) -> int:
        if not 1 <= level <= len(self.levels):
            raise Refusal(
                say(
                    "The skill {skill} has levels 1 to {top}, not {level}.",
                    skill=self.id,
                    top=len(self.levels),
                    level=level,
                )
            )
        return level


STANDARDS = {
    "2.OA.B.2": say(
        "Add and subtract within 20 in your head. Partial: five dice can pass 20, "
        "no die is over 6, and one die alone is only a step towards it."
    ),
    "2.NBT.B.5": say("Add and subtract within 100. Partial: a whole upper section can just pass 100."),
    "3.OA.A.1": say("Read a product as equal groups."),
    "3.OA.A.2": say(
        "Read a quotient as a number of equal groups. Partial: it is never the size of each share."
    ),
    "3.OA.C.7": say("Multiply and divide within 100, and know the multiplication facts from memory."),
    "3.NBT.A.2": say("Add and subtract within 1,000. Partial: totals seldom pass 400."),
    "4.OA.A.3": say(
        "Solve a problem in several steps, and interpret a remainder. Partial: subtract, divide by "
        "2 to 6, and round up."
    ),
    "4.NBT.B.5": say("Multiply a number of several digits by one digit. Partial: by 2 and by 3 only."),
    "7.SP.C": say("Find the chance of an event. Partial: equally likely outcomes of one or two dice only."),
}

# fmt: off
LADDER = (
    Skill("pips", say("Dots at a glance"), arithmetic.draw_pips,
          (say("One die"), say("Two dice")), "doubles", 4, "2.OA.B.2"),
    Skill("add-dice", say("Add the dice"), arithmetic.draw_add,
          (say("Two dice"), say("Three dice"), say("Five dice"), say("Five numbers")),
          "make-a-ten", 9, "2.OA.B.2"),
    Skill("groups", say("Equal groups"), arithmetic.draw_groups,
          (say("With dots"), say("With numbers"), say("Times facts")),
          "skip-counting", 5, "3.OA.A.1", ((3, "3.OA.C.7"),)),
    Skill("groups-plus", say("Groups and leftovers"), arithmetic.draw_groups_plus,
          (say("One left over"), say("Two left over"), say("With numbers")),
          "multiply-then-add", 9, "3.OA.A.1"),
    Skill("par", say("Over or under par"), arithmetic.draw_par,
          (say("One die off"), say("With numbers")), "count-from-par", 9, "2.OA.B.2"),
    Skill("par-running", say("Keep track of par"), cards.draw_running_par,
          (say("Two boxes"), say("Four boxes")), "count-from-par", 20, "2.NBT.B.5"),
    Skill("to-63", say("On to the bonus"), arithmetic.draw_gap,
          (say("Close by"), say("Far off"), say("How many dice?")),
          "par-and-bonus", 10, "2.NBT.B.5", ((3, "4.OA.A.3"),)),
    Skill("running-total", say("Running totals"), arithmetic.draw_running_total,
          (say("A little more"), say("Two digits"), say("Past 100")),
          "round-then-adjust", 10, "2.NBT.B.5", ((3, "3.NBT.A.2"),)),
    Skill("section-total", say("Section totals"), cards.draw_section_total,
          (say("Three boxes"), say("Upper section"), say("Lower section")),
          "adding-up", 30, "2.NBT.B.5", ((3, "3.NBT.A.2"),)),
    Skill("grand-total", say("The grand total"), cards.draw_grand_total,
          (say("From the sections"),), "adding-up", 20, "3.NBT.A.2"),
    Skill("who-leads", say("Who leads?"), arithmetic.draw_lead,
          (say("Under 100"), say("Whole games")), "round-then-adjust", 15, "2.NBT.B.5", ((2, "3.NBT.A.2"),)),
    Skill("times", say("Times tables"), products.draw_times,
          (say("Twos, fives and tens"), say("Threes and fours"), say("Up to {fact}", fact="10 × 10"),
           say("With numbers")),
          "times-to-ten", 6, "3.OA.C.7"),
    Skill("divide", say("Dividing"), quotients.draw_divide,
          (say("How many dice?"), say("Equal rows"), say("Division facts")),
          "how-many-dice", 7, "3.OA.A.2", ((3, "3.OA.C.7"),)),
    Skill("triple", say("Double and triple"), arithmetic.draw_triple,
          (say("Double"), say_as("multiply by 3", "Triple"),
           say("Whole columns")), "doubles", 15, "4.NBT.B.5"),
    Skill("chance", say("Chances"), chances.draw_chance,
          (say("One die"), say("Finish a pattern"), say("Two dice")), "odds", 25, "7.SP.C"),
)
SCORING = (
    Skill("score", say("Score this hand"), hands.draw_score,
          (say("All boxes"), say("More near misses"), say("With numbers")), "upper-section", 10),
    Skill("boxes-fit", say("Which boxes fit?"), hands.draw_fits,
          (say("Lower boxes"),), "near-misses", 20),
    Skill("best-pay", say("Which box pays most?"), hands.draw_best_pay,
          (say("Empty card"), say("Mid-game")), "chance-box", 20),
    Skill("bonus", say("Is the bonus earned?"), cards.draw_bonus,
          (say("Earned or not"), say("How much is missing")), "par-and-bonus", 30),
    Skill("card-total", say("Total this card"), cards.draw_card_total,
          (say("Whole cards"),), "adding-up", 75),
    Skill("extra-yahtzee", say("Extra Yahtzees"), hands.draw_extra_yahtzee,
          (say("Every step"),), "extra-yahtzees", 25),
    Skill("find-mistake", say("Find the mistake"), cards.draw_mistake,
          (say("With the dice"), say("Card only")), "referee", 35),
)
BEST_MOVES = (
    Skill("best-keep", say("Best keep"), strategy.draw_best_keep,
          (say("Easy"), say("Medium"), say("Hard")), "keep-pairs", 25),
    Skill("best-box", say("Best box"), strategy.draw_best_box,
          (say("Easy"), say("Medium"), say("Hard")), "cheap-zeros", 25),
)
STRATEGY = (
    *BEST_MOVES,
    Skill("you-need", say("You need N"), needs_drawing.draw_you_need,
          (say("How many to win?"), say("Will these dice do?"), say("The last box"), say("Two boxes left"),
           say("Three boxes left")),
          "what-you-need", 30, story=needs_drawing.LAST_BOX_LEVEL),
)
# fmt: on
GROUPS = {say("Scoring"): SCORING, say("Mental math"): LADDER, say("Strategy"): STRATEGY}
SKILLS = {skill.id: skill for group in GROUPS.values() for skill in group}

PUZZLE = "puzzle"
"""In a recipe, in place of a skill: the position is in its focus."""


def read_skill(name: str) -> Skill:
    if name not in SKILLS:
        raise Refusal(
            say(
                "There is no skill called {name}. The skills are {skills}.",
                name=quoted(name),
                skills=listed(SKILLS, "commas"),
            )
        )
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
    def item(self) -> Item:
        """What its question is meant to practise."""
        if not self.focus:
            return Level(self.skill, self.level)
        return Fact(self.focus) if self.skill in FACT_SKILLS else BoxItem(self.focus)

    @property
    def question(self) -> Question:
        return _question(self)


@lru_cache(maxsize=1024)
def _question(recipe: Recipe) -> Question:
    rng = random.Random(f"{recipe.skill} {recipe.seed}")
    draw = Draw(rng, read_rules(recipe.rules).plain, recipe.level, recipe.focus)
    if recipe.skill == PUZZLE:
        return draw_puzzle(draw)
    return replace(SKILLS[recipe.skill].generate(draw), skill=recipe.skill, level=recipe.level)


def quiz_recipes(skill: Skill, level: int, rules: str, seed: str, count: int) -> list[Recipe]:
    """Level 0 climbs through all levels. A question comes again only if the skill has few others."""
    recipes: list[Recipe] = []
    seen: list[object] = []
    for number in range(count):
        step = skill.require(level or skill.level_in_climb(number, count))
        if not level and skill.carries_on(step):
            recipes.append(replace(recipes[-1], level=step))
            continue
        for attempt in range(5):
            recipe = Recipe(skill.id, step, rules, f"{seed}-{number}-{attempt}")
            asked = (recipe.question.prompt, recipe.question.scene.in_words, recipe.question.options)
            if asked not in seen[-20:]:
                break
        seen.append(asked)
        recipes.append(recipe)
    return recipes
