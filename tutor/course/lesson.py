"""A lesson: its front matter at once, and its screens when they are first needed."""

import hashlib
from collections import Counter
from dataclasses import replace
from functools import cached_property, lru_cache

from tutor.course.blocks import BLOCKS, context_of
from tutor.course.fields import Fields, one_of
from tutor.course.pictures import USUAL_PICTURE, read_picture
from tutor.course.prose import to_html
from tutor.course.screens import Screen
from tutor.course.setups import lesson_rules
from tutor.course.source import Fault, Step, at_line, slug, split, take_id
from tutor.course.values import Context
from tutor.course.variants import block_under, read_follows, step_under
from tutor.course.wording import COPY_OF, as_written, book_of, lesson_book
from tutor.errors import Refusal, quoted
from tutor.language import Text, say
from tutor.names import MAX_NAME_LENGTH, tidy
from tutor.rules.card import Card
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS, Rules
from tutor.rules.words import rules_name

FRONT_FIELDS = (
    "title",
    "label",
    "picture",
    "summary",
    "rules",
    "follows",
    "layout",
    "then",
    "id",
    "language",
    COPY_OF,
)
MAX_HOUSE_RULES_PAGE = 4_000
"""Such a page is checked under every combination of them."""

_split = lru_cache(maxsize=8)(split)
"""The variants of a lesson share its steps."""


def read_title(text: str) -> str:
    title = tidy(text)
    if not title:
        raise Refusal(say("Type a title first."))
    if len(title) > MAX_NAME_LENGTH:
        raise Refusal(
            say(
                "A title can have {most} letters at most, and this has {length}.",
                most=MAX_NAME_LENGTH,
                length=len(title),
            )
        )
    return title


def _claim_key(step: Step, claimed: dict[str, Step]) -> None:
    """Steps without ids may share a heading, and are then told apart by their order."""
    first = claimed.setdefault(step.key, step)
    if first is not step and (first.id or step.id):
        raise Fault(
            step.line,
            say(
                "The step on line {line} already has the id “{id}”. Give this one another.",
                line=first.line,
                id=step.key,
            ),
        )


def _block_text(step: Step) -> str:
    """Without ids, so that adding one keeps the fingerprint."""
    lines = (take_id(line)[0] for block in step.blocks for line in (block.kind, *block.lines))
    return " ".join(" ".join(lines).split())


