"""The languages on offer, and the one that is being spoken. English needs no catalogue."""

import gettext
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from babel import Locale, UnknownLocaleError

CATALOGUES = Path(__file__).parent / "catalogues"
MESSAGES = CATALOGUES / "messages.pot"
TRANSLATIONS = "translations"
"""In an added folder of lessons. It is laid out as `CATALOGUES` is."""


def book_file(messages: Path, book: str) -> Path:
    """`es.po` has the lesson `a-turn` beside it, in `es/lessons/a-turn.po`."""
    return messages.with_suffix("") / f"{book}.po"


@dataclass(frozen=True)
class Language:
    code: str
    catalogue: Path | None = None
    corrections: Path | None = None
    """A teacher's own catalogue, where the tutor has the language too."""

    @property
    def files(self) -> list[Path]:
        """Its catalogues. An entry of a later one wins."""
        return [path for path in (self.catalogue, self.corrections) if path]

    @cached_property
    def locale(self) -> Locale:
        # The English is British: no comma before “and”, and the day before the month.
        return Locale.parse("en_GB" if self.catalogue is None else self.code.replace("-", "_"))

    @property
    def tag(self) -> str:
        """As HTML and HTTP write it."""
        return self.code.replace("_", "-")

    @cached_property
    def name(self) -> str:
        """In the language itself."""
        name = (self.locale.display_name if self.catalogue else self.locale.language_name) or self.code
        return name[:1].upper() + name[1:]

    @cached_property
    def direction(self) -> str:
        return "ltr" if self.code == "en" else Locale.parse(self.code.replace("-", "_")).text_direction

    @cached_property
    def translations(self) -> gettext.NullTranslations:
        """Compiled here, so that there is no build step."""
        if self.catalogue is None:
            return gettext.NullTranslations()
        from tutor.language import po_files

        translations = po_files.compiled(self.files[-1])
        if self.corrections:
            translations.add_fallback(po_files.compiled(self.catalogue))
        return translations

    @cached_property
    def _books(self) -> dict[str, dict[str, str]]:
        return {}

    def pieces(self, book: str) -> dict[str, str]:
        """The translations of a lesson or a unit, read when first needed."""
        if not (book and self.catalogue):
            return {}
        if book not in self._books:
            from tutor.language import po_files

            found: dict[str, str] = {}
            for messages in self.files:
                found |= po_files.usable_pieces(po_files.read(book_file(messages, book)).catalogue)[0]
            self._books[book] = found
        return self._books[book]


ENGLISH = Language("en")
spoken: ContextVar[Language] = ContextVar("spoken", default=ENGLISH)


def read_code(text: str) -> str | None:
    """A language's code as a browser writes it, such as `fr` or `pt-BR`. None if it is no language's."""
    if not re.fullmatch(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,4}){0,2}", text):
        return None
    try:
        return str(Locale.parse(text.replace("-", "_"), resolve_likely_subtags=False)).replace("_", "-")
    except (ValueError, UnknownLocaleError):
        return None


def in_folders(*folders: Path) -> dict[str, Language]:
    """The languages that have a catalogue in ours, or in a teacher's after it."""
    found: dict[str, Language] = {}
    for path in (path for folder in dict.fromkeys(folders) for path in sorted(folder.glob("*.po"))):
        code = read_code(path.stem)
        if code and code != ENGLISH.code:
            found[code] = (
                Language(code, found[code].catalogue, path) if code in found else Language(code, path)
            )
    return found


_added: list[Path] = []


def offer_also(lessons: Path | None) -> None:
    """The languages of an added folder of lessons, in place of those of any earlier one."""
    _added[:] = [lessons / TRANSLATIONS] if lessons else []
    on_offer.cache_clear()


@cache
def on_offer() -> dict[str, Language]:
    ours = Path(os.environ.get("YAHTZEE_TUTOR_CATALOGUES") or CATALOGUES)
    return {ENGLISH.code: ENGLISH} | in_folders(ours, *_added)


def named(code: str) -> Language:
    """One that is not on offer has English for its messages."""
    return ENGLISH if code == ENGLISH.code else on_offer().get(code) or Language(code)


def first_on_offer(*codes: str) -> Language | None:
    """A stored code may be empty, or name a language that has since been taken away."""
    return next((on_offer()[code] for code in codes if code in on_offer()), None)


def nearest_on_offer(tags: Iterable[str]) -> Language | None:
    """For the first of a browser's tags that can be met: es-MX gets es_MX, or else es, or else es_ES."""
    offered = {language.tag.lower(): language for language in on_offer().values()}
    for tag in tags:
        whole = tag.lower().replace("_", "-")
        base = whole.partition("-")[0]
        for near in (whole, base, *(other for other in offered if other.startswith(f"{base}-"))):
            if near in offered:
                return offered[near]
    return None


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = spoken.set(language)
    try:
        yield
    finally:
        spoken.reset(token)
