"""What the pages of a game show."""

from dataclasses import dataclass, replace

from tutor.coach.advice import Advice
from tutor.coach.words import Tense, choice_words, move_sentence, verdict_sentence
from tutor.play.table import YOU, CoachMode, Table
from tutor.questions.question import Scene
from tutor.questions.strategy import open_options
from tutor.rules.dice import Dice, Places, five_alike
from tutor.rules.game import Game, Roll, RollOff
from tutor.rules.notation import write_choice
from tutor.rules.position import Choice, Fill
from tutor.rules.words import listed


@dataclass(frozen=True)
class LastMove:
    name: str
    """Empty where "you" can mean only that player."""
    dice: Dice
    move: str
    verdict: str
    better: str


@dataclass(frozen=True)
class TableView:
    table: Table

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.table.seats]

    def is_you(self, player: int) -> bool:
        return player == 0 and self.table.one_person

    def goes_by_you(self, player: int) -> bool:
        return self.names[player] == YOU

    @property
    def choosing(self) -> bool:
        return bool(self.game.dice) and not self.table.computer_is_up

    @property
    def may_coach(self) -> bool:
        """Its advice names points, which would give a sum away."""
        return self.choosing and not self.table.stored.own_card

    def shows_totals(self, player: int) -> bool:
        return self.game.over or not self.table.stored.own_card or bool(self.table.seats[player].opponent)

    def card_of(self, player: int) -> Scene:
        fills = (
            move
            for before, move, _ in self.table.recent[-1:]
            if before.player == player and not self.game.over
        )
        marked = next((move for move in fills if isinstance(move, Fill)), None)
        game = self.game
        return Scene(
            game.rules, sheets=(game.sheets[player],), totals=self.shows_totals(player), marked=marked
        )

    def tray(self, held: Places | None, fresh: bool) -> Scene:
        game = self.game
        scene = Scene(game.rules, game.dice, game.rolls_used, in_turn=True, just_rolled=fresh)
        return replace(scene, held=game.held if held is None else held)

    @property
    def offers(self) -> dict[str, object]:
        """Every open box can be tapped. A forbidden one shows no points, and says why when tapped."""
        if not self.choosing:
            return {}
        position = self.game.position
        offers: dict[str, object] = {option.value: "" for option in open_options(position)}
        if self.game.rules.forced_order:
            offers = {write_choice(fill): "" for fill in position.fills}
        if not self.table.stored.own_card:
            offers |= {write_choice(fill): score.points for fill, score in position.fills.items()}
        return offers

    @property
    def rulings(self) -> list[str]:
        return self.game.position.distinct_rulings if self.choosing else []

    @property
    def cheer(self) -> str:
        rolled = self.choosing and isinstance(self.table.recent[-1][1], Roll) and five_alike(self.game.dice)
        return self.game.rules.yahtzee_name if rolled else ""

    @property
    def news(self) -> list[str]:
        """The last move and, at the start of a person's turn, how each turn since their last one ended."""
        history, names = self.table.recent, self.names
        if not history:
            return []
        before, move, after = history[-1]
        if isinstance(move, RollOff):
            rolled = listed(
                f"{names[p]} {face}" for p, face in zip(before.contenders, move.faces, strict=True)
            )
            outcome = f"First turn: {names[after.player]}." if after.started else "The highest are tied."
            return [f"The dice say: {rolled}. {outcome}"]
        told = history[-1:]
        if isinstance(move, Fill) and not self.table.computer_is_up:
            told = tuple(played for played in history if isinstance(played[1], Fill))[-min(4, len(names)) :]
        return [move_sentence(names[b.player], b.position, b.choice_in(m), a.dice) for b, m, a in told]

    @property
    def last_move(self) -> LastMove | None:
        """With the coach always on: how the latest move by a person compared."""
        table = self.table
        if table.stored.coach != CoachMode.ALWAYS or table.stored.own_card:
            return None
        for before, move, _ in reversed(table.recent):
            if not isinstance(move, RollOff) and not table.seats[before.player].opponent:
                choice = before.choice_in(move)
                return self._judged(before, choice) if choice else None
        return None

    def _judged(self, before: Game, choice: Choice) -> LastMove:
        advice = Advice(before.position)
        return LastMove(
            "" if self.is_you(before.player) else self.names[before.player],
            before.dice,
            choice_words(before.position, choice, Tense.PAST),
            verdict_sentence(advice, choice, Tense.PAST),
            "" if advice.is_fine(choice) else choice_words(before.position, advice.best),
        )
