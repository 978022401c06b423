"""One screen of a lesson on a page: its links, its question, and what follows a reply."""

import random
from dataclasses import dataclass, replace
from functools import cached_property, partial
from urllib.parse import urlencode

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.study import Study
from tutor.coach.odds import best_chance, try_for
from tutor.course.catalog import GLOSSARY
from tutor.course.lesson import Lesson
from tutor.course.prose import link_terms
from tutor.course.screens import Experiment, Screen
from tutor.language import Text, say, say_count
from tutor.language.languages import spoken
from tutor.language.pieces import language_of
from tutor.practice import log
from tutor.questions.question import Feedback, Question
from tutor.rules.rulesets import Rules, read_rules
from tutor.web import charts, inputs
from tutor.web.auth import identity
from tutor.web.learn import exercise, handsview, hinting
from tutor.web.learn.exercise import Asked
from tutor.web.learn.homeview import hue_of
from tutor.web.learn.lookup import lesson_or_404
from tutor.web.site import db, site

TRIALS, TRIALS_PER_POINT = 1000, 10


def own_rules() -> Rules:
    return read_rules(identity.learner().rules)


def with_terms(lesson: Lesson, rules: Rules, html: Text) -> str:
    if not html or lesson.id == GLOSSARY:
        return str(html)
    glossary = url_for("lessons.start", lesson_id=GLOSSARY, rules=rules.id)
    return link_terms(str(html), site().course.terms(rules, language_of(html, spoken.get())), glossary)


def address(lesson: Lesson, study: Study | None, screen: Screen | None) -> str:
    """Of a screen, or of the lesson's end. It names the rules only if they would be lost without that."""
    usual = lesson_or_404(lesson.id).under(study.rules if study else own_rules())
    link = partial(
        url_for, lesson_id=lesson.id, rules=None if usual.rules == lesson.rules else lesson.rules.key
    )
    if screen is None:
        return link("lessons.finished" if study else "lessons.presented")
    return link("lessons.screen" if study else "lessons.present", key=screen.key)


@dataclass(frozen=True)
class ScreenPage:
    lesson: Lesson
    screen: Screen
    seed: str
    study: Study | None
    """Without one, the lesson is being presented, and nothing is stored."""

    def show(self) -> str:
        """A second try comes after an explanation, so it counts as helped."""
        if self._question is None:
            return self._render(None)
        if (recalled := exercise.recalled(self._question)) and self._may_see(recalled):
            return self._render(recalled)
        hints = hinting.hints_shown(self._question) if self.study else 0
        return self._render(Asked(self._question, hints=hints, helped="again" in request.values))

    def reply(self) -> ResponseReturnValue:
        if self._question is None:
            if self.study:
                self._stored_study().mark(self.lesson, self.screen)
            return redirect(self._onward, 303)
        if "again" in request.values:
            return self.show()
        asked = self._answered(self._question)
        if asked.right and asked.given == self.screen.scripted:
            return redirect(self._onward, 303)
        return self._render(asked)

    @cached_property
    def _hands_on(self) -> handsview.HandsOn | None:
        work = self.screen.work
        return handsview.as_asked(work, address(self.lesson, self.study, self.screen)) if work else None

    @cached_property
    def _question(self) -> Question | None:
        if self._hands_on:
            return None if self._hands_on.open else self._hands_on.work.question
        return self.screen.ask(self.seed) if self.screen.ask else None

    @cached_property
    def _place(self) -> int:
        return self.lesson.screens.index(self.screen)

    @property
    def _onward(self) -> str:
        return address(self.lesson, self.study, next(iter(self.lesson.screens[self._place + 1 :]), None))

    def _may_see(self, recalled: Asked) -> bool:
        """A verdict is only for whoever gave that answer, and not for the next child at the tablet."""
        if self.study is None or not recalled.graded:
            return True
        return log.was_last_given(db(), identity.learner().id, recalled.question, recalled.given)

    def _stored_study(self) -> Study:
        return Study(db(), identity.stored_learner(), self.lesson.id)

    def _answered(self, question: Question) -> Asked:
        if self.study is None:
            return exercise.respond(question, lambda attempt: question.grade(attempt.given))

        def submit(attempt: log.Attempt) -> Feedback:
            return self._stored_study().answer(
                self.lesson, self.screen, question, inputs.submission_id(), attempt
            )

        asked = hinting.respond(question, submit)
        return replace(asked, helped=asked.helped or asked.steered)

    def _render(self, asked: Asked | None) -> str:
        lesson, screen, study = self.lesson, self.screen, self.study
        here = self._hands_on.address if self._hands_on else address(lesson, study, screen)
        # Only the address takes feedback, or a seed that is not one's own, through a change of language.
        query = asked.query if asked else {}
        if query or not (study and self.seed == study.seed):
            query |= {"seed": self.seed}
        return render_template(
            "lesson/screen.html",
            lesson=lesson,
            screen=screen,
            hue=hue_of(site().course, lesson.id),
            prose=with_terms(lesson, screen.rules, screen.html),
            asked=asked,
            may_go_on=asked and (asked.right or (asked.graded and screen.one_try)),
            place=self._place,
            seed=self.seed,
            back=address(lesson, study, lesson.screens[self._place - 1]) if self._place else "",
            hands_on=self._hands_on,
            here=here,
            same_page=here + ("&" if "?" in here else "?") + urlencode(query) if query else None,
            onward=self._onward,
            leave=url_for("home.home") if study else address(lesson, None, None),
            presenting=not study,
            own_rules=own_rules(),
            assigned_rules=study and study.assigned_rules,
            chart=_rolled(screen.experiment) if screen.experiment and asked and asked.graded else None,
        )


def _rolled(experiment: Experiment) -> charts.Chart:
    rng, made, rates = random.Random(), 0, []
    for trial in range(1, TRIALS + 1):
        made += try_for(experiment.rules, experiment.box, experiment.rolls, rng)
        if trial % TRIALS_PER_POINT == 0:
            rates.append(100 * made / trial)
    exact = 100 * best_chance(experiment.rules, experiment.box, experiment.rolls)
    description = say_count(
        "We just tried {tries:,} times, and it came {count} time. That is {rate:.1f} in 100.",
        "We just tried {tries:,} times, and it came {count} times. That is {rate:.1f} in 100.",
        made,
        tries=TRIALS,
        rate=rates[-1],
    )
    first, last = (
        say_count("{count:,} try", "{count:,} tries", count) for count in (TRIALS_PER_POINT, TRIALS)
    )
    target = (exact, say("exact: {rate:.1f}", rate=exact))
    return charts.line_chart(description, rates, (first, last), [target], span=(0,))
