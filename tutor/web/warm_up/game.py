"""The class plays a computer player. The whole game is in the address, and none of it is stored."""

import secrets
from dataclasses import dataclass, replace
from functools import cached_property

from flask import Blueprint, render_template, url_for

from tutor.coach.advice import Advice
from tutor.coach.opponents import OPPONENTS
from tutor.coach.tables import prepare
from tutor.coach.target_words import made_to_win
from tutor.coach.targets import Race
from tutor.coach.words import choice_words, fill_name
from tutor.errors import Refusal
from tutor.language import Text, say, say_count
from tutor.play import class_match
from tutor.play.class_match import CLASS, Beat, Phase
from tutor.questions.hands import score_question
from tutor.questions.question import Question, Scene
from tutor.questions.ways import Way, ways_for
from tutor.rules.dice import faces_at, write_dice
from tutor.rules.notation import read_choice, write_choice
from tutor.rules.position import Choice, Keep, Position
from tutor.rules.rulesets import DEFAULT_RULES, Rules, read_rules
from tutor.web import inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.play.reactions import Reaction
from tutor.web.warm_up.place import SEEDS

blueprint = Blueprint("class_game", __name__)

SHORT = "upper-only"
MOST_BEATS = 200
WAYS_SHOWN = 2


def _agreement(choice: Choice) -> Text:
    """It names a keep, because the next roll and its question are on the screen by then."""
    if not isinstance(choice, Keep):
        return say("I would have chosen that box too!")
    if choice.dice:
        return say("I would have kept {kept} too!", kept=write_dice(choice.dice))
    return say("I would have rolled all five again too!")


def _preference(position: Position, best: Choice) -> Text:
    dice = write_dice(position.dice)
    if not isinstance(best, Keep):
        return say("With {dice}, I would have used {box}.", dice=dice, box=fill_name(position, best))
    if kept := write_dice(best.dice):
        return say("From {dice}, I would have kept {kept}.", dice=dice, kept=kept)
    return say("With {dice}, I would have rolled all five again.", dice=dice)


def _for_the_win(position: Position, best: Choice) -> Text:
    """After a move that was good for points."""
    if not isinstance(best, Keep):
        return say("Good for points! To win, I would have used {box}.", box=fill_name(position, best))
    if kept := write_dice(best.dice):
        return say("Good for points! To win, I would have kept {kept}.", kept=kept)
    return say("Good for points! To win, I would have rolled all five.")


@dataclass(frozen=True)
class Option:
    address: str
    choice: Choice
    words: Text


