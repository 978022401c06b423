"""Questions that the solver grades, by what a move gives up."""

from dataclasses import replace

from tutor.coach.advice import FINE_MARGIN, Advice
from tutor.coach.habits import habit_in
from tutor.coach.opponents import OPPONENTS, play_alone
from tutor.coach.words import advice_sentence, choice_words, verdict_sentence
from tutor.questions.question import Draw, Feedback, Form, Hint, Option, Question, Scene, verdict
from tutor.rules.dice import places_of
from tutor.rules.notation import read_choice, read_position, write_choice
from tutor.rules.position import Fill, Keep, Position
from tutor.rules.words import box_name, counted

MARGINS = ((4.0, 99.0), (2.0, 4.0), (2 * FINE_MARGIN, 2.0))
"""By level: how far the best move is ahead of the next. No level has near ties."""


def open_options(position: Position) -> tuple[Option, ...]:
    """Every open box, so that an illegal one can be refused with its rule."""
    return tuple(
        Option(write_choice(Fill(box, column)), box_name(position.rules, box))
        for column, card in enumerate(position.sheet)
        for box in card.open_boxes
    )


def move_question(position: Position) -> Question:
    advice = Advice(position)
    best = advice.best
    lit = places_of(best.dice, position.dice) if isinstance(best, Keep) else ()

    def judge(text: str) -> Feedback:
        choice = read_choice(text)
        words = verdict_sentence(advice, choice)
        explanation = f"{words} {'' if choice == best else 'The best move: '}{advice_sentence(advice)}"
        said = choice_words(position, choice)
        return Feedback(verdict(advice.is_fine(choice)), explanation, said, habit_in(advice, choice), lit)

    aim = box_name(position.rules, advice.aim(best))
    if isinstance(best, Keep):
        hints = (f"Think about {aim}.", f"The best move keeps {counted(len(best.dice), 'die', 'dice')}.")
    else:
        hints = ("Which box would you miss least?", f"The best move scores {advice.points(best)}.")
    return Question(
        "What is your move? Keep dice and roll, or tap a box."
        if position.rolls_left
        else "Which box is best?",
        Form.MOVE if position.rolls_left else Form.BOX,
        write_choice(best),
        judge,
        replace(Scene.of(position), totals=True),
        open_options(position),
        tuple(map(Hint, hints)),
        other_answers=tuple(write_choice(c) for c in advice.expected if c != best and advice.is_fine(c)),
    )


def _from_real_play(draw: Draw, keeping: bool) -> Question:
    least, most = MARGINS[draw.level - 1]
    while True:
        skipped = draw.rng.randrange(draw.rules.turns - 2)
        for game in play_alone(OPPONENTS["casual"], draw.rules, str(draw.rng.random())):
            if game.turns_played < skipped or not game.dice or bool(game.rolls_left) != keeping:
                continue
            advice = Advice(game.position)
            costs = [advice.cost(choice) for choice in list(advice.expected)[1:3]]
            if len(costs) == 2 and least <= costs[0] < most and isinstance(advice.best, Keep) == keeping:
                return move_question(game.position)


def draw_best_keep(draw: Draw) -> Question:
    return _from_real_play(draw, keeping=True)


def draw_best_box(draw: Draw) -> Question:
    return _from_real_play(draw, keeping=False)


def draw_puzzle(draw: Draw) -> Question:
    """The position named by the focus."""
    return move_question(read_position(draw.focus))
