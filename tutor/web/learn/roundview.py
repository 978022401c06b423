"""What the pages of a round show: where it has got to, and its summary."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from flask import url_for

from tutor.language import Text, say, say_as
from tutor.language.english import in_english
from tutor.practice import rounds as running
from tutor.practice.mastery import standing
from tutor.practice.rounds import Kind
from tutor.practice.skills import SKILLS, Recipe, Skill
from tutor.rules.dice import Dice
from tutor.store import memories, rounds
from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.rounds import Round


def way_out(round_: Round) -> str:
    return url_for("home.home" if round_.assignment_id else "rounds.hub")


@dataclass(frozen=True)
class Going:
    """A round that is under way, with question `number` on the page."""

    round: Round
    number: int

    @property
    def is_sprint(self) -> bool:
        return self.round.kind == Kind.SPRINT

    @property
    def done(self) -> int:
        return self.round.ms if self.is_sprint else self.round.answered

    @property
    def whole(self) -> int:
        return running.SPRINT_MS if self.is_sprint else self.round.length

    @property
    def ms_left(self) -> int:
        return running.SPRINT_MS - self.round.ms

    @property
    def seconds_left(self) -> int:
        return round(self.ms_left / 1000)

    @property
    def place(self) -> Text:
        """Nothing, in a round that may end early."""
        if self.round.kind not in (Kind.QUIZ, Kind.DAILY, Kind.SECOND_TRY):
            return ""
        return say("Question {number} of {length}", number=self.number + 1, length=self.round.length)

    @property
    def has_hints(self) -> bool:
        return self.round.kind not in (Kind.SPRINT, Kind.PLACEMENT)


@dataclass(frozen=True)
class Result:
    """One line of a summary."""

    answer: Answer
    dice: Dice
    numbers: Text
    """All that was shown besides the dice."""
    explanation: Text


@dataclass(frozen=True)
class Offer:
    """A button that begins another round."""

    label: Text
    fields: Mapping[str, object]


@dataclass(frozen=True)
class Summary:
    remark: Text
    skipped: Sequence[Text]
    """The skills that a placement round has passed."""
    mastered: Sequence[tuple[Text, Text]]
    """The name of each skill, and of its level."""
    offers: Sequence[Offer]
    results: Sequence[Result]


def _result(recipe: Recipe, answer: Answer) -> Result:
    question, (prompt, shown) = recipe.question, answer.wording
    # A later release may make a different question from the same recipe. The log has it as it was asked.
    as_logged = map(in_english, (question.shown, question.scene.in_words))
    if prompt != in_english(question.prompt) or shown not in as_logged:
        return Result(answer, (), answer.shown, "")
    numbers = replace(question, scene=replace(question.scene, dice=())).shown
    explanation = "" if answer.correct else question.grade(answer.given).explanation
    return Result(answer, question.scene.dice, numbers, explanation)


def _remark(db: Database, round_: Round) -> Text:
    if round_.kind == Kind.PLACEMENT:
        return say("Practice will start with the first steps.")
    if round_.kind == Kind.SECOND_TRY:
        return say("You had seen these answers. To master a level, try new questions.")
    if round_.kind == Kind.SPRINT and (best := rounds.best(db, round_.learner_id, round_.kind)):
        if round_.rights == best:
            return say("That is your best sprint so far!")
        return say("Your best so far is {best}.", best=best)
    if round_.rights < round_.answered or not round_.answered:
        return say("Every try helps it stick.")
    return say("You worked carefully all the way through.")


def _offers(round_: Round) -> list[Offer]:
    """The likeliest first."""
    practise = Offer(say("Practise"), {"kind": Kind.PRACTICE})
    if round_.kind == Kind.PLACEMENT:
        return [practise]
    offers = []
    if round_.rights < round_.answered:
        offers.append(Offer(say("Try the ones I missed"), {"missed": round_.id}))
    if round_.kind in (Kind.PRACTICE, Kind.SPRINT):
        offers.append(Offer(say_as("of questions", "Another round"), {"kind": round_.kind}))
    elif quiz := running.quiz_of(round_):
        fields = {"skill": quiz.skill, "level": quiz.level, "box": quiz.focus, "rules": quiz.rules}
        count = round_.length if round_.kind == Kind.QUIZ else ""
        offers.append(Offer(say("New questions"), fields | {"count": count}))
    elif round_.kind == Kind.SECOND_TRY:
        offers.append(practise)
    return offers


def summary(db: Database, round_: Round) -> Summary:
    results, known, now = running.results(db, round_), memories.of(db, round_.learner_id), time.time()
    asked: dict[tuple[Skill, int], None] = {
        (SKILLS[a.skill], a.level): None for _, a in results if a.skill in SKILLS
    }
    levels = [(skill, level, known.get(skill.item(level))) for skill, level in asked]
    passed = [skill.name for skill, _, memory in levels if memory and memory.placed]
    mastered = [(s.name, s.level_name(level)) for s, level, memory in levels if standing(memory, now).secure]
    return Summary(
        _remark(db, round_),
        passed if round_.kind == Kind.PLACEMENT else (),
        () if round_.kind in (Kind.PLACEMENT, Kind.SECOND_TRY) else mastered,
        _offers(round_),
        [_result(recipe, answer) for recipe, answer in results],
    )
