"""A lesson: its front matter at once, and its screens when they are first needed."""

import hashlib
from collections import Counter
from dataclasses import replace
from functools import cached_property

from tutor.course.blocks import BLOCKS, context_of
from tutor.course.fields import Fields, one_of
from tutor.course.prose import slug, to_html
from tutor.course.screens import Screen
from tutor.course.setups import lesson_rules
from tutor.course.source import Fault, Step, at_line, split
from tutor.course.values import Context
from tutor.errors import quoted
from tutor.names import read_name
from tutor.rules.card import Card
from tutor.rules.rulesets import DEFAULT_RULES


class Lesson:
    def __init__(self, lesson_id: str, text: str, unit: str = "") -> None:
        front, self._steps = split(text)
        fields = Fields.of(front).allow(("title", "summary", "rules", "layout", "then", "id"))
        self.id = fields.get("id", slug, lesson_id)
        self.text, self.unit = text, unit
        self.title = fields.need("title", lambda title: read_name(title, "title"))
        self.summary = fields.get("summary", str, "")
        self.rules = fields.get("rules", lesson_rules, DEFAULT_RULES)
        self.is_page = fields.get("layout", one_of("steps", "page"), "steps") == "page"
        self.offers_game = fields.get("then", one_of("next", "play"), "next") == "play"

    @cached_property
    def _built(self) -> tuple[list[Screen], list[Fault]]:
        screens: list[Screen] = []
        faults: list[Fault] = []
        used = Counter[str]()

        def unique(name: str) -> str:
            used[name] += 1
            return f"{name}.{used[name]}" if used[name] > 1 else name

        for step in self._steps:
            try:
                for screen in self._screens_of(step):
                    screens.append(
                        replace(screen, key=unique(screen.key), fingerprint=unique(screen.fingerprint))
                    )
            except Fault as fault:
                faults.append(fault)
        return screens, faults

    @property
    def screens(self) -> list[Screen]:
        return self._built[0]

    @property
    def faults(self) -> list[Fault]:
        """The first fault of each broken step."""
        return self._built[1]

    def _screens_of(self, step: Step) -> list[Screen]:
        context, screens = Context(Card(self.rules)), [Screen()]
        if len(step.blocks) > 1:
            raise Fault(
                step.blocks[1].line, "A step holds one block. Start a new step above this one with ##."
            )
        for block in step.blocks:
            if block.kind not in BLOCKS:
                raise Fault(block.line, f"There is no block {quoted(block.kind)}. Use {', '.join(BLOCKS)}.")
            with at_line(block.line):
                fields = Fields.of(block).allow(BLOCKS[block.kind].fields)
                context = context_of(block.kind, fields, self.rules)
                screens = BLOCKS[block.kind].screens(fields, context)
            if self.is_page and (len(screens) > 1 or screens[0].ask):
                raise Fault(block.line, "A lesson with “layout: page” can show things, but not ask them.")
        html = to_html(step, context)
        content = " ".join(
            " ".join(text for block in step.blocks for text in (block.kind, *block.lines)).split()
        )
        return [
            replace(
                screen,
                key=slug(step.heading),
                fingerprint=hashlib.sha256(
                    f"{number} {content or html}".encode(errors="replace")
                ).hexdigest()[:12],
                heading=step.heading,
                html="" if number else html,
            )
            for number, screen in enumerate(screens)
        ]

    def first_not_done(self, done: set[str]) -> Screen | None:
        return next((screen for screen in self.screens if not {screen.key, screen.fingerprint} & done), None)


def examine(text: str) -> tuple[list[Screen], list[Fault]]:
    """The screens that work, and the faults of the rest."""
    try:
        lesson = Lesson("", text)
    except Fault as fault:
        return [], [fault]
    return lesson.screens, lesson.faults