@dataclass(frozen=True)
class MatchView:
    rules: Rules
    against: str
    seed: int
    choices: list[Choice]
    at: int
    """The beat on the screen, from 1. The choice of a rival comes before it."""

    @cached_property
    def _beats(self) -> list[Beat]:
        return list(class_match.beats(self.rules, OPPONENTS[self.against], str(self.seed), self.choices))

    @property
    def beat(self) -> Beat:
        if self.at > len(self._beats):
            raise Refusal(say("The game has not got that far. Go back, and carry on from there."))
        return self._beats[self.at - 1]

    @property
    def rival(self) -> Text:
        return OPPONENTS[self.against].name

    @property
    def ours(self) -> bool:
        return self.beat.game.player == CLASS

    def address(self, **changes: object) -> str:
        view = replace(self, **changes)  # type: ignore[arg-type]
        moves = ",".join(map(write_choice, view.choices)) or None
        place = {"against": view.against, "seed": view.seed, "moves": moves, "at": view.at or None}
        return url_for(".start", rules=view.rules.key, **place)  # type: ignore[arg-type]

    @property
    def back(self) -> str:
        chosen = self._beats[self.at - 2].chosen if self.at > 1 else 0
        return self.address(at=self.at - 1, choices=self.choices[:chosen])

    @property
    def lengths(self) -> list[Rules]:
        """The short game and the whole one, under the same rules."""
        others = [part for part in self.rules.key.split(".") if part != SHORT]
        return [read_rules(".".join([*others, SHORT])), read_rules(".".join(others))]

    def _option(self, choice: Choice) -> Option:
        position, made = self.beat.game.position, [*self.choices[: self.beat.chosen], choice]
        # The points are for the class to work out.
        words = choice_words(position, choice) if isinstance(choice, Keep) else fill_name(position, choice)
        return Option(self.address(at=self.at + 1, choices=made), choice, words)

    @cached_property
    def options(self) -> list[Option]:
        game = self.beat.game
        return [self._option(choice) for choice in class_match.options(game.position, Race.of(game))]

    @property
    def other_options(self) -> list[Option]:
        position, offered = self.beat.game.position, {option.choice for option in self.options}
        others = [choice for choice in Advice(position).expected if choice not in offered]
        return [self._option(choice) for choice in class_match.in_plain_order(position, others)]

    @property
    def remark(self) -> Text:
        """On the choice just made. Before the sum is done, it would give the points away."""
        if not self.beat.last or self.beat.phase is Phase.THINK:
            return ""
        game, choice = self.beat.last
        advice, race = Advice(game.position), Race.of(game)
        best = race.chase.best if race else advice.best
        keeps_chance = race is None or race.chase.is_fine(choice)
        if choice == best or (keeps_chance and advice.is_best(best) and advice.is_best(choice)):
            return _agreement(choice)
        if (race and made_to_win(race, choice)) or (keeps_chance and advice.is_fine(choice)):
            return say("Our last move was a good one.")
        return (_for_the_win if advice.is_fine(choice) else _preference)(game.position, best)

    @property
    def rival_keeps(self) -> Text:
        kept = [write_dice(faces_at(game.held, game.dice)) for game in self.beat.rolls[1:]]
        if not kept:
            return say("I stopped after one roll.")
        if not kept[-1]:
            return say("I rolled all five dice for my last roll.")
        return say("I kept {dice} for my last roll.", dice=kept[-1])

    @cached_property
    def question(self) -> Question:
        assert self.beat.fill
        return score_question(self.beat.game.position, self.beat.fill)

    @property
    def ways(self) -> list[Way]:
        return ways_for(self.question)[:WAYS_SHOWN]

    @property
    def reaction(self) -> Reaction | None:
        beat = self.beat
        return (
            Reaction(beat.game, beat.fill, beat.written) if beat.fill and beat.written != beat.game else None
        )

    @property
    def tray(self) -> Scene:
        game, choosing = self.beat.game, self.beat.phase is Phase.CHOOSE
        if choosing:
            return Scene(self.rules, game.dice, game.rolls_used, held=game.held, just_rolled=True)
        if self.beat.phase is Phase.THINK:
            return Scene(self.rules, game.dice, just_rolled=not self.ours)
        return Scene(self.rules, game.dice, lit=self.question.solution.lit)

    @property
    def cards(self) -> Scene:
        beat, names = self.beat, (say("Us"), self.rival)
        return Scene(
            self.rules,
            sheets=beat.written.sheets,
            names=names,
            player=beat.game.player,
            totals=True,
            marked=beat.fill,
        )

    @property
    def result(self) -> tuple[Text, Text]:
        ours, theirs = self.beat.game.totals
        if ours == theirs:
            return say("It’s a tie!"), say_count("{count} point each.", "{count} points each.", ours)
        heading = say("We win!") if ours > theirs else say("{name} wins this time", name=self.rival)
        return heading, say("{ours} to {theirs}. How far apart is that?", ours=ours, theirs=theirs)


@route(blueprint, "/warm-up/game", Rule.ANYONE, load=Load.COSTLY)
def start() -> str:
    view = MatchView(
        inputs.rules(f"{DEFAULT_RULES.id}.{SHORT}"),
        inputs.pick("against", {name: name for name in OPPONENTS}, "beginner"),
        inputs.number("seed", 0, SEEDS, secrets.randbelow(SEEDS)),
        [read_choice(move) for move in inputs.text("moves").split(",")[:MOST_BEATS] if move],
        inputs.number("at", 0, MOST_BEATS, 0),
    )
    class_match.require_one_column(view.rules)
    if view.at:
        return render_template("warm_up/game.html", view=view, beat=view.beat)
    prepare(view.rules)
    return render_template("warm_up/rivals.html", view=view, rivals=OPPONENTS)
