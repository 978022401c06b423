"""A block's `name: value` lines. YAML gives the structure; every value is loaded as text, then converted."""

import json
import re
from collections.abc import Callable, Sequence
from typing import TypeVar

import yaml

from tutor.course.source import Block, Fault, at_line
from tutor.errors import Refusal, quoted
from tutor.language import listed, say

Value = TypeVar("Value")
Default = TypeVar("Default")

MAX_INDENT = 16

_LINE = re.compile(r"( *)([-–—•*] +)?(?:([A-Za-z][\w-]{0,30}) ?:(?: +|$))?(.*)")
_QUOTED = re.compile(r'["“]([^"“”]*)["”]|[\'‘]([^\'‘’]*)[\'’]')
_LIST_KEYS = ("roll", "keep", "box", "start", "answer", "name")


def _as_yaml(line: str, number: int) -> str:
    """Quotes the value, so that colons, braces and `no` mean what the author meant."""
    match = _LINE.fullmatch(line)
    if not match or not line.strip() or line.lstrip().startswith("#"):
        return ""
    indent, dash, key, value = (group or "" for group in match.groups())
    if len(indent) > MAX_INDENT:
        raise Fault(number, say("This line is indented too far: {most} spaces is the most.", most=MAX_INDENT))
    if dash and key.lower() not in _LIST_KEYS:
        key, value = "", line[len(indent + dash) :]
    if not (dash or key):
        raise Fault(
            number, say("Write each line as “name: value”, with a space after the colon, on one line.")
        )
    if wrapped := _QUOTED.fullmatch(value):
        value = wrapped[1] or wrapped[2] or ""
    value = "".join(char for char in value if char.isprintable() or char in "\u200c\u200d")
    text = value and json.dumps(value, ensure_ascii=False)
    return f"{indent}{dash and '- '}{key and key.lower() + ': '}{text}"


class Fields:
    def __init__(self, node: yaml.Node | None, offset: int, line: int) -> None:
        self.line, self._offset = line, offset
        self._nodes: dict[str, yaml.Node] = {}
        if node is not None and not isinstance(node, yaml.MappingNode):
            raise Fault(line, say("Write this as “name: value” lines."))
        for key, value in node.value if node else ():
            if key.value in self._nodes:
                raise Fault(self._line(key), say("“{field}” is given twice.", field=str(key.value)))
            self._nodes[key.value] = value

    @classmethod
    def of(cls, block: Block) -> "Fields":
        text = "\n".join(_as_yaml(line, number) for number, line in enumerate(block.lines, block.line + 1))
        try:
            return cls(
                yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)), block.line + 1, block.line
            )
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            line = block.line + 1 + (mark.line if mark else 0)
            raise Fault(
                line, say("This line does not line up with those above it. Check its spaces.")
            ) from None

    def __contains__(self, name: str) -> bool:
        return name in self._nodes

    def _line(self, node: yaml.Node) -> int:
        return self._offset + int(node.start_mark.line)

    def line_of(self, name: str) -> int:
        return self._line(self._nodes[name]) if name in self else self.line

    def allow(self, names: Sequence[str]) -> "Fields":
        for name in self._nodes:
            if name not in names:
                raise Fault(
                    self.line_of(name),
                    say("“{field}” is not used here. Use {fields}.", field=name, fields=listed(names, "or")),
                )
        return self

    def need(self, name: str, read: Callable[[str], Value]) -> Value:
        if name not in self:
            raise Fault(self.line, say("A line “{field}: …” is missing here.", field=name))
        node = self._nodes[name]
        if not isinstance(node, yaml.ScalarNode) or not node.value:
            raise Fault(
                self._line(node),
                say("“{field}” needs one value, on its own line after the colon.", field=name),
            )
        with at_line(self._line(node)):
            return read(node.value)

    def get(self, name: str, read: Callable[[str], Value], default: Default) -> Value | Default:
        return self.need(name, read) if name in self else default

    def entries(self, name: str, plain: str = "") -> list["Fields"]:
        """A list's entries. One that is bare text counts as the value of `plain`."""
        node = self._nodes.get(name)
        if node is None:
            return []
        found = []
        for entry in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            if plain and isinstance(entry, yaml.ScalarNode):
                key = yaml.ScalarNode("", plain, entry.start_mark)
                entry = yaml.MappingNode("", [(key, entry)], entry.start_mark)
            found.append(Fields(entry, self._offset, self._line(entry)))
        return found


def number_from(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 9 and low <= int(text) <= high):
            raise Refusal(
                say(
                    "This needs a whole number from {low} to {high}, not {typed}.",
                    low=low,
                    high=high,
                    typed=quoted(text),
                )
            )
        return int(text)

    return read


def one_of(*words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in words:
            raise Refusal(
                say("This needs {words}, not {typed}.", words=listed(words, "or"), typed=quoted(text))
            )
        return text.lower()

    return read


def yes_or_no(text: str) -> bool:
    return one_of("yes", "no", "true", "false")(text) in ("yes", "true")
