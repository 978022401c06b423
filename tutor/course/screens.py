"""What a lesson becomes: screens, each with one idea and at most one thing to do."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tutor.course.hands_on.work import Work
from tutor.language import Text, say
from tutor.questions.question import Question, Scene
from tutor.questions.working import Working
from tutor.rules.boxes import Box
from tutor.rules.rulesets import DEFAULT_RULES, Rules

NEXT = say("Next")


@dataclass(frozen=True)
class Experiment:
    """A thousand turns that try for a box, rolled after the learner has guessed."""

    rules: Rules
    box: Box
    rolls: int


@dataclass(frozen=True)
class Screen:
    key: str = ""
    """Its place in a link. Progress is matched by this or by the fingerprint, so either may change."""
    fingerprint: str = ""
    heading: Text = ""
    rules: Rules = DEFAULT_RULES
    """Its lesson's, unless its block names others."""
    html: Text = ""
    caption: Text = ""
    scene: Scene = field(default_factory=Scene)
    working: Working | None = None
    work: Work | None = None
    """To be done by hand before `ask`, which is its total."""
    ask: Callable[[str], Question] | None = None
    """Takes a seed, so that a quiz gives each learner different dice."""
    after: Text = ""
    """Said after a right answer."""
    one_try: bool = False
    scripted: str = ""
    """The answer that a scenario's story makes, which leads straight on."""
    go: Text = NEXT
    experiment: Experiment | None = None
    cheer: bool = False
