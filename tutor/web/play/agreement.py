"""What the table sees once everyone has worked a sum out: each answer, and whether they agree."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from tutor.language import Text, say
from tutor.questions.question import Feedback, Question
from tutor.web.learn.exercise import Asked


@dataclass(frozen=True)
class Agreement:
    asked: Asked
    """An answer from this screen. A wrong one comes first, since it brings the working."""
    said: dict[int, Feedback]
    """By place."""

    @property
    def all_right(self) -> bool:
        return all(one.right for one in self.said.values())

    @property
    def title(self) -> Text:
        """Empty if every check was skipped."""
        if len(self.said) < 2:
            return ""
        if self.all_right:
            return say("You agree, and it’s right!")
        if len({str(one.said) for one in self.said.values()}) == 1:
            return say("You agree, but look again.")
        return say("Different answers!")


def agreement_on(
    question: Question, given: Mapping[int, str | None], here: Collection[int]
) -> Agreement | None:
    """None if nobody at the places `here` answered."""
    answers = {place: answer for place, answer in given.items() if answer is not None}
    said = {place: question.grade(answer) for place, answer in answers.items()}
    shown = min((place for place in said if place in here), key=lambda place: said[place].right, default=None)
    if shown is None:
        return None
    return Agreement(Asked(question, said[shown], given=answers[shown], picked=(answers[shown],)), said)
