"""A lesson's or a unit's own text, as a value that finds its translation when it is shown."""

from abc import abstractmethod
from dataclasses import dataclass

from tutor.language.faithful import PLACEHOLDER
from tutor.language.languages import ENGLISH, Language, named
from tutor.language.messages import Filler, Text, Words


class Authored(Words):
    """Words that stay as they were written, for a reader whose language has no translation of them."""

    @abstractmethod
    def shown_in(self, reader: Language) -> Language: ...


def has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def key_of(pattern: str) -> str:
    """What a translation is filed under. Wrapping a line differently does not change it."""
    return " ".join(pattern.split())


@dataclass(frozen=True)
class Piece(Authored):
    book: str
    """Where its translations are, as in `lessons/a-turn`. Empty if it has none."""
    pattern: str
    """With `{1}`, `{2}` and so on for its values."""
    values: tuple[Text, ...] = ()
    written_in: str = ENGLISH.code
    ending: str = ""
    """A full stop, where an answer stands as a sentence."""

    def _translation(self, reader: Language) -> str | None:
        if reader.code == self.written_in:
            return self.pattern
        translations = reader.pieces(self.book)
        if translations and not has_words(self.pattern):
            return self.pattern
        return translations.get(key_of(self.pattern))

    def shown_in(self, reader: Language) -> Language:
        return named(self.written_in) if self._translation(reader) is None else reader

    def in_language(self, language: Language) -> str:
        translation = self._translation(language)
        filler = Filler(named(self.written_in) if translation is None else language)
        text = PLACEHOLDER.sub(
            lambda found: filler.format_field(self.values[int(found[1]) - 1], ""), translation or self.pattern
        )
        return text.rstrip(self.ending) + self.ending if self.ending else text


def language_of(text: Text, reader: Language) -> Language:
    """The one that it comes out in. A plain string is English, unless it is only digits and signs."""
    if isinstance(text, Words):
        return text.shown_in(reader)
    return ENGLISH if isinstance(text, str) and has_words(text) else reader
