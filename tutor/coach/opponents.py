"""Computer players. The weaker ones have people's blind spots, and none of them moves at random."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean, stdev

from tutor.coach.targets import Race
from tutor.language import Words, say, say_as
from tutor.rules.card import Card
from tutor.rules.dice import HAND_SIZE, groups, longest_run
from tutor.rules.game import DiceSource, Game, Move, SeededDice
from tutor.rules.position import Choice, Keep, Position
from tutor.rules.rulesets import Rules


@dataclass(frozen=True)
class Opponent:
    name: Words
    about: Words
    foresight: float = 1
    """How much of the rest of the game it weighs. Less spends Chance early and lets the bonus slip."""
    yahtzee_lure: float = 0
    settles: bool = False
    """Takes any fixed-value pattern at once, and so leaves free rolls unused."""
    by_eye: bool = False
    """Keeps whatever matches, even if that breaks a straight, then takes the most points on offer."""
    plays_to_win: bool = False
    """In the last turns, it gives up points on average for a better chance of winning."""

    def choose(self, position: Position) -> Choice:
        from tutor.coach.turn import solved_turn

        rolls_left = position.rolls_left
        if self.settles and any(score.rule.fixed and score.fits for score in position.fills.values()):
            rolls_left = 0
        if self.by_eye:
            return _by_eye(position, rolls_left)
        turn = solved_turn(position.sheet, self.foresight, self.yahtzee_lure)
        return turn.choices(position.dice, rolls_left)[0][0]

    def choose_in(self, game: Game) -> Choice:
        race = Race.of(game) if self.plays_to_win else None
        return race.chase.best if race else self.choose(game.position)

    def next_move(self, game: Game, dice: DiceSource) -> Move:
        return dice.move_for(game, self.choose_in(game)) if game.dice else dice.roll(game)


def _by_eye(position: Position, rolls_left: int) -> Choice:
    run, (face, count) = longest_run(position.dice), groups(position.dice)[0]
    if rolls_left and HAND_SIZE not in (count, len(run)):
        return Keep((face,) * count if count > 1 else run)
    # Among equals it works from the bottom of the card, so Chance goes early and zeros fall on dear boxes.
    times = position.rules.multipliers
    return max(reversed(position.fills), key=lambda fill: times[fill.column] * position.fills[fill].points)


OPPONENTS = {
    "beginner": Opponent(say_as("computer player", "Pip"), say("grabs the most points now"), by_eye=True),
    "casual": Opponent(
        say_as("computer player", "Dot"),
        say("plans a little, loves a Yahtzee"),
        foresight=0.15,
        yahtzee_lure=60,
        settles=True,
    ),
    "expert": Opponent(say_as("computer player", "Ace"), say("plays for the best average")),
    "champion": Opponent(
        say_as("computer player", "Rex"), say("counts what it needs to win"), plays_to_win=True
    ),
}


def play_alone(opponent: Opponent, rules: Rules, seed: str) -> Iterator[Game]:
    """Every state of a solo game, up to the finished one."""
    game, dice = Game.new(rules), SeededDice(seed)
    while not game.over:
        game = game.play(opponent.next_move(game, dice))
        yield game


@lru_cache(maxsize=768)
def finished_card(player: str, rules: Rules, seed: str) -> Card:
    """Questions and puzzles take their cards from a few such games, so each is played once."""
    *_, game = play_alone(OPPONENTS[player], rules, seed)
    return game.sheet[0]


def simulate(opponent: Opponent, rules: Rules, games: int, seed: int) -> tuple[float, float]:
    """The mean and standard deviation of solo games."""
    totals = [[*play_alone(opponent, rules, f"{seed}-{number}")][-1].totals[0] for number in range(games)]
    return fmean(totals), stdev(totals) if games > 1 else 0.0
