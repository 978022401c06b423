"""What the page of a turn shows: the dice, the boxes on offer, the news and the coach."""

from dataclasses import dataclass, replace
from functools import cached_property

from tutor.coach.advice import Advice
from tutor.coach.target_words import assumption, chances_compared, made_to_win
from tutor.coach.targets import Much, Race
from tutor.coach.words import Tense, choice_words, move_sentence, points_words
from tutor.language import Text, listed, say, sentences
from tutor.play.commands import RollDice
from tutor.play.table import CoachMode
from tutor.questions.question import Scene
from tutor.questions.strategy import open_options
from tutor.rules.dice import Places, faces_at, write_dice
from tutor.rules.game import Game, Move, Roll, RollOff
from tutor.rules.notation import read_fill, write_choice
from tutor.rules.position import Choice, Fill, Keep
from tutor.web.play.cardview import CardView, card_view
from tutor.web.play.coaching import Coaching, coaching, move_asked, verdict_on
from tutor.web.play.reactions import Moment
from tutor.web.play.tableview import TableView

TURNS_TOLD = 4
WORTH_INTERRUPTING = Much(always=0.1, least=0.02, share=1 / 2)
ROLL_MS, SCORE_MS, MOMENT_MS = 750, 1300, 2400


@dataclass(frozen=True)
class LastMove:
    name: str
    """Empty where "you" can mean only that player."""
    dice: str
    verdict: Text
    better: Text
    remark: Text
    """The verdict in a few words."""
    assumption: Text
    """Behind the chances in the verdict."""


@dataclass(frozen=True)
class Doubt:
    line: Text
    verdict: Text
    fill: str
    """What the form posts to play it anyway, or empty for a roll."""


