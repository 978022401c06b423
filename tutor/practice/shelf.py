"""The sets of dice that a learner has won, and the nearest one to win. Nothing won is ever lost."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.practice.chooser import Knowledge, Memories
from tutor.practice.dice_sets import DICE_SETS, PLAIN, DiceSet
from tutor.practice.skills import SKILLS
from tutor.practice.stars import next_level, stars
from tutor.practice.syllabus import PREREQUISITES
from tutor.store import learners, memories, steps
from tutor.store.database import Database
from tutor.store.learners import Learner


@dataclass(frozen=True)
class Shelf:
    learner: Learner
    known: Memories
    finished: Mapping[str, float | None]
    """When each lesson was last finished."""

    def lessons_left(self, dice: DiceSet) -> list[str]:
        return [lesson for lesson in dice.lessons if not self.finished.get(lesson)]

    def _steps_left(self, dice: DiceSet) -> int:
        """Levels to master, or lessons to finish."""
        if not dice.skill:
            return len(self.lessons_left(dice))
        skill = SKILLS[dice.skill]
        top = len(skill.levels)
        return 0 if stars(skill, self.known) == top else top - next_level(skill, self.known) + 1

    @cached_property
    def won(self) -> list[DiceSet]:
        return [dice for dice in DICE_SETS.values() if not self._steps_left(dice)]

    @property
    def unseen(self) -> list[DiceSet]:
        return [dice for dice in self.won if dice.id not in self.learner.dice_seen.split()]

    @cached_property
    def to_win(self) -> list[DiceSet]:
        return [dice for dice in DICE_SETS.values() if dice not in self.won]

    def _is_in_reach(self, dice: DiceSet, knowledge: Knowledge) -> bool:
        """A unit that is begun, or a level that the learner is ready for."""
        if not dice.skill:
            return len(self.lessons_left(dice)) < len(dice.lessons)
        skill = SKILLS[dice.skill]
        item = skill.item(next_level(skill, self.known))
        return not knowledge.lacking(item) if item in PREREQUISITES else item in self.known

    @property
    def nearest(self) -> DiceSet | None:
        knowledge = Knowledge(self.known, time.time())
        in_reach = [dice for dice in self.to_win if self._is_in_reach(dice, knowledge)]
        return min(in_reach or self.to_win, key=self._steps_left, default=None)

    def won_by_lesson(self, lesson_id: str) -> DiceSet | None:
        """Its unit's set, if no lesson of that unit was finished later."""
        for dice in self.won:
            if lesson_id in dice.lessons:
                last = max(self.finished[lesson] or 0 for lesson in dice.lessons)
                return dice if self.finished[lesson_id] == last else None
        return None


def shelf_of(db: Database, learner: Learner) -> Shelf:
    return Shelf(learner, memories.of(db, learner.id), steps.lessons(db, learner.id))


def look_at(db: Database, learner: Learner) -> Shelf:
    """The shelf as it was. From now on, nothing on it is new."""
    shelf = shelf_of(db, learner)
    if shelf.unseen:
        learners.update(db, learner.id, dice_seen=" ".join(dice.id for dice in shelf.won))
    return shelf


def choose(db: Database, learner: Learner, set_id: str) -> None:
    if set_id != PLAIN.id:
        if set_id not in DICE_SETS:
            raise Refusal(say("There is no set of dice called {name}.", name=quoted(set_id)))
        if DICE_SETS[set_id] not in shelf_of(db, learner).won:
            raise Refusal(say("You have not won the {name} dice yet.", name=DICE_SETS[set_id].name))
    learners.update(db, learner.id, dice=set_id)
