"""A learner in a lesson: the rules that it takes, the place reached, and when it is finished."""

from zlib import crc32

from tutor.classroom import assignments
from tutor.course.lesson import Lesson
from tutor.course.screens import Screen
from tutor.practice import log, sources
from tutor.practice.skills import LADDER
from tutor.questions.question import Feedback, Question
from tutor.rules.rulesets import Rules, read_rules
from tutor.store import classes, steps
from tutor.store.database import Database
from tutor.store.learners import Learner

ARITHMETIC = {skill.id for skill in LADDER}
"""Their answers are the same under any rules."""


class Study:
    def __init__(self, db: Database, learner: Learner, lesson_id: str) -> None:
        self._db, self._learner, self._lesson_id = db, learner, lesson_id
        self._work = assignments.lesson_work(db, learner, lesson_id)

    @property
    def assigned_rules(self) -> Rules | None:
        return read_rules(self._work[-1].assignment.rules) if self._work else None

    @property
    def rules(self) -> Rules:
        return self.assigned_rules or read_rules(self._learner.rules)

    @property
    def is_due(self) -> bool:
        return not all(progress.done for progress in self._work)

    @property
    def finished_at(self) -> float:
        return steps.finished_at(self._db, self._learner.id, self._lesson_id)

    @property
    def seed(self) -> str:
        """A reload brings the same dice, and a retake brings new ones."""
        return str(crc32(f"{self._learner.id} {self._lesson_id} {self.finished_at}".encode()))

    def _done(self) -> set[str]:
        return steps.done_in(self._db, self._learner.id, self._lesson_id)

    def place(self, lesson: Lesson) -> Screen:
        """Where to go on. If a change of text or rules left only done screens, the last one ends it."""
        return lesson.first_not_done(self._done()) or lesson.screens[-1]

    def still_to_do(self, lesson: Lesson) -> Screen | None:
        return None if self.finished_at and not self._done() and not self.is_due else self.place(lesson)

    def mark(self, lesson: Lesson, screen: Screen) -> None:
        """A look back at a finished lesson does not reopen it. Doing its first screen again does."""
        with self._db.transaction():
            done = self._done()
            if self.finished_at and not (done or self.is_due or screen is lesson.screens[0]):
                return
            steps.mark(self._db, self._learner.id, lesson.id, screen.key, screen.fingerprint)
            if lesson.first_not_done(done | {screen.key}) is None:
                self.finish()
            else:
                self._report(lesson_done=False)

    def answer(
        self, lesson: Lesson, screen: Screen, question: Question, token: str, attempt: log.Attempt
    ) -> Feedback:
        counts = screen.rules == read_rules(self._learner.rules) or question.skill in ARITHMETIC
        source = sources.of_lesson(lesson.id, counts)
        with self._db.transaction():
            feedback = log.submit(self._db, self._learner.id, token, source, question, attempt)
            if feedback.right or (screen.one_try and feedback.graded):
                self.mark(lesson, screen)
        return feedback

    def finish(self) -> None:
        with self._db.transaction():
            steps.mark(self._db, self._learner.id, self._lesson_id, steps.FINISHED)
            self._report(lesson_done=True)

    def _report(self, lesson_done: bool) -> None:
        for progress in self._work:
            classes.begin(self._db, self._learner.id, progress.assignment.id, lesson_done or progress.done)
