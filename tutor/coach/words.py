"""The coach's facts, put into whole sentences."""

from tutor.coach.advice import Advice, worth_if_open
from tutor.rules.boxes import FACE_OF, STRAIGHTS, par, upper_box
from tutor.rules.dice import FACES, HAND_SIZE, Dice, longest_run, write_dice
from tutor.rules.position import Choice, Fill, Keep, Position
from tutor.rules.words import box_name, counted


def odds_words(chance: float) -> str:
    """A chance as a child would say it."""
    if chance > 1 - 1e-9:
        return "every time"
    if chance < 0.095:
        return f"about 1 time in {round(1 / chance):,}"
    return "almost every time" if chance >= 0.95 else f"about {counted(round(chance * 10), 'time')} in 10"


def points_words(points: float) -> str:
    return "less than 1 point" if points < 0.95 else f"about {counted(round(points), 'point')}"


def fill_name(position: Position, fill: Fill) -> str:
    rules = position.rules
    name = box_name(rules, fill.box)
    return f"{name} ×{rules.multipliers[fill.column]}" if rules.several_columns else name


def choice_words(position: Position, choice: Choice) -> str:
    if isinstance(choice, Fill):
        return f"Take {position.fills[choice].points} in {fill_name(position, choice)}"
    return f"Keep {write_dice(choice.dice)}" if choice.dice else "Roll all five again"


def move_sentence(name: str, position: Position, choice: Choice | None, rolled: Dice) -> str:
    """What a player did. A turn's first roll is no choice."""
    if isinstance(choice, Fill):
        bonus = position.placements[choice.column].bonus
        extra = f" The extra Yahtzee earns {bonus} more." if bonus else ""
        return f"{name} took {position.fills[choice].points} in {fill_name(position, choice)}.{extra}"
    if choice and choice.dice:
        return f"{name} kept {write_dice(choice.dice)} and rolled again: {write_dice(rolled)}."
    return f"{name} rolled {write_dice(rolled)}."


def aims_at_bonus(advice: Advice, choice: Choice) -> bool:
    box, sheet = advice.aim(choice), advice.position.sheet
    if box not in FACE_OF:
        return False
    if isinstance(choice, Fill):
        return sheet[choice.column].bonus_in_play and advice.points(choice) >= par(box)
    return all(card.bonus_in_play for card in sheet if box in card.open_boxes)


def advice_sentence(advice: Advice) -> str:
    best = advice.best
    move, box = choice_words(advice.position, best), box_name(advice.position.rules, advice.aim(best))
    bonus = " That helps your bonus too." if aims_at_bonus(advice, best) else ""
    if isinstance(best, Fill):
        if advice.points(best) == 0 and len(advice.position.fills) > 1:
            return f"{move}. A zero costs least there."
        return f"{move}.{bonus}"
    chance = advice.prospects[best].chance
    if chance == 0:
        return f"{move}. Nothing can score this turn, so any move will do."
    return f"{move} and go for {box}. You will score there {odds_words(chance)}.{bonus}"


def verdict_sentence(advice: Advice, choice: Choice) -> str:
    """How good a move is and, if it is not fine, why it does worse on this card."""
    if advice.is_best(choice):
        return "That is the best move."
    if advice.is_fine(choice):
        return "That is a fine move, very close to the best."
    reason = _fill_reason(advice, choice) if isinstance(choice, Fill) else _keep_reason(advice, choice)
    return f"That gives up {points_words(advice.cost(choice))}. {reason}"


def _roll_is_free(position: Position, keep: Keep, fill: Fill) -> bool:
    """Whatever the one loose die shows, the box still pays as much."""
    if len(keep.dice) != HAND_SIZE - 1:
        return False
    outcomes = (Position(position.sheet, (*keep.dice, face)).fills.get(fill) for face in FACES)
    return all(score and score.points >= position.fills[fill].points for score in outcomes)


def _fill_reason(advice: Advice, fill: Fill) -> str:
    position, best = advice.position, advice.best
    card, points, name = position.sheet[fill.column], position.fills[fill].points, fill_name(position, fill)
    if isinstance(best, Keep):
        if points and _roll_is_free(position, best, fill):
            return f"The next roll is free: whatever comes, you can still take {points} in {name}."
        return f"Stopping now settles for {points} in {name}, and rolling on does better on average."
    pays_less = f"{name} pays only {points} here, and {fill_name(position, best)} pays {advice.points(best)}."
    if points and advice.points(best) - points >= advice.cost(fill):
        return pays_less
    if fill.box in FACE_OF and card.bonus_in_play and points < par(fill.box):
        return (
            f"{points} in {name} is {par(fill.box) - points} under par, which makes the bonus harder to get."
        )
    if aims_at_bonus(advice, best) and fill.box not in FACE_OF:
        return f"{name} does nothing for your bonus, and {fill_name(position, best)} does."
    if 0 < points < advice.points(best):
        return pays_less
    if best.box is fill.box or position.rules.forced_order:
        return "These points do more good in another column."
    worth = points_words(worth_if_open(card)[fill.box])
    return f"It uses up {name} for {points}, and that box is still worth {worth} if you leave it open."


def _keep_reason(advice: Advice, keep: Keep) -> str:
    position, best = advice.position, advice.best
    open_boxes = {box for card in position.sheet for box in card.open_boxes}
    if len(keep.dice) > 1 and len(set(keep.dice)) == 1 and upper_box(keep.dice[0]) not in open_boxes:
        used = box_name(position.rules, upper_box(keep.dice[0]))
        return f"{used} is already filled, so more {keep.dice[0]}s have fewer places to go."
    if len(longest_run(keep.dice)) >= 3 and not open_boxes & {*STRAIGHTS}:
        return "No straight is open, so dice in a row do not help."
    own, better = round(advice.points(keep)), round(advice.points(best))
    if own < better:
        return f"Your way scores about {own} this turn on average, and the best way about {better}."
    box = box_name(position.rules, advice.aim(keep))
    if advice.aim(keep) is advice.aim(best):
        return f"Your way heads for {box} too, but leaves you worse off when the dice miss."
    if aims_at_bonus(advice, best) and advice.aim(keep) not in FACE_OF:
        return f"Your way heads for {box}, which does nothing for your bonus."
    return f"Your way heads for {box}. It scores as much this turn, but leaves a weaker card for later turns."
