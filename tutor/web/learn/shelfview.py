"""Sets of dice as pages show them: what wins each, and how far the learner has got."""

from dataclasses import dataclass

from flask import url_for

from tutor.course.catalog import Course
from tutor.course.lesson import Lesson
from tutor.language import Text
from tutor.practice.dice_sets import DICE_SETS, PLAIN, DiceSet
from tutor.practice.shelf import Shelf
from tutor.practice.skills import SKILLS
from tutor.practice.stars import next_level, stars
from tutor.rules.rulesets import read_rules
from tutor.store.items import Level


@dataclass(frozen=True)
class Prize:
    dice: DiceSet
    subject: Text
    """The name of its skill or its unit."""
    done: int
    total: int
    """Stars, or lessons."""
    address: str
    level: Level | None = None
    """The next one to master, for a skill's set."""
    lesson: Lesson | None = None
    """The next one to finish, for a unit's set."""


@dataclass(frozen=True)
class ShelfView:
    shelf: Shelf
    course: Course

    def prize(self, dice: DiceSet) -> Prize:
        if dice.skill:
            skill, known = SKILLS[dice.skill], self.shelf.known
            address, level = url_for("rounds.one_skill", skill=skill.id), skill.item(next_level(skill, known))
            return Prize(dice, skill.name, stars(skill, known), len(skill.levels), address, level)
        left, total = self.shelf.lessons_left(dice), len(dice.lessons)
        lesson = self.course.lessons[(left or dice.lessons)[0]].under(read_rules(self.shelf.learner.rules))
        address, unit = url_for("lessons.start", lesson_id=lesson.id), self.course.lessons[lesson.id].unit
        return Prize(dice, unit, total - len(left), total, address, lesson=lesson)

    @property
    def in_use(self) -> DiceSet:
        return DICE_SETS.get(self.shelf.learner.dice, PLAIN)

    @property
    def owned(self) -> list[DiceSet]:
        return [PLAIN, *self.shelf.won]

    @property
    def unseen(self) -> list[DiceSet]:
        return self.shelf.unseen

    @property
    def to_win(self) -> list[Prize]:
        return list(map(self.prize, self.shelf.to_win))

    @property
    def nearest(self) -> Prize | None:
        dice = self.shelf.nearest
        return self.prize(dice) if dice else None
