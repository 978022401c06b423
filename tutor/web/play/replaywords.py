"""What the review and the replay say of one move, and the figures that they set beside it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from tutor.coach.review import Decision
from tutor.coach.target_words import (
    assumption,
    chance_heading,
    chance_words,
    prize_of,
    race_verdict,
    shows_both,
    standing_sentence,
)
from tutor.coach.targets import Race
from tutor.coach.words import Tense, advice_sentence, choice_words, verdict_sentence
from tutor.course.lesson import Lesson
from tutor.language import Text, Words, say, say_as, sentences
from tutor.play.replay import Grade, grade_of
from tutor.rules.position import Choice

GRADE_NAMES = {
    Grade.BEST: say_as("grade of a move", "Best move"),
    Grade.FOR_POINTS: say_as("grade of a move", "Best for points"),
    Grade.FINE: say_as("grade of a move", "Fine"),
    Grade.TO_WIN: say_as("grade of a move", "For the win"),
    Grade.MISSED_CHANCE: say_as("grade of a move", "Missed chance"),
    Grade.MISTAKE: say_as("grade of a move", "Mistake"),
    Grade.UNKNOWN: say_as("grade of a move", "No dice"),
}
_ICONS_AND_MOODS = {
    Grade.BEST: ("star", "happy"),
    Grade.FOR_POINTS: ("star", "calm"),
    Grade.FINE: ("check", "calm"),
    Grade.TO_WIN: ("trophy", "wow"),
    Grade.MISSED_CHANCE: ("target", "thinking"),
    Grade.MISTAKE: ("hint", "thinking"),
}
_BEST_CHANCE_ROLES = (
    say_as("best move", "To win"),
    say_as("best move", "To tie"),
    say_as("best move", "For target"),
)


@dataclass(frozen=True)
class Verdict:
    grade: Grade
    name: Text
    icon: str
    mood: str
    move: Text
    reason: Text
    assumption: Text
    lesson: Lesson | None


@dataclass(frozen=True)
class Worth:
    """A row of moves that are compared."""

    choice: Choice
    role: Text
    move: Text
    expected: float
    top_average: bool
    chance: Text = ""
    chance_of: Text = ""
    top_chance: bool = False


def when(round_: int, roll: int) -> Words:
    """The score pad does not know the roll."""
    if roll:
        return say("Round {round}, roll {roll}", round=round_, roll=roll)
    return say("Round {round}", round=round_)


def _race(decision: Decision) -> Race | None:
    """A personal best that is long out of reach is not brought up at every move."""
    race = decision.race
    return None if race and race.alone and race.chase.is_lost else race


def graded(decision: Decision, lessons: Mapping[str, Lesson], tense: Tense, own: bool) -> Verdict:
    """Only the reader's `own` move may be told with "you"."""
    grade, race, advice, choice = grade_of(decision), _race(decision), decision.advice, decision.choice
    if race and race.chase.matters:
        # The table beside it has both chances, and a phone has no room to tell them twice.
        plain = grade is Grade.MISTAKE and not shows_both(race.chase)
        told = verdict_sentence(advice, choice, tense) if plain else race_verdict(race, choice, tense)
        reason = sentences(standing_sentence(race, tense) if own else None, told)
    else:
        # A good move has a short verdict, which leaves room for what the best move is for.
        why = advice_sentence(advice) if choice == advice.best else None
        why = advice_sentence(advice, tense) if grade is Grade.FINE and tense is Tense.PAST else why
        reason = sentences(verdict_sentence(advice, choice, tense), why)
    return Verdict(
        grade,
        GRADE_NAMES[grade],
        *_ICONS_AND_MOODS[grade],
        choice_words(advice.position, choice, tense),
        reason,
        assumption(race, own) if race else "",
        lessons[_lesson_for(race)] if race and grade is Grade.MISSED_CHANCE else None,
    )


def _lesson_for(race: Race) -> str:
    return "playing-safe" if race.chase.chance >= 0.5 else "taking-a-risk"


def advice_at(decision: Decision) -> Text:
    """The best move with its reason or, where the win calls for another, each with its own chance."""
    advice, race = decision.advice, decision.race
    if not race or not race.chase.differs:
        return advice_sentence(advice)
    chase, position = race.chase, advice.position
    return say(
        "{move} has the best chance: {chance}. {usual} is best for points, and its chance is {lesser}.",
        chance=chance_words(chase, chase.best),
        move=choice_words(position, chase.best),
        lesser=chance_words(chase, advice.best),
        usual=choice_words(position, advice.best),
    )


def worth_of(decision: Decision, choice: Choice, role: Text = "") -> Worth:
    advice, race = decision.advice, _race(decision)
    usual = (
        choice,
        role,
        choice_words(advice.position, choice),
        advice.expected[choice],
        advice.is_best(choice),
    )
    if not race:
        return Worth(*usual)
    chase = race.chase
    top = chase.matters and chase.has_best_chance(choice)
    return Worth(*usual, chance_words(chase, choice), chance_heading(race), top)


def best_choices(decision: Decision, most: int) -> list[Choice]:
    """In a race they go by their chance, and the best for the average is always among them."""
    advice, race = decision.advice, _race(decision)
    choices = list(race.chase.chances if race else advice.expected)[:most]
    return choices if advice.best in choices else [*choices[:-1], advice.best]


def compared(played: Decision, tried: Choice | None = None) -> list[Worth]:
    """The move tried, the move played, and the best where it is neither of them."""
    roles: dict[Choice, Text] = {tried: say("Your try")} if tried else {}
    roles[played.choice] = say_as("a move", "Played")
    roles |= _best_moves(played, roles)
    return [worth_of(played, choice, role) for choice, role in roles.items()]


def _best_moves(decision: Decision, shown: Collection[Choice]) -> dict[Choice, Text]:
    advice, race = decision.advice, _race(decision)
    both = race and shows_both(race.chase)
    found: dict[Choice, Text] = {}
    if race and race.chase.matters and not any(race.chase.has_best_chance(one) for one in shown):
        found[race.chase.best] = _BEST_CHANCE_ROLES[prize_of(race)] if both else say("Best")
    if not any(advice.is_best(one) for one in (*shown, *found)):
        found[advice.best] = say_as("best move", "For points") if both else say("Best")
    return found
