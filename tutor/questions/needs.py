"""Questions on a total to reach: how many points that takes, and the move with the best chance of them."""

import random
from dataclasses import dataclass, replace

from tutor.coach.targets import Chase, Target
from tutor.coach.words import CERTAIN, choice_words
from tutor.language import Text, Words, say, say_count, sentences
from tutor.questions.arithmetic import borrows
from tutor.questions.drawing import shuffled
from tutor.questions.forms import number_question, pick_question
from tutor.questions.question import Feedback, Form, Hint, Option, Question, Scene, verdict
from tutor.questions.slips import Slip, WrongAnswer
from tutor.questions.strategy import open_options
from tutor.questions.working import count_up
from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.dice import HANDS, Dice, five_alike, groups, places_of
from tutor.rules.notation import read_choice, write_choice
from tutor.rules.position import Choice, Fill, Keep, Position
from tutor.rules.scoring import score
from tutor.rules.words import box_name


@dataclass(frozen=True)
class Aim:
    """A final total to reach. With a `rival`, it is one more than the total that they finished on."""

    total: int
    rival: Text = ""

    @classmethod
    def beating(cls, rival: Text, total: int) -> "Aim":
        return cls(total + 1, rival)

    @property
    def shown(self) -> int:
        return self.total - 1 if self.rival else self.total

    def beside(self, total: int) -> tuple[tuple[Text, int], ...]:
        """For a scene, with the player's own total."""
        # Translators: above a total, as is “You have”.
        goal = say("{name} finished on", name=self.rival) if self.rival else say("Target")
        return (goal, self.shown), (say("You have"), total)

    def need(self, card: Card) -> int:
        return max(0, self.total - card.total)

    def chase(self, position: Position) -> Chase:
        return Chase(position, Target(self.total))


def hundredths_words(chance: float) -> Words:
    """Always out of 100, so that two chances can be compared at a glance."""
    if not 0 < chance < CERTAIN:
        return say("every time") if chance else say("never")
    times = round(100 * chance)
    if not 0 < times < 100:
        return say("more than 99 times in 100") if times else say("less than 1 time in 100")
    return say_count("about {count} time in 100", "about {count} times in 100", times)


def race_scene(scene: Scene, card: Card, aim: Aim) -> Scene:
    """Both totals, and only the rows of the card that can still change them."""
    extras_pay = card.rules.extra_bonus and card.points.get(Box.YAHTZEE)
    return replace(
        scene,
        numbers=aim.beside(card.total),
        sheets=((card,),),
        boxes=(*card.open_boxes, *([Box.YAHTZEE] if extras_pay else [])),
        totals=card.bonus_in_play,
    )


def need_sentence(total: int, aim: Aim) -> Text:
    """The subtraction, for a player who has `total`."""
    need = aim.total - total
    if need <= 0:
        return say("You have enough already.")
    gap = f"{aim.shown} − {total} = {aim.shown - total}"
    if not aim.rival:
        return say("You need {sum}.", sum=gap)
    return say("The gap is {sum}, so you need {need}.", sum=gap, need=need)


def need_question(total: int, aim: Aim) -> Question:
    """The subtraction, for a player who has `total` and is short of the aim."""
    need, slips = aim.total - total, []
    if aim.rival:
        prompt = say("How many points do you need to beat {name}?", name=aim.rival)
        hint = say("Matching {name} is only a tie. You need one point more.", name=aim.rival)
        gap = f"{aim.shown} − {total} = {need - 1}"
        explanation: Text = say(
            "The gap is {sum}. To beat {name} you need one more: {need}.",
            sum=gap,
            name=aim.rival,
            need=need,
        )
        slips.append(WrongAnswer(need - 1, Slip.ONLY_TIES, say("That would only tie.")))
    else:
        prompt = say("How many more points to reach {points}?", points=aim.total)
        hint, explanation = say("Count up from your total to the target."), need_sentence(total, aim)
    scene, working = Scene(numbers=aim.beside(total)), count_up(total, aim.total)
    question = number_question(prompt, need, explanation, scene, [Hint(hint)], working, [slips])
    return replace(question, trivial=not borrows(total, aim.shown))


def _bonus_hints(card: Card) -> list[Hint]:
    gap, bonus = card.bonus_gap, card.rules.upper_bonus
    hint = say("{gap} more in the upper boxes earns the bonus of {bonus}.", gap=gap, bonus=bonus)
    return [Hint(hint)] if card.bonus_in_play else []


def _need_hints(card: Card, aim: Aim) -> list[Hint]:
    first = Hint(say("First work out how many points you need."))
    return [first, Hint(need_sentence(card.total, aim)), *_bonus_hints(card)]


def last_box_gains(card: Card) -> dict[Dice, int]:
    """What each hand adds to the total, bonus and all. Extra Yahtzees are left to their own skill."""
    (box,) = card.open_boxes
    hands = (hand for hand in HANDS if box is Box.YAHTZEE or not five_alike(hand))
    return {hand: card.fill(box, score(card.rules, hand, box).points).total - card.total for hand in hands}