@dataclass(frozen=True)
class TurnView(TableView):
    held: Places | None = None
    """Tapped, and not yet rolled."""
    selected: str = ""
    """A box that is tapped, and not yet written."""
    just_made: int = 0
    """How many moves are new to this screen."""
    asked_coach: bool = False
    doubt: Doubt | None = None
    problem: Text = ""
    target_on_offer: int | None = None
    """What a player alone may have the coach play for."""

    @property
    def fresh(self) -> bool:
        return self.just_made > 0

    @property
    def place_up(self) -> int:
        """Anyone may roll for who starts."""
        return self.game.player if self.game.started else self.own_place

    @property
    def may_move(self) -> bool:
        return self.plays_here(self.place_up)

    @property
    def place_shown(self) -> int:
        """A card stays in view while its new score sinks in, unless someone here is waiting to roll."""
        latest = self.reaction
        lingers = latest and isinstance(latest.move, Fill) and not self.may_move
        return latest.mover if latest and lingers else self.place_up

    @property
    def choosing(self) -> bool:
        return bool(self.game.dice) and self.may_move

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
        in_mind = self._in_mind if self.asked_coach else None
        return coaching(self.game.position, in_mind, self.tray.held, self.race)

    @property
    def chasing(self) -> int | None:
        """The total that the coach now plays for, in a solo game."""
        seat = self.table.seats[self.own_place]
        return seat.target if seat.chasing else None

    @cached_property
    def race(self) -> Race | None:
        return Race.of(self.game, self.chasing) if self.may_coach else None

    @property
    def _in_mind(self) -> Choice | None:
        """Dice that are still held from the last roll are no new choice."""
        for fill in self.game.position.fills:
            if write_choice(fill) == self.selected:
                return fill
        return (
            Keep(faces_at(self.held, self.game.dice)) if self.held and self.held != self.game.held else None
        )

    @property
    def coach_mode(self) -> str:
        return self.table.seats[self.own_place].own_coach or self.table.stored.coach

    def _coach_is(self, mode: CoachMode) -> bool:
        return self.coach_mode == mode and not self.table.stored.own_card

    def doubting(self, command: RollDice | Fill) -> "TurnView | None":
        """Offers a take-back before a costly move is stored, and so before new dice are seen."""
        game = self.game
        if not self._coach_is(CoachMode.AFTER_COSTLY) or not self.choosing:
            return None
        choice = command if isinstance(command, Fill) else Keep(faces_at(command.held, game.dice))
        game.position.require(choice)
        advice = Advice(game.position)
        if not (warning := _warning(advice, self.race, choice)):
            return None
        asked = move_asked(game.position, choice)
        line, verdict = sentences(asked, warning), sentences(asked, verdict_on(advice, self.race, choice))
        if isinstance(command, Fill):
            return replace(self, held=game.held, doubt=Doubt(line, verdict, write_choice(command)))
        return replace(self, held=command.held, doubt=Doubt(line, verdict, ""))

    @property
    def tray(self) -> Scene:
        game = self.game
        if self.reaction and self.place_shown != self.place_up:
            scored = self.reaction.before
            return Scene(game.rules, scored.dice, scored.rolls_used)
        scene = Scene(game.rules, game.dice, game.rolls_used, in_turn=True, just_rolled=self.fresh)
        return replace(scene, held=game.held if self.held is None else self.held)

    @property
    def dice_order(self) -> dict[int, int]:
        """The places of the dice from left to right, each with how far left it slid at the last roll."""
        if not self.tray.dice:
            return {}
        order = former = list(range(len(self.tray.dice)))
        rolls = [move for _, move, _ in self.table.recent if isinstance(move, Roll)]
        for roll in rolls[-self.tray.roll :]:
            former = order
            order = [place for kept in (True, False) for place in former if (place in roll.held) == kept]
        return {place: former.index(place) - now for now, place in enumerate(order)}

    @property
    def card(self) -> CardView:
        scene, marks = self.card_of(self.place_shown), self.coaching.marks if self.coaching else {}
        if self.doubt and self.doubt.fill:
            scene = replace(scene, marked=read_fill(self.doubt.fill))
        return card_view(scene, self.offers, guide=not self.table.stored.own_card, marks=marks, brief=True)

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
    def moment(self) -> Moment | None:
        """Only a person at this screen is cheered, and only once."""
        latest = self.reaction
        return latest.moment if self.fresh and latest and self.plays_here(latest.mover) else None

    @property
    def sound(self) -> str:
        if not self.fresh or not self.reaction:
            return ""
        return "write" if isinstance(self.reaction.move, Fill) else "roll"

    @property
    def gains(self) -> dict[int, int]:
        """What the moves of just now added to each total that is shown."""
        made = self.table.recent[-self.just_made :] if self.fresh else ()
        gains = {
            before.player: after.totals[before.player] - before.totals[before.player]
            for before, move, after in made
            if isinstance(move, Fill)
        }
        return {place: gain for place, gain in gains.items() if gain and self.shows_totals(place)}

    @property
    def pause_ms(self) -> int:
        """How long the page is left to be seen, before a computer player moves."""
        if self.moment:
            return MOMENT_MS
        return ROLL_MS if self.reaction and isinstance(self.reaction.move, Roll) else SCORE_MS

    @property
    def prompt(self) -> Text:
        if self.choosing:
            return say("Tap dice to keep, or pick a box.") if self.game.rolls_left else say("Pick a box.")
        if not self.game.started:
            return ""
        if not self.may_move:
            return say("It is {name}’s turn.", name=self.names[self.place_up])
        if self.goes_by_you(self.place_up):
            return say("Your turn.")
        return say("Your turn, {name}.", name=self.names[self.place_up])

    @property
    def news(self) -> Text:
        """The last move and, at the start of a person's turn, how each turn since their last one ended."""
        history = self.table.recent
        if not history:
            return "" if self.game.started else say("Everyone rolls one die. The highest starts.")
        move = history[-1][1]
        if isinstance(move, RollOff):
            return self._roll_off_news()
        told = history[-1:]
        if isinstance(move, Fill) and not self.table.computer_is_up:
            fills = tuple(played for played in history if isinstance(played[1], Fill))
            told = fills[-min(TURNS_TOLD, len(self.names)) :]
        return sentences(*(self._move_news(*played) for played in told))

    def _move_news(self, before: Game, move: Move, after: Game) -> Text:
        name = None if self.goes_by_you(before.player) else self.names[before.player]
        return move_sentence(name, before.position, before.choice_in(move), after.dice)

    def _roll_off_news(self) -> Text:
        rolled = listed(
            # Translators: a player, and the number on their die.
            say("{name} {face}", name=self.names[place], face=face)
            for place, face in self.roll_off.items()
        )
        return sentences(say("The dice say: {rolled}.", rolled=rolled), self.starter)

    @property
    def roll_off(self) -> dict[int, int]:
        """The die of each player who has just rolled for who starts."""
        latest = self.reaction
        if latest and isinstance(latest.move, RollOff):
            return dict(zip(latest.before.contenders, latest.move.faces, strict=True))
        return {}

    @property
    def starter(self) -> Text:
        if not self.game.started:
            return say("The highest are tied.")
        if self.goes_by_you(self.game.player):
            return say("You start!")
        return say("First turn: {name}.", name=self.names[self.game.player])

    @cached_property
    def last_move(self) -> LastMove | None:
        """With the coach always on: how the latest move by a person at this screen compared."""
        if not self._coach_is(CoachMode.ALWAYS):
            return None
        for before, move, _ in reversed(self.table.recent):
            if not isinstance(move, RollOff) and self.plays_here(before.player):
                choice = before.choice_in(move)
                return self._judged(before, choice) if choice else None
        return None

    def _judged(self, before: Game, choice: Choice) -> LastMove:
        advice, race = Advice(before.position), Race.of(before, self.table.seats[before.player].target)
        # A target that has been turned off still excuses a move that was made for it.
        if (
            race
            and race.alone
            and not self.chasing
            and (advice.is_fine(choice) or not made_to_win(race, choice))
        ):
            race = None
        best = race.chase.best if race else advice.best
        fine = advice.is_fine(choice) or bool(race and made_to_win(race, choice))
        name = "" if self.is_you(before.player) else self.names[before.player]
        return LastMove(
            name,
            write_dice(before.dice),
            sentences(move_told(advice, choice), verdict_on(advice, race, choice, Tense.PAST)),
            "" if fine else choice_words(before.position, best),
            _in_brief(advice, race, choice, name),
            assumption(race) if race and not race.chase.is_fine(choice) else "",
        )


