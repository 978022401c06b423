"""What the grid, the report and a pupil's page show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from flask import url_for

from tutor.classroom.own_sheets import Gap, Why
from tutor.classroom.reports import Grid, SkillReport
from tutor.classroom.slip_advice import advice_for
from tutor.classroom.small_groups import SharedSlip
from tutor.errors import Refusal
from tutor.language import Text, listed, say, sentences
from tutor.language.english import in_english
from tutor.practice import sources
from tutor.practice.mastery import Standing
from tutor.practice.skills import SKILLS
from tutor.questions import facts
from tutor.questions.slips import SLIP_LESSONS, Slip
from tutor.rules.dice import Dice, read_dice
from tutor.rules.rulesets import Rules
from tutor.store.answers import Answer
from tutor.store.learners import Learner


def _level_in_words(level: int, standing: Standing) -> Text:
    match standing:
        case Standing.STRUGGLING:
            return say("struggling, level {level}", level=level)
        case Standing.MASTERED:
            return say("mastered, level {level}", level=level)
        case Standing.FLUENT:
            return say("fluent, level {level}", level=level)
    return say("learning, level {level}", level=level)


@dataclass(frozen=True)
class Cell:
    levels: Mapping[int, Standing]
    standing: Standing
    spoken: str
    """For a screen reader."""


def cells(grid: Grid) -> dict[str, list[Cell]]:
    """By pupil."""

    def cell(report: SkillReport) -> Cell:
        spoken = "; ".join(str(_level_in_words(*level)) for level in report.levels.items())
        return Cell(report.levels, report.headline[0], spoken)

    return {pupil: list(map(cell, row)) for pupil, row in grid.rows.items()}


Named = list[tuple[Text, list[Text]]]
"""The name of each skill, with those of its levels unless it is all of them."""


@dataclass(frozen=True)
class Strengths:
    mastered: Named
    needs_help: Named


def strengths(row: Sequence[SkillReport]) -> Strengths:
    def named(levels: Sequence[list[int]]) -> Named:
        skills = ((report.skill, some) for report, some in zip(row, levels, strict=True) if some)
        return [
            (s.name, list(map(s.level_name, some)) if len(some) < len(s.levels) else []) for s, some in skills
        ]

    return Strengths(named([report.mastered for report in row]), named([report.needs_help for report in row]))


@dataclass(frozen=True)
class SlipCard:
    shared: SharedSlip
    dice: Dice
    """Of its example, where that showed nothing else."""
    advice: Text
    sheet: str
    """The address of its worksheet, if the class's rules have questions for it."""


def _dice_shown(answer: Answer) -> Dice:
    try:
        return read_dice(in_english(answer.shown))
    except Refusal:
        return ()


def slip_card(shared: SharedSlip, rules: Rules, class_id: int) -> SlipCard:
    habit = shared.habit
    levels = [str(strand.level) for strand in habit.strands(rules)]
    sheet = url_for(
        "printing.worksheet",
        slip=habit.slip,
        skill=levels,
        box=habit.boxes,
        rules=rules.key,
        for_class=class_id,
    )
    return SlipCard(shared, _dice_shown(shared.example), advice_for(habit.slip), sheet if levels else "")


def reason_for(gap: Gap) -> Text:
    """Why a pupil's own sheet asks this, for the teacher's key."""
    strand = gap.strand
    if strand.slip:
        return say("Slip: {slip}.", slip=SLIP_LESSONS[strand.slip][0])
    level = SKILLS[strand.level.skill].title(strand.level.number)
    match gap.why:
        case Why.FACTS:
            return say("Facts to learn: {facts}.", facts=listed(map(facts.written, strand.focus), "commas"))
        case Why.TRICKY:
            return say("Still tricky: “{level}”.", level=level)
        case Why.LEARNING:
            return say("Learning: “{level}”.", level=level)
        case Why.NEXT:
            return say("Ready for: “{level}”.", level=level)
        case Why.REVIEW:
            return say("To keep fresh: “{level}”.", level=level)
    return say("To start with: “{level}”.", level=level)


def notes_on(answer: Answer) -> Text:
    slip = SLIP_LESSONS[Slip(answer.mistake)][0] if answer.mistake in SLIP_LESSONS else None
    return sentences(
        # Translators: the name of a slip, ended as a sentence.
        say("{slip}.", slip=slip) if slip else None,
        say("With help.") if answer.hints else None,
        None
        if sources.counts(answer.source)
        else say("Not counted: the lesson’s rules are not the pupil’s."),
    )


@dataclass(frozen=True)
class PupilForm:
    name: str
    class_id: str
    no_timers: bool
    read_aloud: bool
    language: str

    @classmethod
    def of(cls, pupil: Learner, refused: Mapping[str, str]) -> "PupilForm":
        """A refused form shows again what was sent."""
        if "name" in refused:
            ticks = "no-timers" in refused, "aloud" in refused
            return cls(refused["name"], refused.get("class", ""), *ticks, refused.get("language", ""))
        return cls(pupil.name, str(pupil.class_id), pupil.no_timers, pupil.read_aloud, pupil.language)
