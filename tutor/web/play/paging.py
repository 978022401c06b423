"""A long list of games, a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from tutor.web.play.tableview import TableView


@dataclass(frozen=True)
class PageOfGames:
    shown: Sequence[TableView]
    count: int
    page: int
    pages: int


def page_of_games(
    count: int, page: int, size: int, after_skipping: Callable[[int], Sequence[TableView]]
) -> PageOfGames:
    """A page past the end is the last one."""
    pages = max(1, ceil(count / size))
    page = min(pages, page)
    return PageOfGames(after_skipping((page - 1) * size), count, page, pages)
