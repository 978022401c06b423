"""The questions of a worksheet. What it asks about, its rules and its number settle every one of them."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from string import ascii_uppercase

from tutor.classroom.strands import Deck, Strand, slipped_answer
from tutor.language import Text, listed
from tutor.practice.drawing import is_telling
from tutor.practice.skills import SKILLS, quiz_recipes
from tutor.questions.question import Question
from tutor.questions.slips import SLIP_LESSONS, Slip
from tutor.rules.rulesets import Rules
from tutor.store.items import Level
from tutor.web.learn import paper_sizes

MAX_VERSIONS, MAX_LEVELS = 12, 6
NEW_SERIES = "N"
"""Starts a sheet's number. With digits alone, a sheet begins as the first release printed it."""
EXAMPLE_TRIES = 12


@dataclass(frozen=True)
class Sheet:
    number: str
    """Printed on the sheet and on its key, as N417B."""
    rules: Rules
    questions: Sequence[Question]
    example: Question | None = None
    slip: Slip | None = None
    """The one that its questions were chosen to bring out."""

    @property
    def levels(self) -> list[Level]:
        return list(dict.fromkeys(Level(q.skill, q.level) for q in self.questions if q.skill in SKILLS))

    @property
    def topic(self) -> Text:
        if len(self.levels) == 1:
            return SKILLS[self.levels[0].skill].title(self.levels[0].number)
        return listed((SKILLS[name].name for name in dict.fromkeys(i.skill for i in self.levels)), "commas")

    @property
    def standards(self) -> list[str]:
        return sorted({SKILLS[level.skill].standard_at(level.number) for level in self.levels} - {""})

    @property
    def columns(self) -> int:
        """A ticket of three goes in one row, to save paper."""
        return 3 if len(self.questions) == 3 else paper_sizes.columns(self.questions)

    @property
    def per_side(self) -> int:
        """How many copies of it, as a ticket, fit on one side."""
        one = paper_sizes.HEADING + paper_sizes.height(self.questions, working=False, across=self.columns)
        return max(1, int(paper_sizes.SIDE // one))

    @property
    def slip_name(self) -> Text:
        return SLIP_LESSONS[self.slip][0] if self.slip else ""

    def trap(self, question: Question) -> Text:
        """For the key: the answer that its slip would give, if any."""
        given = self.slip and slipped_answer(question, self.slip)
        return question.grade(given).said if given else ""


def _strands(topics: Sequence[Level | Strand]) -> list[Strand]:
    return [topic if isinstance(topic, Strand) else Strand(topic) for topic in dict.fromkeys(topics)]


def _in_order(dealt: Sequence[tuple[int, Question]]) -> list[Question]:
    """Each strand's questions stay together, and the score cards come last."""
    bulks = {place: paper_sizes.bulk(question) for place, question in dict(dealt).items()}
    return [question for _, question in sorted(dealt, key=lambda pair: (bulks[pair[0]], pair[0]))]


def _example(deck: Deck, strand: Strand) -> Question | None:
    """One that shows a method, and gives away no answer on the sheet. Whole cards leave no room for one."""
    trial = Deck(deck.rules, deck.seed).questions(strand, "example")
    for question in islice(trial, EXAMPLE_TRIES):
        if not question.form.typed or paper_sizes.bulk(question) > 1 or strand.level == Level("pips", 1):
            return None
        if is_telling(question) and not deck.last_dealt(question):
            return deck.note(question)
    return None


def _filled(strands: Sequence[Strand], deck: Deck, number: str, room: float, first: list[Question]) -> Sheet:
    """Each strand has a question, whatever the room. Then they take turns until the last whole row."""
    streams = deque((place, deck.questions(strand, str(place))) for place, strand in enumerate(strands))
    dealt = [(0, question) for question in first] or [(place, next(stream)) for place, stream in streams]
    # A fact to learn is for the pupil to work, but a slip is best shown in the box where it is made.
    least, example = len(dealt), _example(deck, strands[0] if strands[0].slip else Strand(strands[0].level))
    if example and paper_sizes.height(_in_order(dealt), working=False) + paper_sizes.example(example) <= room:
        room -= paper_sizes.example(example)
    else:
        example = None
    while streams:
        place, stream = streams.popleft()
        more = [*dealt, (place, next(stream))]
        if paper_sizes.height(_in_order(more)) <= room:
            dealt = more
            streams.append((place, stream))
    whole_rows = len(dealt) - len(dealt) % paper_sizes.columns(_in_order(dealt))
    return Sheet(number, deck.rules, _in_order(dealt[: max(least, whole_rows)]), example, strands[0].slip)


def sheet(
    levels: Sequence[Level | Strand], rules: Rules, seed: str, *, number: str = "", note: str = ""
) -> Sheet:
    """One full side. Room is left at the top for the HTML in `note`."""
    room = paper_sizes.SIDE - paper_sizes.HEADING - paper_sizes.note(note)
    return _filled(_strands(levels), Deck(rules.plain, seed), number, room, [])


def ticket(levels: Sequence[Level], rules: Rules, seed: str, count: int, *, number: str = "") -> Sheet:
    """Just `count` questions, from each level in turn."""
    deck = Deck(rules.plain, seed)
    streams = [deck.questions(strand, str(place)) for place, strand in enumerate(_strands(levels))]
    questions = [next(stream) for stream in islice(cycle(streams), count)]
    return Sheet(number, rules.plain, questions)


def _as_first_printed(level: Level, rules: Rules, seed: str) -> list[Question]:
    """Sheets that are on paper somewhere must still match their keys, so this never changes."""

    def questions(count: int) -> list[Question]:
        return [r.question for r in quiz_recipes(SKILLS[level.skill], level.number, rules.key, seed, count)]

    (first,) = questions(1)
    if (first.scene.sheets and not first.scene.boxes) or len(first.options) > 2:
        return questions(4)
    return questions(6 if first.scene.sheets else 10 if first.options else 12)


def versions(strands: Sequence[Strand], rules: Rules, number: str, copies: int) -> list[Sheet]:
    was_printed = number.isdecimal() and list(strands) == [Strand(strands[0].level)]

    def version(place: int) -> Sheet:
        seed, name = f"{number}v{place}", number + ascii_uppercase[place]
        first = _as_first_printed(strands[0].level, rules, seed) if was_printed else []
        room = paper_sizes.SIDE - paper_sizes.HEADING
        return _filled(strands, Deck(rules, seed, first), name, room, first)

    return [version(place) for place in range(copies)]
