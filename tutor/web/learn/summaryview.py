"""The end of a round: what got better, what that won, and what to do next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from tutor.language import Text, listed, say, say_as, say_count
from tutor.language.english import in_english
from tutor.practice import growth, puzzles
from tutor.practice import rounds as running
from tutor.practice.chooser import Memories
from tutor.practice.growth import Gains, Placing
from tutor.practice.rounds import Kind
from tutor.practice.skills import LADDER, PUZZLE, SKILLS, Recipe, Skill
from tutor.rules.boxes import Box
from tutor.rules.dice import Dice
from tutor.rules.rulesets import read_rules
from tutor.rules.words import box_name
from tutor.store import rounds
from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.rounds import Round

NOTABLE_RUN = 3
NAMED_SKILLS = 2
RUNGS_SHOWN, RUNGS_AHEAD = 6, 2


@dataclass(frozen=True)
class Result:
    """One line in the list of answers."""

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
class Praise:
    heading: Text
    line: Text


@dataclass(frozen=True)
class Summary:
    praise: Praise
    gains: Gains
    placing: Placing | None
    onward: Offer | None
    fix: Offer | None
    results: Sequence[Result]
    puzzled: puzzles.Outcome | None

    @property
    def rungs(self) -> Sequence[Skill]:
        """The part of the ladder around where the learner starts, from the top down."""
        start = self.placing and self.placing.start
        here = LADDER.index(start) if start else len(LADDER)
        return LADDER[: here + 1 + RUNGS_AHEAD][::-1][:RUNGS_SHOWN]


def _result(recipe: Recipe, answer: Answer) -> Result:
    question, (prompt, shown) = recipe.question, answer.wording
    # A later release may make a different question from the same recipe. The log has it as it was asked.
    as_logged = map(in_english, (question.shown, question.scene.in_words))
    if prompt != in_english(question.prompt) or shown not in as_logged:
        return Result(answer, (), answer.shown, "")
    numbers = replace(question, scene=replace(question.scene, dice=())).shown
    explanation = "" if answer.correct else question.grade(answer.given).explanation
    return Result(answer, question.scene.dice, numbers, explanation)


def _for_placing(placing: Placing) -> Praise:
    if not placing.start:
        return Praise(say("Top of the ladder!"), say("Practice will keep it all fresh."))
    heading = say("You start at “{skill}”", skill=placing.start.name)
    if not placing.passed:
        return Praise(heading, say("We will climb one step at a time."))
    return Praise(
        heading, say_count("You skip {count} step!", "You skip {count} steps!", len(placing.passed))
    )


def _for_gains(round_: Round, gains: Gains) -> Praise | None:
    if gains.dice:
        skills = listed(say("“{name}”", name=SKILLS[dice.skill].name) for dice in gains.dice)
        heading = say("You won the {name} dice!", name=listed(dice.name for dice in gains.dice))
        return Praise(heading, say("You mastered {skills}.", skills=skills))
    if gains.stars:
        heading = say_count("{count} new star!", "{count} new stars!", gains.stars)
        skills = listed(say("“{name}”", name=climb.skill.name) for climb in gains.climbs[:NAMED_SKILLS])
        return Praise(heading, say("You got better at {skills}.", skills=skills))
    if gains.boxes:
        boxes = listed(box_name(read_rules(round_.rules), Box(box)) for box in gains.boxes)
        return Praise(say("Well done!"), say("You mastered {boxes}.", boxes=boxes))
    return None


def _for_puzzles(outcome: puzzles.Outcome | None) -> Praise | None:
    if not outcome or not outcome.won:
        return None
    if outcome.standing.is_complete:
        return Praise(say("You beat the top level!"), say("These puzzles never run out. Come back any time."))
    heading = say("Up to level {level}!", level=outcome.standing.level)
    return Praise(heading, say("The next puzzles are closer calls."))


def _for_sprint(db: Database, round_: Round) -> Praise | None:
    best = rounds.best(db, round_.learner_id, round_.kind) if round_.kind == Kind.SPRINT else None
    if not best:
        return None
    if round_.rights == best:
        return Praise(say("Your best!"), say("No sprint of yours has more right."))
    return Praise(say("Sprint done!"), say("Your best so far is {best}.", best=best))


def _for_effort(round_: Round, answers: Sequence[Answer]) -> Praise:
    """Something true, however the round went."""
    if not answers:
        return Praise(say("Ready when you are"), say("There were no answers this time."))
    if round_.kind == Kind.SECOND_TRY and round_.rights:
        heading = say_count("You fixed {count} slip!", "You fixed {count} slips!", round_.rights)
        return Praise(heading, say("You had seen these answers. New questions win stars."))
    if round_.rights == round_.answered:
        return Praise(say("Every one right!"), say("You made no slips at all."))
    runs = [len(list(run)) for right, run in groupby(bool(answer.correct) for answer in answers) if right]
    if max(runs, default=0) >= NOTABLE_RUN:
        line = say_count("You got {count} right in a row.", "You got {count} right in a row.", max(runs))
        return Praise(say("Good work!"), line)
    if len(runs) > bool(answers[0].correct):
        return Praise(say("You bounced back!"), say("After a slip, you got one right."))
    return Praise(say("You kept going!"), say("That was tricky. Slips show what to practise next."))


def _onward(round_: Round, gains: Gains) -> Offer | None:
    if round_.kind in (Kind.PRACTICE, Kind.SPRINT):
        return Offer(say_as("of questions", "Another round"), {"kind": round_.kind})
    if theme := running.theme_of(round_):
        return Offer(say("More puzzles"), {"skill": PUZZLE, "theme": theme.id})
    if quiz := running.quiz_of(round_):
        fields = {"skill": quiz.skill, "level": quiz.level, "box": quiz.focus, "rules": quiz.rules}
        climb = next((climb for climb in gains.climbs if climb.skill.id == quiz.skill), None)
        if climb and climb.after < len(climb.skill.levels):
            return Offer(say("Next level"), fields | {"level": climb.after + 1})
        count = round_.length if round_.kind == Kind.QUIZ else ""
        return Offer(say("New questions"), fields | {"count": count})
    if round_.kind in (Kind.PLACEMENT, Kind.SECOND_TRY):
        return Offer(say("Practise"), {"kind": Kind.PRACTICE})
    return None


def _fix(round_: Round) -> Offer | None:
    slips = round_.answered - round_.rights
    if not slips or round_.kind == Kind.PLACEMENT:
        return None
    return Offer(say_count("Fix my {count} slip", "Fix my {count} slips", slips), {"missed": round_.id})


def summary(db: Database, round_: Round, known: Memories) -> Summary:
    results, gains = running.results(db, round_), growth.gains_in(db, round_, known)
    answers = [answer for _, answer in results]
    placing = growth.placing(answers) if round_.kind == Kind.PLACEMENT else None
    theme = running.theme_of(round_)
    puzzled = puzzles.outcome(db, round_, theme) if theme else None
    praise = (
        _for_placing(placing)
        if placing
        else _for_puzzles(puzzled)
        or _for_gains(round_, gains)
        or _for_sprint(db, round_)
        or _for_effort(round_, answers)
    )
    lines = [_result(recipe, answer) for recipe, answer in results]
    return Summary(praise, gains, placing, _onward(round_, gains), _fix(round_), lines, puzzled)
