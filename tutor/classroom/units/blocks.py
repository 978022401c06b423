"""The blocks that a unit can hold: the teacher's buttons, the pupils' work, and claims."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from tutor.classroom.number_talks import MOST_HANDS, question_on, require_level
from tutor.classroom.tasks import Task, Work, lesson_task, quiz_task
from tutor.classroom.units.days import SHORT_GAME, Action, Tool
from tutor.course.fields import Fields, number_from, one_of, yes_or_no
from tutor.course.lesson import Lesson
from tutor.course.setups import card_in, check_claims, parts, position_in, read_slip, read_some_dice
from tutor.course.source import Fault, at_line
from tutor.course.values import Context
from tutor.errors import Refusal, quoted
from tutor.language import listed, say
from tutor.practice.rounds import MAX_LENGTH, QUIZ_LENGTH
from tutor.practice.skills import read_skill
from tutor.questions.slips import Slip
from tutor.rules.dice import Dice, read_hand
from tutor.rules.rulesets import Rules
from tutor.store.items import Level

EXIT_QUESTIONS = 3
MAX_LISTED = 20
MAX_MIXED = 6
"""Skills behind one button: as many as a worksheet can mix."""

WORK, QUIZ, SLIPS, CLAIM = "work", "quiz", "slips", "claim"
BLOCK_FIELDS: dict[str, tuple[str, ...]] = {
    Tool.NUMBER_TALK: ("skill", "dice", "count"),
    Tool.VOTE: ("dice", "count", "best", "better"),
    Tool.CLASS_GAME: ("short",),
    Tool.PRESENT: ("lesson",),
    Tool.LIVE_QUIZ: ("skill", "count"),
    Tool.SAME_DICE: ("short",),
    Tool.PAIRS: ("short",),
    Tool.WORKSHEET: ("skill",),
    Tool.SCORE_CARDS: ("short",),
    Tool.TOURNAMENT_SHEET: (),
    Tool.CHECK_BEFORE: (),
    Tool.CHECK_AFTER: (),
    WORK: ("lesson", "quiz", "count", "practice", "placement", "game"),
    QUIZ: ("skill", "count"),
    SLIPS: ("expect",),
    CLAIM: ("dice", "roll", "card", "open", "best", "better"),
}


@dataclass(frozen=True)
class Setting:
    """What a unit's blocks may refer to."""

    rules: Rules
    lessons: Mapping[str, Lesson]

    def lesson(self, name: str) -> Lesson:
        if name.lower() not in self.lessons:
            raise Refusal(
                say(
                    "There is no lesson {name}. The nearest ids are {lessons}.",
                    name=quoted(name),
                    lessons=listed(get_close_matches(name.lower()[:80], self.lessons, cutoff=0)),
                )
            )
        return self.lessons[name.lower()]


def _entries(text: str, most: int = MAX_LISTED) -> list[str]:
    entries = parts(text)
    if not 1 <= len(entries) <= most:
        raise Refusal(say("List 1 to {most} here, with commas between them.", most=most))
    return entries


def _level(text: str) -> Level:
    written = re.fullmatch(r"([^\s:]+)[\s:]+(?:level )?([0-9]{1,4})", text.lower().replace("–", "-"))
    if written is None:
        raise Refusal(
            say(
                "Write a skill and its level, as in “{example}”, not {typed}.",
                example="add-dice 3",
                typed=quoted(text),
            )
        )
    skill = read_skill(written[1])
    return skill.item(skill.require(int(written[2])))


def read_levels(text: str) -> tuple[Level, ...]:
    return tuple(map(_level, _entries(text)))


def _mixed_levels(text: str) -> tuple[Level, ...]:
    return tuple(map(_level, _entries(text, MAX_MIXED)))


def _count(fields: Fields, usual: int, most: int = MAX_LENGTH) -> int:
    return fields.get("count", number_from(1, most), usual)


def _talk_dice(text: str) -> Dice:
    return question_on(read_some_dice(text)).scene.dice


def _number_talk(fields: Fields) -> Action:
    levels = fields.need("skill", lambda text: tuple(map(require_level, _mixed_levels(text))))
    dice = fields.get("dice", _talk_dice, Dice())
    return Action(Tool.NUMBER_TALK, levels, dice=dice, count=_count(fields, 0, MOST_HANDS))


def action_in(tool: Tool, fields: Fields, setting: Setting) -> Action:
    if tool is Tool.NUMBER_TALK:
        return _number_talk(fields)
    if tool is Tool.VOTE:
        return Action(tool, dice=fields.get("dice", read_hand, Dice()), count=_count(fields, 0, MOST_HANDS))
    if tool is Tool.PRESENT:
        return Action(tool, lesson=fields.need("lesson", setting.lesson).id)
    if "skill" in BLOCK_FIELDS[tool]:
        return Action(tool, fields.need("skill", _mixed_levels), count=_count(fields, 0))
    return Action(tool, short=fields.get("short", yes_or_no, False))


def context_in(fields: Fields, rules: Rules, verify: bool) -> Context:
    """Of a claim or a vote."""
    card = card_in(fields, rules)
    if not any(name in fields for name in ("dice", "best", "better")):
        return Context(card)
    position = position_in(fields, card)
    if verify:
        check_claims(fields, position)
    return Context(card, position)


def tasks_in(fields: Fields, setting: Setting, faults: list[Fault]) -> list[Task]:
    """A lesson that is missing adds a fault, and the other work stands."""
    found: dict[str, list[Task]] = {"lesson": []}
    for name in fields.get("lesson", _entries, list[str]()):
        try:
            with at_line(fields.line_of("lesson")):
                found["lesson"].append(lesson_task(setting.lesson(name), setting.rules))
        except Fault as fault:
            faults.append(fault)
    levels, count = fields.get("quiz", read_levels, tuple[Level, ...]()), _count(fields, QUIZ_LENGTH)
    if "count" in fields and not levels:
        raise Fault(fields.line_of("count"), say("“count” is the length of a quiz, and this block has none."))
    found["quiz"] = [quiz_task(level.skill, level.number, count) for level in levels]
    for kind in (Work.PRACTICE, Work.PLACEMENT):
        found[kind] = [Task(kind)] if fields.get(kind, yes_or_no, False) else []
    game = fields.get("game", one_of(SHORT_GAME, "whole"), "")
    found["game"] = [Task(Work.GAME, game if game == SHORT_GAME else "")] if game else []
    return [task for name in sorted(found, key=fields.line_of) for task in found[name]]


def exit_ticket_in(fields: Fields) -> Task:
    level, *others = fields.need("skill", read_levels)
    if others:
        raise Fault(fields.line_of("skill"), say("An exit ticket asks about one skill and level."))
    return quiz_task(level.skill, level.number, _count(fields, EXIT_QUESTIONS))


def slips_in(fields: Fields) -> list[Slip]:
    return fields.need("expect", lambda text: [read_slip(name) for name in _entries(text)])