def close_finish(rng: random.Random, card: Card, aim: Aim) -> Dice:
    """A hand for the last box that just wins, ties or just loses, each as often as the others."""
    gains, gap, (box,) = last_box_gains(card), aim.shown - card.total, card.open_boxes
    values = sorted(set(gains.values()))
    outcomes = (
        [n for n in values if n > gap][:2],
        [gap] * (gap in values),
        [n for n in values if n < gap][-2:],
    )
    gain = rng.choice(rng.choice([outcome for outcome in outcomes if outcome]))
    hands = [hand for hand in gains if gains[hand] == gain]
    near = [hand for hand in hands if score(card.rules, hand, box).missing <= 1]
    return shuffled(rng, rng.choice(near or hands))


def finish_question(position: Position, aim: Aim) -> Question:
    """Whether the dice in the last box beat the rival."""
    card, ((fill, scored),) = position.card, position.fills.items()
    gain, name = position.after(fill)[0].total - card.total, box_name(card.rules, fill.box)
    lead = card.total + gain - aim.shown
    options = (
        Option("win", say("I win")),
        Option("tie", say("It is a tie")),
        Option("lose", say("{name} wins", name=aim.rival)),
    )
    explanation = sentences(
        need_sentence(card.total, aim),
        say("These dice score {points}.", points=scored.points),
        say("With the bonus, that is {points}.", points=gain) if gain > scored.points else None,
        say("That is enough.") if lead > 0 else say("That is too few.") if lead else say("That only ties."),
    )
    return pick_question(
        say("You end with these dice in {box}. Who wins?", box=name),
        Form.CHOICE,
        options,
        ["win" if lead > 0 else "lose" if lead else "tie"],
        lambda _: explanation,
        race_scene(Scene.of(position), card, aim),
        *_need_hints(card, aim),
    )


def _chance_sentence(chase: Chase, aim: Aim, choice: Choice) -> Text:
    move, chance = choice_words(chase.position, choice), chase.chances[choice]
    if chase.differs and choice == chase.advice.best:
        move = say("{move} (best on average)", move=move)
    if not chance:
        if aim.rival:
            return say("{move}: you cannot beat {name}.", move=move, name=aim.rival)
        return say("{move}: you cannot reach {total}.", move=move, total=aim.total)
    if aim.rival:
        return say(
            "{move}: you beat {name} {odds}.", move=move, name=aim.rival, odds=hundredths_words(chance)
        )
    return say("{move}: you reach {total} {odds}.", move=move, total=aim.total, odds=hundredths_words(chance))


def _comparison(chase: Chase, aim: Aim, choice: Choice) -> list[Text]:
    """A poor move beside the best. A good one beside the best on average, or else the nearest poor one."""
    poor = [other for other in chase.chances if not chase.is_fine(other)]
    if not poor:
        return [_chance_sentence(chase, aim, choice), say("Every move has about the same chance here.")]
    other = chase.best if choice in poor else chase.advice.best if chase.differs else poor[0]
    return [_chance_sentence(chase, aim, move) for move in (choice, other)]


def _move_hints(chase: Chase, aim: Aim) -> tuple[Hint, ...]:
    """A face is named only where that leaves something to decide."""
    hints, best = _need_hints(chase.position.card, aim), chase.best
    if isinstance(best, Keep) and len(set(best.dice)) > 1:
        hints.append(Hint(say("The best move keeps a {face}.", face=groups(best.dice)[0][0])))
    elif chase.position.rolls_left:
        hints.append(Hint(say("Do the dice give you enough already? If not, what must change?")))
    return tuple(hints)


def _prompts(position: Position, aim: Aim) -> tuple[Text, Text]:
    """On a screen, and on paper."""
    boxes = position.card.open_boxes
    asked = sentences(
        say("Only {box} is left.", box=box_name(position.rules, boxes[0]))
        if len(boxes) == 1
        else say_count("{count} box is left.", "{count} boxes are left.", len(boxes)),
        say("Which move is most likely to beat {name}?", name=aim.rival)
        if aim.rival
        else say("Which move is most likely to reach {total}?", total=aim.total),
    )
    if not position.rolls_left:
        return asked, ""
    on_screen, on_paper = say("Tap dice to keep, or a box."), say("Circle the dice to keep, or one box.")
    return sentences(asked, on_screen), sentences(asked, on_paper)


def chase_question(position: Position, target: Target, rival: Text = "") -> Question:
    """A move, graded by its chance of a fixed total. A `rival` has finished on one less than that."""
    aim = Aim(target.total, rival)
    ranked = aim.chase(position)
    best, *close = filter(ranked.is_fine, ranked.chances)

    def judge(text: str) -> Feedback:
        # Made again, as questions are cached and each solved turn is large.
        chase, choice = aim.chase(position), read_choice(text)
        right = chase.is_fine(choice)
        shown = choice if right else best
        lines = (need_sentence(position.card.total, aim), *_comparison(chase, aim, choice))
        return Feedback(
            verdict(right),
            sentences(*lines),
            choice_words(position, choice),
            lit=() if isinstance(shown, Fill) else places_of(shown.dice, position.dice),
            lines=lines,
        )

    prompt, on_paper = _prompts(position, aim)
    return Question(
        prompt,
        Form.MOVE if position.rolls_left else Form.BOX,
        write_choice(best),
        judge,
        race_scene(Scene.of(position), position.card, aim),
        open_options(position),
        _move_hints(ranked, aim),
        other_answers=tuple(map(write_choice, close)),
        paper_prompt=on_paper,
    )
