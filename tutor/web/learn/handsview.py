"""A hands-on block on a page. Its moves are in the address, so a reload keeps them and nothing is stored."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from flask import request

from tutor.course.hands_on.work import NO_SUCH_MOVE, Work
from tutor.errors import Refusal
from tutor.language import Text
from tutor.web import inputs

HINT = "hint"
MAX_MOVES = 40


@dataclass(frozen=True)
class HandsOn:
    work: Work
    screen_address: str
    refusal: Text = ""
    """Why the last move was not made."""
    refused: int | None = None
    hinting: bool = False

    @property
    def open(self) -> bool:
        return not self.work.done

    @property
    def begun(self) -> bool:
        return bool(self.work.moves or self.refusal or self.hinting)

    @property
    def pointed(self) -> int | None:
        return self.work.advice.move if self.open and (self.hinting or self.work.guided) else None

    @property
    def remark(self) -> Text:
        if self.hinting:
            return self.work.advice.words
        return self.refusal or (self.work.news if self.work.moves else "")

    def then(self, *moves: int | str) -> str:
        return ".".join(map(str, (*self.work.moves, *moves)))

    @property
    def undone(self) -> str:
        return self.then().rpartition(".")[0]

    @property
    def path(self) -> str:
        return self.screen_address.partition("?")[0]

    @property
    def query(self) -> list[tuple[str, str]]:
        return parse_qsl(self.screen_address.partition("?")[2])

    @property
    def address(self) -> str:
        if not self.work.moves:
            return self.screen_address
        return f"{self.path}?{urlencode([*self.query, ('moves', self.then())])}"


def _replayed(work: Work, address: str) -> HandsOn:
    shown = HandsOn(work, address)
    for word in filter(None, inputs.text("moves").split(".")[:MAX_MOVES]):
        if not shown.open:
            break
        if word == HINT:
            shown = HandsOn(shown.work, address, hinting=True)
        elif not re.fullmatch(r"-?[0-9]{1,3}", word):
            shown = HandsOn(shown.work, address, NO_SUCH_MOVE)
        else:
            try:
                shown = HandsOn(shown.work.after(int(word)), address)
            except Refusal as refusal:
                shown = HandsOn(shown.work, address, refusal.words, int(word))
    return shown


def as_asked(work: Work, address: str) -> HandsOn:
    """A total that comes without its moves, as from a page opened before an edit, is still graded."""
    shown = _replayed(work, address)
    return HandsOn(shown.work.finished(), address) if request.method == "POST" else shown
