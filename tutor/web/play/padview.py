"""What the score pad shows: the players, the card that is being written on, and the last thing done."""

from dataclasses import dataclass, replace
from functools import cached_property

from tutor.coach.targets import Race
from tutor.errors import Refusal
from tutor.language import Text, say, say_count, sentences
from tutor.play import pad
from tutor.play.pad import Line, Thrown
from tutor.play.table import Table
from tutor.questions.question import Scene
from tutor.rules.boxes import Box
from tutor.rules.dice import HAND_SIZE, Dice
from tutor.rules.entries import holds_sentence, scores_for
from tutor.rules.game import Game
from tutor.rules.notation import write_choice
from tutor.rules.position import Fill, Position
from tutor.rules.words import column_box_name
from tutor.store.games import Seat
from tutor.web.play.coaching import Coaching, coaching
from tutor.web.play.tableview import Player, faces_chosen_at, faces_of_seats, ranked

MOST_QUICK_SCORES = 7


@dataclass(frozen=True)
class Cheer:
    word: Text
    face: str
    line: Text


@dataclass(frozen=True)
class PadView:
    """It lasts for one request, and so may hold names in that request's language."""

    table: Table
    dice: Dice = ()
    """Tapped so far."""
    selected: Fill | None = None
    corrected: Line | None = None
    """The earlier turn that is being written again."""
    box: Fill | None = None
    """The box whose score is being typed, without dice."""
    typed: str = ""
    at_stake: int = 0
    """The bonus that hangs on whether the typed score was five alike."""
    fresh: bool = False
    """A turn was written just now."""
    notice: Text = ""
    problem: Text = ""
    asks_rolls_left: bool = False
    coaching: Coaching | None = None

    @property
    def game(self) -> Game:
        return self.corrected.before if self.corrected else self.table.game

    @property
    def place(self) -> int:
        return self.game.player

    @property
    def seat(self) -> Seat:
        return self.table.seats[self.place]

    @cached_property
    def players(self) -> list[Player]:
        table, totals = self.table, self.table.game.totals
        faces = faces_of_seats(table, faces_chosen_at(table))
        return [
            Player(seat.place, str(pad.name_of(seat)), total if self._totals(seat) else None, face)
            for seat, face, total in zip(table.seats, faces, totals, strict=True)
        ]

    def _totals(self, seat: Seat) -> bool:
        return self.table.scored or not seat.own_sums

    @property
    def player(self) -> Player:
        return self.players[self.place]

    @property
    def winners(self) -> list[Player]:
        return [self.players[place] for place in self.game.winners]

    @property
    def standings(self) -> list[Player]:
        return ranked(self.players)

    @property
    def link(self) -> dict[str, object]:
        """What a link needs, to come back to this turn and these dice."""
        turn = self.corrected.number if self.corrected else None
        dice = "".join(map(str, self.dice))
        return {"game_id": self.table.stored.id, "at": self.table.stored.revision, "turn": turn, "dice": dice}

    @cached_property
    def position(self) -> Position | None:
        whole = len(self.dice) == HAND_SIZE and not self.game.over
        return Position(self.game.sheet, self.dice) if whole else None

    @property
    def offers(self) -> dict[str, object]:
        """The legal boxes, with their points unless the player works those out."""
        if self.position:
            fills, hidden = self.position.fills, self.seat.own_sums
            return {write_choice(fill): "" if hidden else score.points for fill, score in fills.items()}
        most = 1 if self.game.rules.forced_order else None
        return {
            write_choice(Fill(box, column)): ""
            for column, card in enumerate(self.game.sheet)
            for box in card.open_boxes[:most]
        }

    @property
    def selection(self) -> str:
        """Where only one box is legal, it is selected already."""
        offered, chosen = list(self.offers), self.selected or (self.corrected and self.corrected.turn.fill)
        return offered[0] if len(offered) == 1 else write_choice(chosen) if chosen else ""

    @property
    def card(self) -> Scene:
        return Scene(self.game.rules, sheets=(self.game.sheet,), totals=self._totals(self.seat))

    def card_of(self, place: int) -> Scene:
        game = self.table.game
        return Scene(game.rules, sheets=(game.sheets[place],), totals=self._totals(self.table.seats[place]))

    def box_name(self, fill: Fill) -> Text:
        return column_box_name(self.game.rules, fill.box, fill.column)

    @property
    def box_value(self) -> str:
        return write_choice(self.box) if self.box else ""

    @cached_property
    def _scores(self) -> list[int]:
        return scores_for(self.game.sheet, self.box) if self.box else []

    @property
    def quick_scores(self) -> list[int]:
        return self._scores if len(self._scores) <= MOST_QUICK_SCORES else []

    @property
    def box_holds(self) -> Text:
        return holds_sentence(self.game.rules, self.box, self._scores) if self.box else ""

    @cached_property
    def _last(self) -> Line | None:
        return pad.last_line(self.table)

    def lines_of(self, place: int) -> list[Line]:
        return [line for line in pad.lines(self.table) if line.place == place]

    @property
    def rulings(self) -> list[Text]:
        return self.position.distinct_rulings if self.position else []

    @property
    def news(self) -> Text:
        if self.notice:
            return self.notice
        if line := self.corrected:
            box = self.box_name(line.turn.fill)
            return say("It says {points} in {box} now.", points=line.points, box=box)
        if self.rulings:
            return ""
        if not (self.last_turn or self.dice):
            return say("Tap your five dice, or tap a box to just write its score.")
        is_new = self.game.round == 1 and not self.dice
        return sentences(self.last_turn, say("To just write a score, tap its box.") if is_new else None)

    @property
    def last_turn(self) -> Text:
        return self._told(self._last) if self._last else ""

    def _told(self, line: Line) -> Text:
        name, box = self.players[line.place].name, self.box_name(line.turn.fill)
        wrote = say("{name} wrote {points} in {box}.", name=name, points=line.points, box=box)
        extra = say_count(
            "That extra Yahtzee earns {count} bonus point.",
            "That extra Yahtzee earns {count} bonus points.",
            line.extra_bonus,
        )
        return sentences(wrote, extra if line.extra_bonus else None)

    @property
    def cheer(self) -> Cheer | None:
        line = self._last
        if not (self.fresh and line):
            return None
        fill, player = line.turn.fill, self.players[line.place]
        if line.extra_bonus or (fill.box is Box.YAHTZEE and line.points):
            return Cheer(self.game.rules.yahtzee_name, player.face, player.name)
        before, after = line.before.sheet[fill.column], self.game.sheets[line.place][fill.column]
        if after.bonus > before.bonus and not self.table.seats[line.place].own_sums:
            earned = say("{points} more for {name}", points=after.bonus, name=player.name)
            return Cheer(say("Bonus"), player.face, earned)
        return None

    def correcting(self, number: int) -> "PadView":
        written = pad.lines(self.table)
        if number >= len(written):
            raise Refusal(say("That turn has not been written yet."))
        line = written[number]
        return replace(self, corrected=line, dice=_dice_of(line))

    def having_corrected(self, number: int) -> "PadView":
        told, warning = self._told(pad.lines(self.table)[number]), say("Undo is for the last turn only.")
        return replace(self, notice=sentences(say("Corrected."), told, warning))

    def having_undone(self, line: Line) -> "PadView":
        notice = say("Undone. {box} is open again.", box=self.box_name(line.turn.fill))
        earlier = say("To fix an earlier turn, tap Cards.") if line.number else None
        return replace(self, dice=_dice_of(line), notice=sentences(notice, earlier))

    def having_set_sums(self, place: int) -> "PadView":
        name = self.players[place].name
        if self.table.seats[place].own_sums:
            return replace(self, notice=say("{name} does their own sums from now on.", name=name))
        return replace(self, notice=say("The pad does the sums for {name} from now on.", name=name))

    def asking_coach(self, rolls_left: int | None) -> "PadView":
        if self.seat.own_sums:
            return replace(self, notice=say("The coach stays quiet, so as not to give your sums away."))
        if not self.position:
            return replace(self, notice=say("Tap your five dice first. Then ask the coach."))
        if rolls_left is None:
            return replace(self, asks_rolls_left=True)
        game = replace(self.game, dice=self.dice, rolls_used=self.game.rules.rolls - rolls_left)
        race = Race.of(game)
        if race and any(player.total is None for player in self.players):
            aside = say("Some totals are hidden, so this is for points.")
            return replace(self, coaching=replace(coaching(game.position), aside=aside))
        return replace(self, coaching=coaching(game.position, race=race))


def _dice_of(line: Line) -> Dice:
    return line.turn.dice if isinstance(line.turn, Thrown) else ()
