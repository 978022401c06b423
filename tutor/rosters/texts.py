"""Every way to split a text into columns."""

import csv
import re
from collections.abc import Callable
from html.parser import HTMLParser
from itertools import islice
from statistics import median

from tutor.errors import Refusal
from tutor.rosters.spelling import CONJUNCTION, SUFFIX, bare, commas, is_note, is_whole, is_wordy
from tutor.rosters.tables import MAX_COLUMNS, MAX_ROWS, SAMPLE, TOO_LONG, RosterTable, Row, filled_rows, most

LINES, SENTENCE, GAPS, COMMA = "lines", "sentence", "gaps", "comma"
SEPARATORS = {"tab": "\t", "semicolon": ";", COMMA: ",", "bar": "|"}

_MAX_LINE_LENGTH = 20_000
_LABEL = re.compile(r"^[^:,]*:(?=$|.*(?:,| and ))")
_BETWEEN_NAMES = re.compile(rf",(?! {SUFFIX}\b)|{CONJUNCTION.pattern}")
# Text from a PDF has lost its columns, but numbers and dates still stand between the names.
_GAP = re.compile(r"\s{2,}|\t|(?<!\S)(?=\S{0,20}\d)(\S+)")


def tables_in(text: str) -> list[RosterTable]:
    """The likeliest first."""
    numbered = enumerate(text.splitlines(), 1)
    filled = (
        (number, line[:_MAX_LINE_LENGTH])
        for number, line in numbered
        if line.strip(" \t,;|\x1a") and not re.match(r'"?sep=.', line)
    )
    # A quoted cell may run over several lines.
    lines = dict(islice(filled, 4 * MAX_ROWS))
    if next(filled, None):
        raise Refusal(TOO_LONG)
    tables = {name: _delimited(lines, mark) for name, mark in SEPARATORS.items() if mark in text}
    if len(lines) <= MAX_ROWS or not tables:
        whole = {number: line.strip(" \t,;|") for number, line in lines.items()}
        tables |= {LINES: _delimited(whole, "\x1f"), GAPS: _cut(whole, _at_gaps)}
        if _is_run([line.strip() for line in lines.values()]):
            tables[SENTENCE] = _cut(whole, _as_sentence)
    found = (RosterTable(rows, split=name) for name, rows in tables.items())
    return sorted((table for table in found if table.width > (table.split != LINES)), key=_rank)


def _rank(table: RosterTable) -> float:
    """A split that leaves most rows whole comes last. A comma may also be that of “Okoro, Sam”."""
    rows = table.rows[:SAMPLE]
    if table.split == LINES:
        turned = [row.cell(0) for row in rows if commas(row.cell(0)) and not is_note(row.cell(0))]
        wordy = not turned or most(commas(text) == 1 and ", " in text and is_wordy(text) for text in turned)
        return 2 if wordy and any("," in row.cell(0) for row in rows) else 5
    # A list's own numbering is no column of a PDF's table.
    divided = sum(len(row.cells) - (table.split == GAPS and not bare(row.cell(0))) > 1 for row in rows)
    if divided < len(rows) / 2 and table.split != SENTENCE:
        return 6
    if table.split in (COMMA, GAPS):
        return 3 + 1 / median(len(row.cells) for row in rows)
    return 1 if table.split == SENTENCE else 0


def _is_run(lines: list[str]) -> bool:
    """Names that run on as in a sentence: in one line, in lines that end in a comma, or after labels."""
    runs = [
        (before, line)
        for before, line in zip([":", *lines], lines[:SAMPLE], strict=False)
        if _BETWEEN_NAMES.search(line) or not is_note(line)
    ]
    names = [_as_sentence(line) for _, line in runs]
    joined = all(before.endswith((",", ":")) or _LABEL.match(line) for before, line in runs[1:])
    if not (runs and joined and all(is_wordy(name) for row in names for name in row)):
        return False
    many = any(commas(line.rstrip(",")) > 1 or CONJUNCTION.search(line) for _, line in runs)
    labelled = len(runs) > 1 and all(_LABEL.match(line) for _, line in runs)
    return not lines[-1].endswith(",") and (
        many or labelled or all(is_whole(name) for row in names for name in row)
    )


def _delimited(lines: dict[int, str], mark: str) -> list[Row]:
    numbers, texts = list(lines), [f"{line}\n" for line in lines.values()]
    try:
        reader = csv.reader(texts, delimiter=mark, skipinitialspace=True, strict=True)
        return filled_rows((numbers[reader.line_num - 1], row) for row in reader)
    except csv.Error:
        # A stray quote must not swallow the rows after it.
        return _cut(lines, lambda line: next(csv.reader([line], delimiter=mark, skipinitialspace=True), []))


def _cut(lines: dict[int, str], cut: Callable[[str], list[str]]) -> list[Row]:
    return filled_rows((number, cut(line)) for number, line in lines.items())


def _at_gaps(line: str) -> list[str]:
    return [piece for piece in _GAP.split(line, MAX_COLUMNS) if piece and piece.strip()]


def _as_sentence(line: str) -> list[str]:
    """Such as “Red table: Nora, Idris and Owen.”"""
    names = re.sub(r"(?<=\w{3})\.$", "", _LABEL.sub("", line))
    return [name for name in _BETWEEN_NAMES.split(names, MAX_COLUMNS) if name.strip()]


class _Markup(HTMLParser):
    """Word's tags for tables and paragraphs are HTML's, with a prefix."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._span = 0
        self._skipping = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._skipping = tag in ("style", "script", "title", "xml", "w:deltext", "w:instrtext")
        if tag in ("td", "th", "w:tc"):
            self.pieces.append("\t" * self._span)
            span = dict(attrs).get("colspan") or ""
            self._span = int(span[:2]) if span.isdecimal() else 1
        elif tag in ("tr", "w:tr"):
            self._end_row()
        elif tag in ("p", "br", "div", "w:p", "w:br"):
            self.pieces.append(" " if self._span else "\n")
        elif tag == "w:tab" and not attrs:
            self.pieces.append(" " if self._span else "\t")

    def handle_endtag(self, tag: str) -> None:
        self._skipping = False
        if tag in ("table", "w:tbl"):
            self._end_row()

    def handle_data(self, data: str) -> None:
        if not self._skipping:
            self.pieces.append(re.sub(r"\s+", " ", data))

    def _end_row(self) -> None:
        self.pieces.append("\n")
        self._span = 0


def without_markup(markup: str) -> str:
    """A web page or a Word document, as lines with tabs between the cells."""
    parser = _Markup()
    parser.feed(markup)
    return "\n".join(line for line in "".join(parser.pieces).split("\n") if line.strip())
