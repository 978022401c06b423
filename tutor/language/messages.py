"""A message is a whole sentence or label, with named values. `str()` puts it into the spoken language.

In its text, `{name}` is a value, `{name!c}` starts with a capital, and `{name:,}` and `{name:.1f}` are
numbers written the language's way. A sum or a run of dice goes in as one string, which then keeps its order
in a right-to-left language.
"""

import re
import string
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import reduce
from typing import Any, Literal, NoReturn

from tutor.language.languages import Language, spoken

SHORT_SUM = 24
ISOLATE = "\u2068{}\u2069"


class Words(ABC):
    @abstractmethod
    def in_language(self, language: Language) -> str: ...

    def shown_in(self, reader: Language) -> Language:
        return reader

    def __str__(self) -> str:
        return self.in_language(spoken.get())

    def __format__(self, _: str) -> NoReturn:
        raise TypeError("Words cannot be glued into a string. Pass them to `say` as a value.")


Text = Words | str
"""A string is what needs no translation: a name that someone typed, a number, a lesson's own text."""
Value = Text | int | float


@dataclass(frozen=True)
class Message(Words):
    english: str
    values: tuple[tuple[str, Value], ...] = ()
    english_plural: str = ""
    context: str = ""

    def pattern(self, language: Language) -> str:
        catalogue = language.translations
        if self.english_plural:
            count: Any = dict(self.values)["count"]
            return catalogue.ngettext(self.english, self.english_plural, count)
        return (
            catalogue.pgettext(self.context, self.english)
            if self.context
            else catalogue.gettext(self.english)
        )

    def in_language(self, language: Language) -> str:
        pattern = self.pattern(language)
        return Filler(language).vformat(pattern, (), dict(self.values)) if self.values else pattern


@dataclass(frozen=True)
class Listed(Words):
    items: tuple[Value, ...]
    style: Literal["and", "or", "commas"]

    def in_language(self, language: Language) -> str:
        from babel.lists import format_list

        items = [Filler(language).format_field(item, "") for item in self.items]
        places = [f"{{{place}}}" for place in range(len(items))]
        if len(items) < 2:
            return "".join(items)
        if self.style == "commas":
            frame = reduce(language.locale.list_patterns["standard"]["middle"].format, places)
        else:
            frame = format_list(places, "or" if self.style == "or" else "standard", language.locale)
        if language.catalogue is None:
            return frame.format(*items)
        if _symbols(language)["decimal"] == "," and any(re.search(r"\d,\d", item) for item in items):
            frame = frame.replace(",", ";")
        return _to_suit(frame, items[-1], language).format(*items)


def _to_suit(frame: str, last: str, language: Language) -> str:
    """Changes the word before a list's last item, where the language asks for that."""
    # Translators: where the word for “and” or “or” changes before the last item of a list. Write
    # “y + i = e” for: y becomes e before a word that starts with i. Semicolons between; the longest start
    # wins, and a number must match whole. Write a dash if nothing changes.
    rules = say_as("lists", "and + a = and").in_language(language)
    start = re.search(r"\d+|\w+", re.sub("<[^>]*>", "", last).casefold())
    word = start[0] if start else ""
    changes = re.findall(r"(\w+) *\+ *(\w+) *= *(\w+)", rules)
    for usual, before, changed in sorted(changes, key=lambda change: -len(change[1])):
        joint = re.search(rf" {usual}( \{{\d+\}})$", frame)
        if joint and (word == before if before.isdecimal() else word.startswith(before)):
            return f"{frame[: joint.start()]} {changed}{joint[1]}"
    return frame


def _symbols(language: Language) -> Mapping[str, str]:
    symbols: Mapping[str, str] = language.locale.number_symbols["latn"]
    return symbols


@dataclass(frozen=True)
class Sentences(Words):
    parts: tuple[Text, ...]

    def in_language(self, language: Language) -> str:
        filler = Filler(language)
        return " ".join(filler.format_field(part, "") for part in self.parts)


@dataclass(frozen=True)
class Dated(Words):
    iso: str
    skeleton: str

    def in_language(self, language: Language) -> str:
        from babel.dates import format_skeleton

        return format_skeleton(self.skeleton, datetime.fromisoformat(self.iso), locale=language.locale)


class Filler(string.Formatter):
    """Puts a message's values into its text."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        if conversion != "c":
            return value
        text = value.in_language(self.language) if isinstance(value, Words) else str(value)
        return text[:1].upper() + text[1:]

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Words):
            words, shown_in = value.in_language(self.language), value.shown_in(self.language)
            return words if shown_in.direction == self.language.direction else ISOLATE.format(words)
        text = value if isinstance(value, str) else self._number(value, format_spec)
        if self.language.direction == "ltr" or text.isdecimal():
            return text
        # It must not take the sentence's direction, and a short sum would read oddly across two lines.
        return ISOLATE.format(text.replace(" ", "\xa0") if "=" in text and len(text) <= SHORT_SUM else text)

    def _number(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec).replace("-", "−")
        if self.language.catalogue is None:
            return text
        # Translators: a thousand, in digits. Write 1000 if only longer numbers get a separator.
        thousand = say_as("digits", "1,000")
        if re.match(r"\D?\d,\d{3}(?!,)", text) and thousand.in_language(self.language).isdecimal():
            text = text.replace(",", "")
        symbols = _symbols(self.language)
        return text.translate({ord(","): symbols["group"], ord("."): symbols["decimal"]})


def say(english: str, /, **values: Value) -> Words:
    return Message(english, tuple(values.items()))


def say_count(one: str, several: str, count: int, /, **values: Value) -> Words:
    """The form that suits `count`, which is also the value `{count}`."""
    return Message(one, (("count", count), *values.items()), english_plural=several)


def say_as(context: str, english: str, /, **values: Value) -> Words:
    """For English that means different things in different places, such as “Chance”."""
    return Message(english, tuple(values.items()), context=context)


def listed(items: Iterable[Value], joined: Literal["and", "or", "commas"] = "and") -> Words:
    return Listed(tuple(items), joined)


def decimal(number: float) -> Words:
    """A number that stands alone, with the reader's decimal sign."""
    return Listed((number,), "commas")


def sentences(*parts: Text | None) -> Text:
    """Whole sentences, one after another. Empty ones are left out."""
    kept = tuple(part for part in parts if part)
    return Sentences(kept) if len(kept) > 1 else kept[0] if kept else ""


def day(when: date) -> Words:
    return Dated(when.isoformat(), "MMMd")


def weekday(when: date) -> Words:
    """The date, with its day of the week."""
    return Dated(when.isoformat(), "MMMEd")


def day_of_week(when: date) -> Words:
    return Dated(when.isoformat(), "E")


def moment(when: datetime) -> Words:
    return say("{day}, {time}", day=day(when.date()), time=Dated(when.isoformat(), "Hm"))
