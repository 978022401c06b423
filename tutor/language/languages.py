"""The languages on offer, and the one that is being spoken. English needs no catalogue."""

import gettext
import io
import os
from collections.abc import Iterator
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


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = spoken.set(language)
    try:
        yield
    finally:
        spoken.reset(token)
