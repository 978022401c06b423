"""What the grid, the report and a pupil's page show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tutor.classroom.reports import Grid, SkillReport
from tutor.language import Text, say, sentences
from tutor.practice import sources
from tutor.practice.mastery import Standing
from tutor.questions.slips import SLIP_LESSONS, Slip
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

    @classmethod
    def of(cls, pupil: Learner, refused: Mapping[str, str]) -> "PupilForm":
        """A refused form shows again what was sent."""
        if "name" in refused:
            return cls(refused["name"], refused.get("class", ""), "no-timers" in refused, "aloud" in refused)
        return cls(pupil.name, str(pupil.class_id), pupil.no_timers, pupil.read_aloud)
