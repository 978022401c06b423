"""Questions on a total to reach: how many points that takes, and the move with the best chance of them."""

from dataclasses import dataclass, replace

from tutor.coach.targets import Chase, Target
from tutor.coach.words import choice_words
from tutor.language import Text, Words, say, say_as, say_count, sentences
from tutor.questions.question import Feedback, Form, Hint, Question, Scene, verdict
from tutor.questions.strategy import open_options
from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.dice import groups, places_of
from tutor.rules.notation import read_choice, write_choice
from tutor.rules.position import Choice, Fill, Keep, Position

_CERTAIN = 1 - 1e-9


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

    def need(self, card: Card) -> int:
        return max(0, self.total - card.total)

    def chase(self, position: Position) -> Chase:
        return Chase(position, Target(self.total))


def chance_words(chance: float) -> Words:
    """Always out of 100, so that two chances can be compared at a glance."""
    if not 0 < chance < _CERTAIN:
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
        numbers=((aim.rival or say("Target"), aim.shown), (say_as("a player’s name", "You"), card.total)),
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
    return say("{sum}, so you need {need}.", sum=gap, need=need)


def _chance_sentence(chase: Chase, aim: Aim, choice: Choice) -> Text:
    move, chance = choice_words(chase.position, choice), chase.chances[choice]
    if not chance:
        if aim.rival:
            return say("{move}: you cannot beat {name}.", move=move, name=aim.rival)
        return say("{move}: you cannot reach {total}.", move=move, total=aim.total)
    if aim.rival:
        return say("{move}: you beat {name} {odds}.", move=move, name=aim.rival, odds=chance_words(chance))
    return say("{move}: you reach {total} {odds}.", move=move, total=aim.total, odds=chance_words(chance))


def _comparison(chase: Chase, aim: Aim, choice: Choice) -> Text:
    """A poor move beside the best. A good one beside the best on average, or else the nearest poor one."""
    own = _chance_sentence(chase, aim, choice)
    if not chase.is_fine(choice):
        return sentences(own, _chance_sentence(chase, aim, chase.best))
    if chase.differs:
        usual = _chance_sentence(chase, aim, chase.advice.best)
        # Translators: {chance} is a whole sentence, on a move and its chance.
        return sentences(own, say("The best move on average does worse here. {chance}", chance=usual))
    poor = next((other for other in chase.chances if not chase.is_fine(other)), None)
    if poor is None:
        return sentences(own, say("Every move has about the same chance here."))
    return sentences(own, _chance_sentence(chase, aim, poor))


def _move_hints(chase: Chase, aim: Aim) -> tuple[Hint, ...]:
    """The last is left out where it would leave only one move."""
    card, best = chase.position.card, chase.best
    hints = [
        sentences(need_sentence(card.total, aim), say("Which dice could give you that many?"))
        if chase.need
        else need_sentence(card.total, aim)
    ]
    if card.bonus_in_play:
        hints.append(
            say(
                "{gap} more in the upper boxes earns the bonus of {bonus}.",
                gap=card.bonus_gap,
                bonus=card.rules.upper_bonus,
            )
        )
    if isinstance(best, Keep) and len(best.dice) > 1:
        hints.append(say("The best move keeps a {face}.", face=groups(best.dice)[0][0]))
    return tuple(map(Hint, hints))


def _prompts(aim: Aim, rolls_left: int) -> tuple[Text, Text]:
    """On a screen, and on paper."""
    asked = (
        say("{name} has finished. Which move is most likely to beat that?", name=aim.rival)
        if aim.rival
        else say("Which move is most likely to reach {total}?", total=aim.total)
    )
    return asked, sentences(asked, say("Circle the dice to keep, or one box.")) if rolls_left else ""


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
        return Feedback(
            verdict(right),
            sentences(need_sentence(position.card.total, aim), _comparison(chase, aim, choice)),
            choice_words(position, choice),
            lit=() if isinstance(shown, Fill) else places_of(shown.dice, position.dice),
        )

    prompt, on_paper = _prompts(aim, position.rolls_left)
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
