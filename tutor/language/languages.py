"""The languages on offer, and the one that is being spoken. English needs no catalogue."""

import gettext
import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from babel import Locale

CATALOGUES = Path(__file__).parent / "catalogues"


@dataclass(frozen=True)
class Language:
    code: str
    catalogue: Path | None = None

    @cached_property
    def locale(self) -> Locale:
        # The English is British: no comma before “and”, and the day before the month.
        return Locale.parse("en_GB" if self.catalogue is None else self.code)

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
        return "ltr" if self.catalogue is None else self.locale.text_direction

    @cached_property
    def translations(self) -> gettext.NullTranslations:
        """Compiled here, so that there is no build step."""
        if self.catalogue is None:
            return gettext.NullTranslations()
        from babel.messages import mofile, pofile

        with self.catalogue.open("rb") as source:
            mofile.write_mo(compiled := io.BytesIO(), pofile.read_po(source))
        return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


ENGLISH = Language("en")
spoken: ContextVar[Language] = ContextVar("spoken", default=ENGLISH)


@cache
def on_offer() -> dict[str, Language]:
    folder = Path(os.environ.get("YAHTZEE_TUTOR_CATALOGUES") or CATALOGUES)
    return {ENGLISH.code: ENGLISH} | {path.stem: Language(path.stem, path) for path in folder.glob("*.po")}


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
