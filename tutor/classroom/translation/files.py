"""Writes the files that a translator fills in. `python -m` on this module updates the tutor's own."""

import io
from collections.abc import Iterable
from pathlib import Path

from babel.messages import Catalog, pofile

from tutor.classroom.translation.books import Source, with_built_in
from tutor.classroom.units import folders
from tutor.course.catalog import report_on
from tutor.course.source import Fault
from tutor.course.wording import read_language, values_in
from tutor.errors import Refusal
from tutor.language import Words, po_files, say
from tutor.language.languages import (
    CATALOGUES,
    ENGLISH,
    MESSAGES,
    TRANSLATIONS,
    book_file,
    in_folders,
)


def _template(source: Source) -> Catalog:
    template = Catalog()
    for key, original in source.originals.items():
        values = (
            f"{{{number}}}={value.strip('{} ')}" for number, value in enumerate(values_in(original.text), 1)
        )
        template.add(key, auto_comments=[f"{original.step}: {original.role}".strip(": "), *values])
    return template


def _update(path: Path, ours: Path | None, template: Catalog, code: str) -> list[Words]:
    """A file that is new starts from ours. One with faults of form is left alone, and they are returned."""
    start = path if path.exists() or ours is None else ours
    found = po_files.read(start)
    if found.faults:
        return report_on(start, (Fault(*fault) for fault in found.faults))
    catalogue = found.catalogue
    if not catalogue.locale:
        catalogue.locale, catalogue.project = code.replace("-", "_"), "Yahtzee Tutor"  # not read by people
        catalogue.header_comment, catalogue.fuzzy = "", False
    catalogue.update(template, update_creation_date=False)
    for entry in catalogue:
        # With these an editor would insist on Python's rules, and take “25% of” or `{name!c}` for an error.
        entry.flags -= {"python-format", "python-brace-format"}
    pofile.write_po(
        written := io.BytesIO(), catalogue, width=110, include_lineno=False, include_previous=True
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    draft.write_bytes(written.getvalue())
    draft.replace(path)
    return []


def _update_books(messages: Path, ours: Path | None, sources: Iterable[Source], code: str) -> list[Words]:
    return [
        line
        for source in sources
        if source.language != code
        for line in _update(
            book_file(messages, source.book), ours and book_file(ours, source.book), _template(source), code
        )
    ]


def write_for(typed: str, folder: Path) -> tuple[Path, list[Words]]:
    """Where the files are, and why any of them, or of the folder's lessons, was passed over."""
    code = read_language(typed)
    if code == ENGLISH.code:
        raise Refusal(say("The tutor is written in English, so English needs no translation."))
    (root := folder / TRANSLATIONS).mkdir(parents=True, exist_ok=True)
    checked = folders.check(folder)
    ours, theirs = (in_folders(place).get(code) for place in (CATALOGUES, root))
    messages, our_messages = theirs.catalogue if theirs else None, ours.catalogue if ours else None
    messages = messages or root / f"{code}.po"
    sources = with_built_in(checked.lessons, checked.units).values()
    faults = _update(messages, our_messages, po_files.read(MESSAGES).catalogue, code)
    return root, [*checked.report, *faults, *_update_books(messages, our_messages, sources, code)]


if __name__ == "__main__":
    for shipped in CATALOGUES.glob("*.po"):
        for fault in _update_books(shipped, None, with_built_in([], []).values(), shipped.stem):
            print(fault)
