"""What every hands-on block is: a value that takes moves, says where they have led, and ends in a sum."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from tutor.errors import Refusal
from tutor.language import Text, say, sentences
from tutor.questions.forms import number_question
from tutor.questions.question import Feedback, Hint, Question, Scene, Verdict
from tutor.questions.slips import WrongAnswer, dice_slips
from tutor.rules.dice import Dice, Places

NO_SUCH_MOVE = say("That move cannot be made here.")


class Nudge(NamedTuple):
    move: int
    words: Text


@dataclass(frozen=True, kw_only=True)
class Work(ABC):
    kind: ClassVar[str]

    dice: Dice = ()
    moves: tuple[int, ...] = ()
    """Those that still stand, so that leaving off the last one undoes it."""
    prompt: Text = ""
    """The author's wording of the last question."""
    guided: bool = False
    """The next move is always marked, and a wrong total only gets another try."""

    @property
    @abstractmethod
    def task(self) -> Text:
        """What to do with your hands."""

    @property
    @abstractmethod
    def done(self) -> bool:
        """Only the total is left."""

    @property
    @abstractmethod
    def news(self) -> Text:
        """Where the moves so far have led. There must be at least one."""

    @property
    @abstractmethod
    def advice(self) -> Nudge:
        """A move that leads on, until the work is done."""

    @property
    @abstractmethod
    def sum_left(self) -> str:
        """The sum that finished work comes down to, such as `10 + 3`."""

    @property
    @abstractmethod
    def tip(self) -> Text:
        """How to do that sum, without its result."""

    @abstractmethod
    def _after(self, move: int) -> Self: ...

    @property
    def counted(self) -> Dice:
        return self.dice

    @property
    def total(self) -> int:
        return sum(self.counted)

    @property
    def usual_prompt(self) -> Text:
        return say("What do these dice add up to?")

    @property
    def explanation(self) -> Text:
        return say("Together they make {sum}.", sum=self._solved(self.sum_left))

    @property
    def slips(self) -> list[WrongAnswer]:
        return dice_slips(self.counted)

    def _solved(self, sum_: str) -> str:
        return f"{sum_} = {self.total}"

    def after(self, move: int) -> Self:
        """Refuses a move that cannot help, and says why."""
        if self.done:
            raise Refusal(NO_SUCH_MOVE)
        return self._after(move)

    def finished(self) -> Self:
        work = self
        while not work.done:
            work = work.after(work.advice.move)
        return work

    @property
    def question(self) -> Question:
        """Of finished work. It is explained in the way that the learner took."""
        question = number_question(
            self.prompt or self.usual_prompt,
            self.total,
            self.explanation,
            Scene(dice=self.dice),
            # A guided total gets no verdict, so only a last hint can free someone who is stuck.
            (Hint(self.tip), Hint(self.explanation)) if self.guided else (Hint(self.tip),),
            slips=(self.slips,),
        )

        def gently(text: str) -> Feedback:
            feedback = question.judge(text)
            words = sentences(say("It is not {number}.", number=feedback.said), self.tip)
            return feedback if feedback.right else Feedback(Verdict.ALLOWED, words, feedback.said)

        return replace(question, judge=gently) if self.guided else question


class DiceWork(Work):
    """Each move takes a die, by its place in the row."""

    @property
    def loose(self) -> Places:
        return tuple(place for place in range(len(self.dice)) if place not in self.moves)

    def faces(self, places: Places) -> Dice:
        return tuple(self.dice[place] for place in places)


def written(terms: Sequence[int]) -> str:
    return " + ".join(map(str, terms))


def counting_on(terms: Sequence[int]) -> Text:
    first, *others = terms
    if len(others) == 1:
        return say("Start at {start}, and add {number}.", start=first, number=others[0])
    return say("Start at {start}, and add the others one at a time.", start=first)
