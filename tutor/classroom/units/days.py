"""A teaching unit as a value: its days, and what the teacher and the pupils do in each."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.classroom.tasks import Task, Work
from tutor.course.pictures import USUAL_PICTURE
from tutor.language import Text
from tutor.language.languages import ENGLISH
from tutor.questions.slips import Slip
from tutor.rules.dice import Dice
from tutor.rules.rulesets import Rules, read_rules
from tutor.store.items import Level

SHORT_GAME = "short"
"""The target of a game's task. That of a whole game is empty."""


class Stage(StrEnum):
    """The timed parts of a day. A class does `TABLETS` or `PAPER`, which take the same minutes."""

    WARM_UP = "warm-up"
    TEACH = "teach"
    TABLETS = "tablets"
    PAPER = "paper"
    EXIT_TICKET = "exit-ticket"


class Tool(StrEnum):
    """What one button starts."""

    NUMBER_TALK = "number-talk"
    VOTE = "vote"
    CLASS_GAME = "class-game"
    PRESENT = "present"
    LIVE_QUIZ = "live-quiz"
    SAME_DICE = "same-dice"
    PAIRS = "pairs"
    WORKSHEET = "worksheet"
    SCORE_CARDS = "score-cards"
    TOURNAMENT_SHEET = "tournament-sheet"
    CHECK_BEFORE = "check-before"
    CHECK_AFTER = "check-after"


@dataclass(frozen=True)
class Action:
    tool: Tool
    levels: tuple[Level, ...] = ()
    """Of a number talk, a live quiz or a worksheet."""
    lesson: str = ""
    dice: Dice = ()
    """The first hand of a number talk or a vote."""
    count: int = 0
    """Hands or questions. 0 is the tool's usual number."""
    short: bool = False
    """A game of the upper section only."""


@dataclass(frozen=True)
class Step:
    stage: Stage
    minutes: int
    html: Text
    """What to say, ask and do."""
    actions: tuple[Action, ...] = ()
    title: Text = ""
    """Its own, such as the name of a game."""
    id: str = ""
    """Its stage's, and `teach-2` for a second of that stage."""


@dataclass(frozen=True)
class Day:
    id: str
    """Stored with a class's calendar, so it outlives a change of title or place."""
    title: Text
    aim: Text
    steps: tuple[Step, ...]
    slips: tuple[Slip, ...]
    slips_html: Text
    support_html: Text
    stretch_html: Text
    tasks: tuple[Task, ...]
    """What is set on the pupils' tablets, before the exit ticket."""
    exit_ticket: Task
    home_html: Text
    """A few words for the family, at the top of the sheet to take home."""
    home_levels: tuple[Level, ...]
    week: Text = ""
    """The title of its week."""
    needs: Text = ""
    picture: str = USUAL_PICTURE

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps if step.stage is not Stage.PAPER)


@dataclass(frozen=True)
class TeachingUnit:
    id: str
    title: Text
    about_html: Text
    rules: Rules
    check: tuple[Level, ...]
    """What the matched checks before and after the unit ask: one question for each entry."""
    days: tuple[Day, ...]
    language: str = ENGLISH.code
    """The one that it is written in."""

    @property
    def lesson_ids(self) -> set[str]:
        presented = {action.lesson for day in self.days for step in day.steps for action in step.actions}
        assigned = {task.target for day in self.days for task in day.tasks if task.kind is Work.LESSON}
        return (presented | assigned) - {""}

    def rules_for(self, task: Task) -> Rules:
        short = (task.kind, task.target) == (Work.GAME, SHORT_GAME)
        return read_rules(f"{self.rules.id}.upper-only") if short else self.rules