def _warning(advice: Advice, race: Race | None, choice: Choice) -> Text:
    """Empty for a move that is not worth an interruption."""
    costly = advice.is_costly(choice)
    if race and made_to_win(race, choice):
        return ""
    if race and race.chase.throws_away(choice, WORTH_INTERRUPTING):
        good = say("That is good for points.") if advice.is_fine(choice) else None
        return sentences(good, chances_compared(race, choice))
    return say("That gives up {cost}.", cost=points_words(advice.cost(choice))) if costly else ""


def _in_brief(advice: Advice, race: Race | None, choice: Choice, name: str) -> Text:
    excused = race is not None and made_to_win(race, choice)
    if race and not excused and advice.is_fine(choice) and not race.chase.is_fine(choice):
        if name:
            return say("{name}’s last move was good for points.", name=name)
        return say("Your last move was good for points.")
    if excused or advice.is_fine(choice):
        return say("{name}’s last move was good.", name=name) if name else say("Your last move was good.")
    cost = points_words(advice.cost(choice))
    if name:
        return say("{name}’s last move gave up {cost}.", name=name, cost=cost)
    return say("Your last move gave up {cost}.", cost=cost)


def move_told(advice: Advice, choice: Choice) -> Text:
    # Translators: {move} is a move such as “Kept 6-6”, standing as a sentence.
    return say("{move}.", move=choice_words(advice.position, choice, Tense.PAST))
