"""Playing in pairs: the teacher seats the pupils, and each table chooses how it plays."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count, groupby
from random import Random

from tutor.accounts import pupils
from tutor.classroom.pairing import level_of, pair_up
from tutor.errors import Refusal
from tutor.language import say
from tutor.names import new_id
from tutor.play.table import Table, seated, set_up
from tutor.rules.rulesets import Rules, read_rules
from tutor.store import activities, games, learners, pairings, presence
from tutor.store.activities import Activity
from tutor.store.database import Database
from tutor.store.games import Seat
from tutor.store.learners import Learner
from tutor.store.pairings import Pairing

PAIRS = "pairs"
SPARE_PARTNER = "beginner"
"""The computer player who keeps a pupil company until a partner comes."""


class Seating(StrEnum):
    OWN_TABLETS = "own"
    ONE_TABLET = "shared"
    REAL_DICE = "pad"


@dataclass(frozen=True)
class Pair:
    """The two or three pupils at a table, or one who has no partner yet."""

    number: int
    pupil_ids: tuple[str, ...]
    table: Table | None
    """Their latest game, unless it was abandoned."""
    active_at: float

    @property
    def game_id(self) -> str:
        return self.table.stored.id if self.table else ""

    @property
    def finished(self) -> bool:
        return bool(self.table and self.table.scored)

    @property
    def playing(self) -> Table | None:
        return None if self.finished else self.table

    @property
    def under_way(self) -> bool:
        """A new game would lose a turn that they have played."""
        return bool(self.playing and self.playing.turns_played)

    @property
    def host_id(self) -> str | None:
        """Whose tablet they share."""
        return next((seat.host_id for seat in self.table.seats if seat.host_id), None) if self.table else None

    @property
    def way(self) -> Seating | None:
        if self.table is None:
            return None
        return (
            Seating.REAL_DICE
            if self.table.stored.on_pad
            else Seating.ONE_TABLET
            if self.host_id
            else Seating.OWN_TABLETS
        )

    @property
    def ways(self) -> list[Seating]:
        """Those open to them now. A game can change tablets, but cannot change its kind of dice."""
        if len(self.pupil_ids) == 1:
            return [Seating.OWN_TABLETS]
        return [way for way in Seating if not self.under_way or self.keeps_game(way)]

    def keeps_game(self, way: Seating) -> bool:
        return bool(self.playing) and (way is Seating.REAL_DICE) == (self.way is Seating.REAL_DICE)

    def is_on_tablet_of(self, pupil_id: str) -> bool:
        return bool(self.playing) and self.host_id in (None, pupil_id)


def running(db: Database, class_id: int) -> Activity | None:
    activity = activities.current(db, class_id)
    return activity if activity and activity.kind == PAIRS else None


def _pair(db: Database, rows: Sequence[Pairing]) -> Pair:
    game = games.get(db, rows[0].game_id or "")
    table = seated(db, game) if game and not game.abandoned else None
    return Pair(rows[0].number, tuple(row.learner_id for row in rows), table, rows[0].active_at)


def all_pairs(db: Database, activity: Activity) -> list[Pair]:
    by_table = groupby(pairings.of_activity(db, activity.id), key=lambda row: row.number)
    return [_pair(db, list(rows)) for _, rows in by_table]


def pair_of(db: Database, activity: Activity, pupil_id: str) -> Pair | None:
    rows = pairings.beside(db, activity.id, pupil_id)
    return _pair(db, rows) if rows else None


def start(
    db: Database,
    class_id: int,
    rules: Rules,
    by_level: bool,
    ticked_in: Collection[str] = (),
    ticked_out: Collection[str] = (),
) -> int:
    """Seats those who are here today, and returns the activity's id. The ticks hold all day."""
    with db.transaction():
        roll = {pupil.id for pupil in learners.in_class(db, class_id)}
        presence.mark(db, roll.intersection(ticked_in), here=True)
        presence.mark(db, roll.intersection(ticked_out), here=False)
        here = presence.here_today(db, class_id)
        if len(here) < 2:
            raise Refusal(say("Pairs need at least two pupils. Tick those who are here."))
        activity_id = activities.start(db, Activity(0, class_id, PAIRS, "", 1, rules.turns, rules.key, ""))
        levels = {pupil_id: level_of(db, pupil_id) if by_level else 0 for pupil_id in here}
        for number, pupil_ids in enumerate(pair_up(levels, Random()), 1):
            pairings.seat(db, activity_id, number, pupil_ids)
    return activity_id


