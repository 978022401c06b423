"""A score pad that is kept through its forms, or tapped in a browser."""

from tests.support.driving import settle
from tests.support.people import hidden_fields
from tutor.play.table import find_table


class Pad:
    def __init__(self, visitor, db, names=("Jo", "Lee"), own_sums=(), **fields):
        self.visitor, self.db = visitor, db
        self.path = visitor.post("/table", {"own-sums": list(own_sums)}, name=list(names), **fields).path
        self.id = self.path.rsplit("/")[-1]

    @property
    def table(self):
        return find_table(self.db, self.id, on_pad=True)

    def send(self, fields=None, **more):
        return self.visitor.post(self.path, {"at": self.table.stored.revision, **(fields or {}), **more})

    def write(self, dice, box, column=0, **more):
        return self.send(do="write", dice=dice, answer=f"fill:{box}:{column}", **more)

    def score(self, points, box, column=0, **more):
        return self.send(points=points, answer=f"fill:{box}:{column}", **more)

    def undo(self):
        return self.send(do="undo")

    def answer(self, text):
        return self.visitor.post(
            self.path, sum=hidden_fields(self.visitor.get(self.path).html)["sum"], answer=text
        )

    def open(self, part, **query):
        return self.visitor.get(f"{self.path}/{part}", at=self.table.stored.revision, **query)


def tap_dice(page, dice):
    for face in dice:
        page.click(f'[data-face="{face}"]')
    settle(page)


def tap_turn(page, dice, box):
    tap_dice(page, dice)
    page.click(f'.pick[value="fill:{box}:0"]')
    page.click("#write")
    settle(page)
