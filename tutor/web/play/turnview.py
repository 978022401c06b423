"""What the page of a turn shows: the dice, the boxes on offer, the news and the coach."""

from dataclasses import dataclass, replace
from functools import cached_property

from tutor.coach.advice import Advice
from tutor.coach.words import Tense, choice_words, move_sentence, verdict_sentence
from tutor.language import Text, listed, say, sentences
from tutor.play.commands import RollDice
from tutor.play.table import CoachMode
from tutor.questions.question import Scene
from tutor.questions.strategy import open_options
from tutor.rules.dice import Places, faces_at, five_alike, write_dice
from tutor.rules.game import Game, Move, Roll, RollOff
from tutor.rules.notation import write_choice
from tutor.rules.position import Choice, Fill, Keep
from tutor.web.play.coaching import Coaching, coaching
from tutor.web.play.tableview import TableView

TURNS_TOLD = 4


@dataclass(frozen=True)
class LastMove:
    name: str
    """Empty where "you" can mean only that player."""
    dice: str
    verdict: Text
    better: Text


@dataclass(frozen=True)
class Doubt:
    verdict: Text
    fill: str
    """What the form posts to play it anyway, or empty for a roll."""


@dataclass(frozen=True)
class TurnView(TableView):
    held: Places | None = None
    """Tapped, and not yet rolled."""
    fresh: bool = False
    """A move was made just now."""
    asked_coach: bool = False
    doubt: Doubt | None = None
    problem: Text = ""

    @property
    def place_up(self) -> int:
        """Anyone may roll for who starts."""
        return self.game.player if self.game.started else self.own_place

    @property
    def choosing(self) -> bool:
        return bool(self.game.dice) and not self.table.computer_is_up

    @property
    def may_keep(self) -> bool:
        return self.choosing and self.game.rolls_left > 0 and not self.doubt

    @property
    def must_fill(self) -> bool:
        return self.choosing and not self.game.rolls_left and not self.doubt

    @property
    def may_coach(self) -> bool:
        """Its advice names points, which would give a sum away."""
        return self.choosing and not self.table.stored.own_card

    @cached_property
    def coaching(self) -> Coaching | None:
        if not self.may_coach or not (self.asked_coach or self.doubt or self._coach_is(CoachMode.ALWAYS)):
            return None
        tapped = faces_at(self.held or (), self.game.dice) if self.asked_coach else ()
        return coaching(self.game.position, tapped)

    def _coach_is(self, mode: CoachMode) -> bool:
        return self.table.stored.coach == mode and not self.table.stored.own_card

    def doubting(self, command: RollDice | Fill) -> "TurnView | None":
        """Offers a take-back before a costly move is stored, and so before new dice are seen."""
        game = self.game
        if not self._coach_is(CoachMode.AFTER_COSTLY) or not self.choosing:
            return None
        choice = command if isinstance(command, Fill) else Keep(faces_at(command.held, game.dice))
        advice = Advice(game.position)
        if not advice.is_costly(choice):
            return None
        # Translators: {move} is a move such as “Keep 6-6”, which the coach questions.
        asked = say("{move}?", move=choice_words(game.position, choice))
        verdict = sentences(asked, verdict_sentence(advice, choice))
        if isinstance(command, Fill):
            return replace(self, held=game.held, doubt=Doubt(verdict, write_choice(command)))
        return replace(self, held=command.held, doubt=Doubt(verdict, ""))

    @property
    def tray(self) -> Scene:
        game = self.game
        scene = Scene(game.rules, game.dice, game.rolls_used, in_turn=True, just_rolled=self.fresh)
        return replace(scene, held=game.held if self.held is None else self.held)

    @property
    def offers(self) -> dict[str, object]:
        """Every open box can be tapped. A forbidden one shows no points, and says why when tapped."""
        if not self.choosing or self.doubt:
            return {}
        position = self.game.position
        offers: dict[str, object] = {option.value: "" for option in open_options(position)}
        if self.game.rules.forced_order:
            offers = {write_choice(fill): "" for fill in position.fills}
        if not self.table.stored.own_card:
            offers |= {write_choice(fill): score.points for fill, score in position.fills.items()}
        return offers

    @property
    def rulings(self) -> list[Text]:
        return list(self.game.position.distinct_rulings) if self.choosing else []

    @property
    def cheer(self) -> Text:
        rolled = self.fresh and self.choosing and isinstance(self.table.recent[-1][1], Roll)
        return self.game.rules.yahtzee_name if rolled and five_alike(self.game.dice) else ""

    @property
    def prompt(self) -> Text:
        if self.choosing:
            return say("Tap dice to keep, or pick a box.") if self.game.rolls_left else say("Pick a box.")
        if not self.game.started or self.table.computer_is_up:
            return ""
        if self.goes_by_you(self.place_up):
            return say("Your turn.")
        return say("Your turn, {name}.", name=self.names[self.place_up])

    @property
    def news(self) -> Text:
        """The last move and, at the start of a person's turn, how each turn since their last one ended."""
        history = self.table.recent
        if not history:
            return "" if self.game.started else say("Everyone rolls one die. The highest starts.")
        before, move, after = history[-1]
        if isinstance(move, RollOff):
            return self._roll_off_news(before, move, after)
        told = history[-1:]
        if isinstance(move, Fill) and not self.table.computer_is_up:
            fills = tuple(played for played in history if isinstance(played[1], Fill))
            told = fills[-min(TURNS_TOLD, len(self.names)) :]
        return sentences(*(self._move_news(*played) for played in told))

    def _move_news(self, before: Game, move: Move, after: Game) -> Text:
        name = None if self.goes_by_you(before.player) else self.names[before.player]
        return move_sentence(name, before.position, before.choice_in(move), after.dice)

    def _roll_off_news(self, before: Game, move: RollOff, after: Game) -> Text:
        rolled = listed(
            # Translators: a player, and the number on their die.
            say("{name} {face}", name=self.names[place], face=face)
            for place, face in zip(before.contenders, move.faces, strict=True)
        )
        first = say("First turn: {name}.", name=self.names[after.player])
        outcome = first if after.started else say("The highest are tied.")
        return sentences(say("The dice say: {rolled}.", rolled=rolled), outcome)

    @cached_property
    def last_move(self) -> LastMove | None:
        """With the coach always on: how the latest move by a person compared."""
        if not self._coach_is(CoachMode.ALWAYS):
            return None
        for before, move, _ in reversed(self.table.recent):
            if not isinstance(move, RollOff) and not self.table.seats[before.player].computer:
                choice = before.choice_in(move)
                return self._judged(before, choice) if choice else None
        return None

    def _judged(self, before: Game, choice: Choice) -> LastMove:
        advice = Advice(before.position)
        return LastMove(
            "" if self.is_you(before.player) else self.names[before.player],
            write_dice(before.dice),
            sentences(move_told(advice, choice), verdict_sentence(advice, choice, Tense.PAST)),
            "" if advice.is_fine(choice) else choice_words(before.position, advice.best),
        )


def move_told(advice: Advice, choice: Choice) -> Text:
    # Translators: {move} is a move such as “Kept 6-6”, standing as a sentence.
    return say("{move}.", move=choice_words(advice.position, choice, Tense.PAST))
