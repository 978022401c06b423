"""The one short line of a turn's page, and whose face says it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.coach.finishes import most_to_gain
from tutor.coach.opponents import OPPONENTS
from tutor.coach.targets import Race, is_endgame
from tutor.coach.words import fill_name, move_sentence
from tutor.language import Text, say, sentences
from tutor.rules.card import Card
from tutor.rules.dice import faces_at, write_dice
from tutor.rules.game import Roll, RollOff
from tutor.rules.position import Fill
from tutor.web.play.reactions import Event, Reaction
from tutor.web.play.turnview import TurnView


@dataclass(frozen=True)
class Talk:
    line: Text
    remark: Text = ""
    """Smaller, above the line: what has just happened."""
    who: str = "coach"
    mood: str = "calm"
    footnotes: Sequence[Text] = ()
    """Smaller, below the line."""
    offers_target: bool = False


def talk_of(view: TurnView) -> Talk:
    if view.problem:
        return Talk(view.problem, mood="thinking")
    if view.doubt:
        race = view.coaching.race if view.coaching else None
        return Talk(view.doubt.line, mood="thinking", footnotes=[race.assumption] if race else ())
    if view.coaching:
        remark = view.coaching.remark or (view.last_move.remark if view.last_move else "")
        return Talk(view.coaching.line, remark, footnotes=view.coaching.footnotes)
    if view.choosing:
        return _to_chooser(view)
    latest = view.reaction
    if latest and (talk := _of_own_target(view, latest)):
        return talk
    if latest is None:
        return Talk(say("The highest die starts.") if not view.game.started else view.prompt)
    if isinstance(latest.move, RollOff):
        return Talk(view.starter)
    return (
        _after_fill(view, latest, latest.move) if isinstance(latest.move, Fill) else _watching(view, latest)
    )


def _to_chooser(view: TurnView) -> Talk:
    if view.rulings:
        return Talk(say("Five alike again! There is a rule for that."), mood="wow")
    if view.reaction and view.reaction.event is Event.FIVE_ALIKE:
        return Talk(say("{box}!", box=view.game.rules.yahtzee_name), view.prompt, mood="wow")
    return Talk(view.prompt, _need(view.race) if view.race else "")


def _to_reach(total: int, card: Card) -> Text:
    return say("You need {need} to reach {total}.", need=total - card.total, total=total)


def _need(race: Race) -> Text:
    """Said unasked, where it is known and can still be met."""
    if not race.target.is_exact or race.chase.is_lost or not (need := race.chase.need):
        return ""
    if race.alone:
        return _to_reach(race.target.total, race.position.card)
    if race.chase.target.ties:
        return say("You need {need} to tie.", need=need)
    return say("You need {need} to win.", need=need)


def _of_own_target(view: TurnView, latest: Reaction) -> Talk | None:
    """Between the last turns of a solo game, while the target is within reach. It is offered until taken."""
    target, card = view.target_on_offer, view.game.sheet[0]
    if not (target and is_endgame(card) and 0 < target - card.total <= most_to_gain(card)):
        return None
    took = move_sentence(None, latest.before.position, latest.before.choice_in(latest.move), ())
    remark = view.last_move.remark if view.last_move else took
    if view.chasing:
        return Talk(sentences(_to_reach(target, card), view.prompt), remark)
    if view.table.seats[view.own_place].target:
        return None
    return Talk(say("Your best is {best}. Shall we beat it?", best=target - 1), remark, offers_target=True)


def _goes_for_it(view: TurnView, latest: Reaction) -> bool:
    """A computer player has just passed over the best-average move, for the win."""
    computer = OPPONENTS.get(view.table.seats[latest.mover].computer)
    race = Race.of(latest.before) if computer and computer.plays_to_win and latest.totals_shown else None
    return race is not None and race.chase.differs


def _watching(view: TurnView, latest: Reaction) -> Talk:
    """Someone else has rolled."""
    assert isinstance(latest.move, Roll)
    player, kept = view.players[latest.mover], write_dice(faces_at(latest.move.held, latest.after.dice))
    if not view.table.computer_is_up:
        keeps = say("{name} keeps {dice}.", name=player.name, dice=kept) if kept else ""
        return Talk(keeps or view.prompt, view.prompt if keeps else "", player.face, player.mood)
    doing: Text = say("I keep {dice}.", dice=kept) if kept else say("I roll all five.")
    if _goes_for_it(view, latest):
        doing = sentences(say("I’m playing to win!"), doing)
    return Talk(latest.quip_of(player.place) or doing, view.prompt, player.face, player.mood)


def _after_fill(view: TurnView, latest: Reaction, fill: Fill) -> Talk:
    """A computer player speaks of its own score, or of the person's just before its turn."""
    position, mover = latest.before.position, view.players[latest.mover]
    name = None if view.goes_by_you(mover.place) else mover.name
    took, your_turn = move_sentence(name, position, fill, ()), view.prompt if view.may_move else ""
    if view.table.seats[mover.place].computer:
        own = say("{points} in {box}.", points=position.fills[fill].points, box=fill_name(position, fill))
        line = sentences(latest.quip_of(mover.place), your_turn)
        return Talk(line or own, took if line else "", mover.face, mover.mood)
    if view.last_move:
        return Talk(your_turn or view.last_move.remark, view.last_move.remark if your_turn else took)
    if view.table.computer_is_up:
        rival = view.players[view.place_up]
        quip = latest.quip_of(rival.place) if view.plays_here(mover.place) else ""
        return Talk(quip or say("My turn!"), took, rival.face, rival.mood)
    won = say("That wins the bonus!") if latest.event is Event.BONUS else ""
    return Talk(sentences(won, view.prompt), took, mood="happy" if mover.mood == "happy" else "calm")
