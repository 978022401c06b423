"""The themes of puzzles, and a learner's level in each."""

import random
from dataclasses import dataclass

from tutor.coach.habits import HABIT_NAMES, Habit
from tutor.language import Text, say
from tutor.practice.skills import BEST_MOVES, PUZZLE, Recipe
from tutor.questions.puzzle_search import LEVELS, find_puzzle
from tutor.questions.puzzles import write_focus
from tutor.rules.rulesets import read_rules
from tutor.store import answers, puzzles
from tutor.store.database import Database
from tutor.store.learners import Learner
from tutor.store.puzzles import Try
from tutor.store.rounds import Round

ROUND_LENGTH = 8
TWISTS = 3
"""In each round: places where the tempting move is right, so that no theme teaches “never”."""
OWN_MISTAKES = 3
MARKS_UP, MARKS_DOWN = 4, -2


@dataclass(frozen=True)
class Theme:
    id: str
    name: Text
    lesson: str
    habit: Habit | None = None


# Questions, as a name such as “Save Chance” would give the answer away.
_NAMES = {
    Habit.CHANCE_EARLY: say("Chance now or later?"),
    Habit.YAHTZEE_HUNT: say("Go for five alike?"),
    Habit.BONUS_SLIP: say("Points or bonus?"),
    Habit.DEAR_ZERO: say("Where does a zero go?"),
    Habit.BROKEN_STRAIGHT: say("Run or match?"),
    Habit.UNUSED_ROLL: say("Stop or roll?"),
    Habit.BIG_BOX_SPENT: say("Big box or small?"),
    Habit.WRONG_HALF: say("Top or bottom?"),
    Habit.DROPPED_PAIR: say("Keep the pair?"),
}
ENDGAME = Theme("endgame", say("Play to win"), "what-you-need")
THEMES = {
    **{habit.value: Theme(habit.value, (HABIT_NAMES | _NAMES)[habit], habit.value, habit) for habit in Habit},
    ENDGAME.id: ENDGAME,
}


@dataclass(frozen=True)
class Standing:
    level: int = 1
    marks: int = 0
    """Solves less misses at this level."""

    @classmethod
    def left_by(cls, tried: Try | None) -> "Standing":
        return cls(tried.level, tried.marks) if tried else cls()

    @property
    def is_complete(self) -> bool:
        return self.marks == MARKS_UP

    @property
    def to_go(self) -> int:
        return MARKS_UP - self.marks

    @property
    def levels_won(self) -> int:
        return self.level - 1 + self.is_complete

    @property
    def shares(self) -> list[float]:
        """How much of each level is done, from 0 to 1."""
        here = max(0, self.marks) / MARKS_UP
        return [here if level == self.level else float(level < self.level) for level in range(1, LEVELS + 1)]

    def after(self, solved: bool) -> "Standing":
        marks = self.marks + (1 if solved else -1)
        if marks >= MARKS_UP:
            return Standing(self.level + 1) if self.level < LEVELS else Standing(LEVELS, MARKS_UP)
        if self.level == 1:
            return Standing(1, max(0, marks))
        return Standing(self.level - 1) if marks <= MARKS_DOWN else Standing(self.level, marks)


def standing(db: Database, learner_id: str, theme_id: str) -> Standing:
    return Standing.left_by(puzzles.last_try(db, learner_id, theme_id))


def standings(db: Database, learner_id: str) -> dict[Theme, Standing]:
    return {theme: standing(db, learner_id, theme.id) for theme in THEMES.values()}


def own_recipe(rules: str, focus: str) -> Recipe:
    return Recipe(PUZZLE, 1, rules, "", focus)


def own_mistakes(db: Database, learner: Learner, theme: Theme) -> list[Recipe]:
    if theme.habit:
        found = puzzles.of_habit(db, learner.id, theme.habit, OWN_MISTAKES)
    else:
        found = [write_focus(*row) for row in puzzles.with_a_target(db, learner.id, OWN_MISTAKES)]
    return [own_recipe(learner.rules, focus) for focus in found]


def next_recipe(db: Database, round_: Round, theme: Theme) -> Recipe:
    """It holds the puzzle itself, so that asking again needs no search, and has the theme for a seed."""
    level, seed = standing(db, round_.learner_id, theme.id).level, f"{round_.id}-{round_.answered}"
    twist = round_.answered in random.Random(round_.id).sample(range(ROUND_LENGTH), TWISTS)
    for side in (twist, not twist):
        if found := find_puzzle(seed, read_rules(round_.rules).plain, theme.habit, level, side):
            return Recipe(PUZZLE, level, round_.rules, theme.id, str(found))
    # The theme hardly occurs under these rules. The round goes on, with a question that moves no level.
    return Recipe(BEST_MOVES[0].id, 1, round_.rules, seed)


def count_try(db: Database, learner_id: str, token: str, recipe: Recipe) -> None:
    """In the transaction that logs the answer. An own mistake does not count, as it was seen before."""
    answer = answers.get(db, learner_id, token)
    if recipe.seed not in THEMES or answer is None:
        return
    before = standing(db, learner_id, recipe.seed)
    # Another tab may have moved the level since this one was drawn.
    earned = not answer.hints and recipe.level >= before.level
    if earned if answer.correct else recipe.level <= before.level:
        after = before.after(bool(answer.correct))
        climb = after.levels_won - before.levels_won
        puzzles.add_try(db, Try(0, learner_id, token, recipe.seed, after.level, after.marks, climb))


@dataclass(frozen=True)
class Outcome:
    """Where a round left the learner."""

    theme: Theme
    standing: Standing
    won: bool
    eased: bool


def outcome(db: Database, round_: Round, theme: Theme) -> Outcome:
    tries = puzzles.tries_in(db, round_.learner_id, round_.id)
    if not tries:
        return Outcome(theme, standing(db, round_.learner_id, theme.id), won=False, eased=False)
    climb, left = sum(tried.climb for tried in tries), Standing.left_by(tries[-1])
    return Outcome(theme, left, won=climb > 0, eased=climb < 0 and left.level < LEVELS)