def _seated_pair(db: Database, activity: Activity, pupil_id: str) -> Pair:
    pair = pair_of(db, activity, pupil_id)
    if pair is None:
        raise Refusal(say("One of those pupils is no longer at a table."))
    return pair


def swap(db: Database, activity: Activity, pupil_ids: Sequence[str]) -> None:
    """Both tables start a new game."""
    if len(set(pupil_ids)) != 2:
        raise Refusal(say("Tick two pupils to swap."))
    first, second = set(pupil_ids)
    with db.transaction():
        both = [_seated_pair(db, activity, pupil_id) for pupil_id in (first, second)]
        if both[0].number == both[1].number:
            raise Refusal(say("Those two are at the same table. Tick pupils at different tables."))
        for pair in both:
            swapped = [{first: second, second: first}.get(one, one) for one in pair.pupil_ids]
            pairings.seat(db, activity.id, pair.number, swapped)


def take_out(db: Database, activity: Activity, pupil_ids: Sequence[str]) -> None:
    """Partners who are left alone are put together."""
    if not pupil_ids:
        raise Refusal(say("Tick the pupils to take out first."))
    with db.transaction():
        for pupil_id in set(pupil_ids):
            pair = _seated_pair(db, activity, pupil_id)
            pairings.seat(db, activity.id, pair.number, [one for one in pair.pupil_ids if one != pupil_id])
        presence.mark(db, pupil_ids, here=False)
        alone = [pair for pair in all_pairs(db, activity) if len(pair.pupil_ids) == 1]
        for one, other in zip(alone[::2], alone[1::2], strict=False):
            pairings.seat(db, activity.id, one.number, [*one.pupil_ids, *other.pupil_ids])


def seat_latecomer(db: Database, activity: Activity, pupil_id: str) -> int:
    """Returns the table's number. No pair loses a turn that it has played.

    The best partner is a pupil who is alone, then one from a three. Else a pair becomes a three, and failing
    that the latecomer plays the computer.
    """
    with db.transaction():
        pupil = learners.get(db, pupil_id)
        if pupil is None or pupil.class_id != activity.class_id:
            raise Refusal(say("One of those pupils is no longer in this class."))
        if own := pair_of(db, activity, pupil_id):
            return own.number
        pairs = all_pairs(db, activity)
        free = {len(pair.pupil_ids): pair for pair in pairs if len(pair.pupil_ids) == 1 or not pair.under_way}
        number = next(number for number in count(1) if all(pair.number != number for pair in pairs))
        partners: Sequence[str] = ()
        if 3 in free and 1 not in free:
            pairings.seat(db, activity.id, free[3].number, free[3].pupil_ids[:2])
            partners = free[3].pupil_ids[2:]
        elif joined := free.get(1) or free.get(2):
            number, partners = joined.number, joined.pupil_ids
        pairings.seat(db, activity.id, number, [*partners, pupil_id])
        presence.mark(db, [pupil_id], here=True)
    return number


def choose_way(db: Database, activity: Activity, pupil: Learner, way: Seating, seen_game: str) -> None:
    """Starts the table's game, or takes it to other tablets. A partner's earlier choice stands."""
    with db.transaction():
        pair = pair_of(db, activity, pupil.id)
        if pair is None or pair.game_id != seen_game:
            return
        if way not in pair.ways:
            raise Refusal(say("Your table cannot play that way now. Pick one of these."))
        game_id = pair.game_id if pair.keeps_game(way) else _new_game(db, activity, pair, way)
        pairings.set_host(db, game_id, None if way is Seating.OWN_TABLETS else pupil.id)


def _new_game(db: Database, activity: Activity, pair: Pair, way: Seating) -> str:
    labels, on_pad = pupils.labels(learners.in_class(db, activity.class_id)), way is Seating.REAL_DICE
    seats = [Seat(learner_id=one, name=labels[one], own_sums=on_pad) for one in pair.pupil_ids]
    if len(seats) == 1:
        seats.append(Seat(computer=SPARE_PARTNER))
    game_id, with_own_dice = new_id(), replace(activity, seed=new_id())
    set_up(
        db,
        game_id,
        read_rules(activity.rules),
        seats,
        own_card=not on_pad,
        activity=with_own_dice,
        on_pad=on_pad,
        partner_checks=len(pair.pupil_ids) > 1,
    )
    pairings.seat(db, activity.id, pair.number, pair.pupil_ids, game_id)
    return game_id
