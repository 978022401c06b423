"""What one step of a replay shows: the dice, the card, and what each move there is worth."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.coach.review import Decision
from tutor.coach.words import Tense, fill_name
from tutor.course.lesson import Lesson
from tutor.errors import Refusal
from tutor.language import Text, say
from tutor.language.languages import spoken
from tutor.play.replay import Grade, Step, better_move, grade_of
from tutor.questions.question import Scene
from tutor.questions.strategy import open_options
from tutor.rules.dice import Places, faces_at, places_of
from tutor.rules.entries import Entry
from tutor.rules.game import Roll
from tutor.rules.notation import write_choice
from tutor.rules.position import Choice, Fill, Keep
from tutor.web.play.cardview import CardView, card_view
from tutor.web.play.replaychart import MoveChart, move_chart
from tutor.web.play.replaytable import PastTable
from tutor.web.play.replaywords import (
    Verdict,
    Worth,
    advice_at,
    best_choices,
    compared,
    graded,
    when,
    worth_of,
)

MOVES_LISTED = 6
KEYS = {"first": "Home", "last": "End", "mistake": "M"}  # not read by people
ARROWS = ("ArrowLeft", "ArrowRight")  # not read by people

Query = dict[str, int | str | list[int]]


@dataclass(frozen=True)
class ReplayView:
    step: Step
    viewer: str
    lessons: Mapping[str, Lesson]
    tapped: Places | Fill | None = None
    """The dice to keep, or the box, of a move that is being tried."""

    @cached_property
    def table(self) -> PastTable:
        return PastTable.of(self.step.table, self.viewer)

    @cached_property
    def chart(self) -> MoveChart:
        return move_chart(self.step.whole, self.step.followed, self.step.points)

    @cached_property
    def settings(self) -> Query:
        """What every link keeps."""
        step, kept = self.step, Query()
        if step.followed != self.table.own_place:
            kept["player"] = step.followed
        return kept | {"rivals": 1} if step.rivals else kept

    @property
    def keys(self) -> dict[str, str]:
        """For each step button. The arrows follow the direction of writing, as the buttons do."""
        before, after = ARROWS[::-1] if spoken.get().direction == "rtl" else ARROWS
        return KEYS | {"before": before, "after": after}

    def trying(self, choice: Choice) -> Query:
        if isinstance(choice, Fill):
            return {"try": "box", "answer": write_choice(choice), **self.settings}
        return {"try": "dice", "die": list(self._places(choice)), **self.settings}

    def _places(self, keep: Keep) -> Places:
        return places_of(keep.dice, self.step.game.dice, prefer=self._kept)

    @property
    def _kept(self) -> Places:
        return self.step.move.held if isinstance(self.step.move, Roll) else ()

    @cached_property
    def _choice(self) -> Choice | None:
        if self.tapped is None or not self.step.played:
            return None
        tapped = self.tapped
        return tapped if isinstance(tapped, Fill) else Keep(faces_at(tapped, self.step.game.dice))

    @cached_property
    def broken_rule(self) -> Text:
        try:
            if self._choice:
                self.step.game.position.require(self._choice)
        except Refusal as refusal:
            return refusal.words
        return ""

    @cached_property
    def tried(self) -> Decision | None:
        played, choice = self.step.played, self._choice
        if not played or not choice or choice == played.choice or self.broken_rule:
            return None
        return replace(played, choice=choice)

    @property
    def heading(self) -> Text:
        game = self.step.game
        if not self.step.move:
            return say("Game over")
        return say("Round {round} of {rounds}", round=game.round, rounds=game.rules.turns)

    @property
    def when(self) -> Text:
        return when(self.step.game.round, self.tray.roll) if self.step.move else self.heading

    @cached_property
    def verdict(self) -> Verdict | None:
        own = self.table.is_you(self.step.place)
        if self.tried:
            return graded(self.tried, self.lessons, Tense.PRESENT, own)
        played = self.step.played
        return graded(played, self.lessons, Tense.PAST, own) if played else None

    @property
    def written(self) -> Text:
        """For a score without dice."""
        move, position = self.step.move, self.step.game.position
        if not isinstance(move, Entry):
            return ""
        return say("Took {points} in {box}", points=move.points, box=fill_name(position, move.fill))

    @property
    def compared(self) -> list[Worth]:
        played = self.step.played
        return compared(played, self.tried.choice if self.tried else None) if played else []

    @property
    def advice(self) -> Text:
        return advice_at(self.step.played) if self.step.played else ""

    @property
    def ranked(self) -> list[Worth]:
        played = self.step.played
        return [worth_of(played, one) for one in best_choices(played, MOVES_LISTED)] if played else []

    @property
    def _advised(self) -> Choice | None:
        """Shown only beside a move that fell short."""
        played = self.step.played
        if not played or grade_of(played) not in (Grade.MISTAKE, Grade.MISSED_CHANCE):
            return None
        return better_move(played)

    @property
    def advised_dice(self) -> Places:
        return self._places(self._advised) if isinstance(self._advised, Keep) else ()

    @property
    def may_keep(self) -> bool:
        return bool(self.step.played and self.step.game.rolls_left)

    @property
    def tray(self) -> Scene:
        game, tapped = self.step.game, self.tapped
        held = self._kept if tapped is None else () if isinstance(tapped, Fill) else tapped
        return Scene(
            game.rules, game.dice, 0 if self.step.whole.stored.on_pad else game.rolls_used, held=held
        )

    @property
    def selected(self) -> str:
        return write_choice(self.tapped) if isinstance(self.tapped, Fill) else ""

    @property
    def card(self) -> CardView:
        game, move = self.step.game, self.step.move
        offers: dict[str, object] = {}
        if isinstance(move, Entry):
            game, move = game.play(move), move.fill
        elif move:
            offers = {option.value: "" for option in open_options(game.position)}
            offers |= {write_choice(fill): score.points for fill, score in game.position.fills.items()}
        marked = move if isinstance(move, Fill) else None
        scene = Scene(game.rules, sheets=(game.sheets[self.step.place],), totals=True, marked=marked)
        marks = {write_choice(self._advised): "advised"} if isinstance(self._advised, Fill) else {}
        return card_view(scene, offers, marks=marks, brief=True)