class Lesson:
    """A lesson under one rule set: its own, unless `rules` is given. `under` gives it under another.

    Only one that is `in_file` has translations of its own. One object serves the readers of every language.
    """

    def __init__(
        self, lesson_id: str, text: str, unit: Text = "", rules: Rules | None = None, in_file: bool = False
    ) -> None:
        self.text, self.unit = text, unit
        front, self._steps = _split(text)
        fields = Fields.of(block_under(DEFAULT_RULES, front)).allow(FRONT_FIELDS)
        self.id = fields.get("id", slug, lesson_id)
        self._in_file = in_file
        self.book = book_of(fields, lesson_book, self.id if in_file else "")
        self.is_page = fields.get("layout", one_of("steps", "page"), "steps") == "page"
        self.follows: list[Rules] = fields.get("follows", read_follows, [])
        self._follows_house_rules = any(followed.house for followed in self.follows)
        if self._follows_house_rules and not (self.is_page and len(text) <= MAX_HOUSE_RULES_PAGE):
            raise Fault(
                fields.line_of("follows"),
                say(
                    "To follow house rules, a lesson needs “layout: page”, and {most:,} characters at most.",
                    most=MAX_HOUSE_RULES_PAGE,
                ),
            )
        self.rules = rules or fields.get("rules", lesson_rules, DEFAULT_RULES)
        self._variants = {self.rules: self}

        fields = Fields.of(block_under(self.rules, front)).allow(FRONT_FIELDS)
        self.title = self.book.title(title := fields.need("title", read_title))
        self.label = self.book.title(fields.get("label", read_title, title))
        """A shorter title, for the path."""
        self.picture = fields.get("picture", read_picture, USUAL_PICTURE)
        self.summary = self.book.words(fields.get("summary", str, ""))
        self.offers_game = fields.get("then", one_of("next", "play"), "next") == "play"

    def under(self, wanted: Rules) -> "Lesson":
        """Under these rules if it follows them, else without their house rules, else as it is."""
        rules = next((r for r in (wanted, RULE_SETS[wanted.id]) if r in self.follows), self.rules)
        if rules not in self._variants:
            variant = Lesson(self.id, self.text, self.unit, rules, self._in_file)
            variant.id = self.id
            self._variants[rules] = variant
        return self._variants[rules]

    @cached_property
    def _built(self) -> tuple[list[Screen], list[Fault]]:
        screens: list[Screen] = []
        faults: list[Fault] = []
        used = Counter[str]()
        claimed: dict[str, Step] = {}

        def unique(name: str) -> str:
            used[name] += 1
            return f"{name}.{used[name]}" if used[name] > 1 else name

        for written in self._steps:
            try:
                step = step_under(self.rules, written)
                if step is None:
                    continue
                _claim_key(step, claimed)
                for screen in self._screens_of(step):
                    screens.append(
                        replace(screen, key=unique(screen.key), fingerprint=unique(screen.fingerprint))
                    )
            except Fault as fault:
                faults.append(fault)
        if not (screens or faults):
            faults.append(Fault(self._steps[0].line, say("Every step is left out. At least one must stay.")))
        return screens, faults

    @property
    def screens(self) -> list[Screen]:
        return self._built[0]

    @cached_property
    def faults(self) -> list[Fault]:
        """The first fault of each broken step, under its own rules and under all that it follows."""
        found = {fault.line: fault for fault in self._built[1]}
        for rules in self.follows:
            try:
                faults = self.under(rules)._built[1]
            except Fault as in_front_matter:
                faults = [in_front_matter]
            for fault in faults:
                words = say("Under {rules}: {fault}", rules=rules_name(rules), fault=fault.words)
                found.setdefault(fault.line, Fault(fault.line, words))
        return [found[line] for line in sorted(found)]

    def _screens_of(self, step: Step) -> list[Screen]:
        context = Context(Card(self.rules), quick=self._follows_house_rules, book=self.book)
        screens = [Screen()]
        if step.blocks and self._follows_house_rules:
            raise Fault(step.blocks[0].line, say("A page that follows house rules cannot hold a block."))
        if len(step.blocks) > 1:
            raise Fault(
                step.blocks[1].line, say("A step holds one block. Start a new step above this one with ##.")
            )
        for block in step.blocks:
            if block.kind not in BLOCKS:
                raise Fault(
                    block.line,
                    say(
                        "There is no block {name}. Use {names}.",
                        name=quoted(block.kind),
                        names=", ".join(BLOCKS),
                    ),
                )
            with at_line(block.line):
                fields = Fields.of(block).allow(BLOCKS[block.kind].fields)
                context = context_of(block.kind, fields, self.rules, self.book)
                screens = BLOCKS[block.kind].screens(fields, context)
            if self.is_page and (len(screens) > 1 or screens[0].ask):
                raise Fault(
                    block.line, say("A lesson with “layout: page” can show things, but not ask them.")
                )
        html = to_html(step, context)
        content = _block_text(step) or as_written(html)
        return [
            replace(
                screen,
                key=step.key,
                fingerprint=hashlib.sha256(f"{number} {content}".encode(errors="replace")).hexdigest()[:12],
                heading=self.book.words(step.heading),
                rules=context.rules,
                html="" if number else html,
            )
            for number, screen in enumerate(screens)
        ]

    def screen_at(self, key: str) -> Screen | None:
        return next((screen for screen in self.screens if screen.key == key), None)

    def first_not_done(self, done: set[str]) -> Screen | None:
        return next((screen for screen in self.screens if not {screen.key, screen.fingerprint} & done), None)


_draft = lru_cache(maxsize=4)(Lesson)
"""A save examines its text, and so does the page that follows."""


def examine(text: str, rules: Rules = DEFAULT_RULES) -> tuple[list[Screen], list[Fault]]:
    """The screens that work, under these rules if it follows them, and the faults of the rest."""
    try:
        lesson = _draft("", text)
    except Fault as fault:
        return [], [fault]
    return (lesson if lesson.faults else lesson.under(rules)).screens, lesson.faults
