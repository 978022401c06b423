"""What the page of a finished game says, and what it celebrates."""

from dataclasses import dataclass

from tutor.coach.words import fill_name
from tutor.language import Text, say, say_count
from tutor.rules.position import Fill, Position
from tutor.web.play.tableview import TableView

CLOSE = 20


@dataclass(frozen=True)
class Ending:
    celebrated: bool
    """Someone at this screen has won, or has set a best score alone."""
    face: str
    highlights: list[tuple[str, Text]]
    """What went well for the viewer, each with the name of its picture."""


def ending_of(view: TableView, best: int | None) -> Ending:
    here = [winner for winner in view.winners if view.plays_here(winner.place)]
    celebrated = best == view.you.total if view.alone else bool(here)
    return Ending(celebrated, (here[0] if here else view.you).face, _highlights(view))


def _highlights(view: TableView) -> list[tuple[str, Text]]:
    if not view.is_you(view.own_place):
        return []
    game, sheet = view.game, view.game.sheets[view.own_place]
    found: list[tuple[str, Text]] = []
    if 0 < (behind := max(game.totals) - game.totals[view.own_place]) <= CLOSE:
        found.append(("flag", say_count("Only {count} point behind!", "Only {count} points behind!", behind)))
    if any(card.bonus for card in sheet):
        found.append(("gift", say("You won the bonus.")))
    scores = {Fill(box, column): points for column, card in enumerate(sheet) for box, points in card.entries}
    top = max(scores, key=scores.__getitem__)
    if scores[top]:
        name = fill_name(Position(sheet, ()), top)
        found.append(
            (top.box, say("Your biggest score was {points} in {box}.", points=scores[top], box=name))
        )
    return found
