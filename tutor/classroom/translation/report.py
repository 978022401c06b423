"""What is missing, out of date or refused in each language's files."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from babel.messages import Catalog, Message

from tutor.classroom.translation.books import Source, sources_of, with_built_in
from tutor.classroom.units.folders import Checked
from tutor.course.catalog import report_on
from tutor.course.source import Fault
from tutor.course.wording import unknown_language
from tutor.errors import quoted
from tutor.language import Text, Words, listed, po_files, say
from tutor.language.languages import (
    CATALOGUES,
    MESSAGES,
    TRANSLATIONS,
    Language,
    book_file,
    in_folders,
    read_code,
)

LINES_NAMED = 10

Key = tuple[str | None, tuple[str, ...]]


def _key(entry: Message) -> Key:
    return entry.context, po_files.forms(entry.id)


def _placed(path: Path, notes: Iterable[po_files.Note]) -> list[Words]:
    return report_on(path, (Fault(*note) for note in sorted(notes, key=lambda note: note[0])))


def _written_over(words: Text) -> Words:
    return say(
        "The original has no {words}. If you wrote it, undo that and write in “{second}”, not “{first}”.",
        words=words,
        first="msgid",
        second="msgstr",
    )


@dataclass
class Report:
    root: Path
    """The folder whose files are being checked. Others only fill gaps."""
    faults: list[Words] = field(default_factory=list)
    """Entries that are broken or refused."""
    gaps: list[Words] = field(default_factory=list)
    """What is missing or out of date. It is shown as it was written, so it fails no check."""
    totals: list[Words] = field(default_factory=list)

    def _read(self, path: Path) -> Catalog:
        found = po_files.read(path)
        self._refuse(path, found.faults)
        return found.catalogue

    def _refuse(self, path: Path, notes: list[po_files.Note]) -> None:
        if path.is_relative_to(self.root):
            self.faults += _placed(path, notes)

    def _note_stale(self, path: Path, catalogue: Catalog, wanted: Container[Key]) -> None:
        notes = []
        for entry in catalogue if path.is_relative_to(self.root) else ():
            line, words = entry.lineno or 1, quoted(po_files.forms(entry.id)[0])
            filled, known = any(po_files.forms(entry.string)), _key(entry) in wanted
            if not entry.id:
                continue
            if not (known or filled):
                notes.append((line, _written_over(words)))
            elif not known:
                notes.append((line, say("Out of date: the original no longer has {words}.", words=words)))
            elif filled and entry.fuzzy:
                notes.append(
                    (
                        line,
                        say(
                            "Out of date: check {words}, then take away its mark “{mark}”.",
                            words=words,
                            mark="fuzzy",
                        ),
                    )
                )
        self.gaps += _placed(path, notes)

    def _book(self, language: Language, source: Source) -> int:
        """Gives the number of its pieces that are translated."""
        done: set[str] = set()
        for path in (book_file(messages, source.book) for messages in language.files):
            usable, refused = po_files.usable_pieces(catalogue := self._read(path))
            self._refuse(path, refused)
            self._note_stale(path, catalogue, {(None, (key,)) for key in source.originals})
            done.update(usable)
        missing = [original for key, original in source.originals.items() if key not in done]
        file, lines = str(source.path), sorted({original.line for original in missing})
        if len(missing) == len(source.originals):
            self.gaps.append(
                say("{file}: no translation into {language}.", file=file, language=language.code)
            )
        elif missing:
            named = listed([*lines[:LINES_NAMED], *["…"] * (len(lines) > LINES_NAMED)], "commas")
            self.gaps.append(
                say(
                    "{file}: pieces missing in {language}: {number}. See line {lines}.",
                    file=file,
                    language=language.code,
                    number=len(missing),
                    lines=named,
                )
            )
        return len(source.originals) - len(missing)

    def add_books(self, language: Language, sources: Iterable[Source]) -> None:
        wanted = [source for source in sources if source.language != language.code]
        done, total = (
            sum(self._book(language, one) for one in wanted),
            sum(len(one.originals) for one in wanted),
        )
        if total:
            self.totals.append(
                say(
                    "{language}: {done:,} of {total:,} pieces of lessons and units are translated.",
                    language=language.code,
                    done=done,
                    total=total,
                )
            )

    def add_messages(self, language: Language, wanted: set[Key]) -> None:
        done: set[Key] = set()
        for path in language.files:
            usable, refused = po_files.usable_messages(catalogue := self._read(path))
            self._refuse(path, refused)
            self._note_stale(path, catalogue, wanted)
            done.update(map(_key, usable))
        self.totals.append(
            say(
                "{language}: {done:,} of {total:,} messages are translated.",
                language=language.code,
                done=len(done & wanted),
                total=len(wanted),
            )
        )

    def add_strays(self, languages: Iterable[Language], books: Iterable[str]) -> None:
        """Files that nothing reads, most often through a wrong name."""
        catalogues = {path for language in languages for path in language.files}
        known = catalogues | {book_file(path, book) for book in books for path in catalogues}
        # Notepad adds this ending unasked, and Windows then hides it.
        for path in sorted(self.root.rglob("[!.]*.po.txt")):
            rename = say("Nothing uses this file. Rename it {name}, without “.txt”.", name=path.stem)
            self.faults += _placed(path, [(1, rename)])
        for path in sorted(set(self.root.rglob("[!.]*.po")) - known):
            if path.parent == self.root and read_code(path.stem) is None:
                self.faults += _placed(path, [(1, unknown_language(path.stem))])
            else:
                self.gaps += _placed(
                    path, [(1, say("Nothing uses this file. Check its name and its folder."))]
                )


def report_for(place: Path | None, checked: Checked) -> Report:
    """A language that has files in the folder is checked whole. Any other, only for the folder's lessons."""
    root = CATALOGUES if place is None else (place if place.is_dir() else place.parent) / TRANSLATIONS
    own = sources_of(checked.lessons, checked.units)
    whole = in_folders(root) if place is None or place.is_dir() else {}
    everything = with_built_in(checked.lessons, checked.units) if place and whole else own
    messages = {_key(entry) for entry in po_files.read(MESSAGES).catalogue if entry.id} if whole else set()
    report, languages = Report(root), in_folders(CATALOGUES, root).values()
    for language in languages:
        report.add_books(language, (everything if language.code in whole else own).values())
        if language.code in whole:
            report.add_messages(language, messages)
    if place is None or place.is_dir():
        report.add_strays(languages, everything)
    return report
