"""A scripted game, replayed through the engine, with a screen for each moment."""

from dataclasses import replace
from functools import partial

from tutor.coach.targets import Target
from tutor.coach.words import choice_words, move_sentence
from tutor.course.aims import AIM_FIELDS
from tutor.course.fields import Fields, number_from, yes_or_no
from tutor.course.screens import NEXT, Screen
from tutor.course.setups import box_in, card_in, parts
from tutor.course.source import Fault, at_line
from tutor.course.values import Context, fill_in
from tutor.language import Text, say, say_as, sentences
from tutor.names import read_name
from tutor.questions.arithmetic import number_sum_question
from tutor.questions.hands import score_question
from tutor.questions.needs import chase_question, race_scene
from tutor.questions.question import Feedback, Form, Question, Scene, Verdict
from tutor.questions.strategy import move_question, open_options
from tutor.questions.typed import Unreadable
from tutor.rules.card import Card
from tutor.rules.dice import Places, five_alike, places_of, read_dice, read_hand, write_dice
from tutor.rules.game import Game, Move, Roll
from tutor.rules.notation import read_choice, write_choice
from tutor.rules.position import Choice, Fill, IllegalMove, Keep
from tutor.rules.rulesets import Rules
from tutor.rules.words import box_name, column_box_name, score_sentence

SCENARIO_FIELDS = ("rules", "players", "dice", "roll", "coach", "script", *AIM_FIELDS)
MAX_SCRIPT_LENGTH = 60
THE_READER = "you"
"""In place of a player's name."""

Players = tuple[Text | None, ...]
"""Their names, with None for the reader."""


def scenario_screens(fields: Fields, context: Context) -> list[Screen]:
    written, game = _seated(fields, context.rules)
    names = tuple(name and context.book.words(name) for name in written)
    if "dice" in fields or "roll" in fields:
        roll = fields.get("roll", number_from(1, game.rules.rolls), 1)
        game = replace(game, dice=fields.need("dice", read_hand), rolls_used=roll)
    coached, script = fields.get("coach", yes_or_no, False), fields.entries("script")
    if not 1 <= len(script) <= MAX_SCRIPT_LENGTH:
        raise Fault(
            fields.line,
            say("A scenario needs “script:” with 1 to {most} moves under it.", most=MAX_SCRIPT_LENGTH),
        )
    screens = [Screen(scene=_scene(game, names, context))]
    for entry in script:
        entry.allow(("roll", "keep", "box", "say", "ask", "predict", "total"))
        with at_line(entry.line):
            move = _move(entry, game)
            after = game.play(move)
            here = replace(context, card=game.sheet[0], position=game.position if game.dice else None)
            screens[-1] = _leading_to(screens[-1], entry, here, game, move, coached)
        told = entry.get("say", partial(fill_in, context=here), "")
        scene = _scene(after, names, context)
        if isinstance(move, Fill):
            lit = game.position.score_of(move).counted_places
            scene = replace(
                scene, dice=game.dice, roll=game.rolls_used, lit=lit, player=game.player, marked=move
            )
        caption = told or move_sentence(names[game.player], game.position, game.choice_in(move), after.dice)
        cheer = isinstance(move, Roll) and five_alike(after.dice)
        screens.append(
            Screen(scene=replace(scene, just_rolled=bool(after.dice)), caption=caption, cheer=cheer)
        )
        game = after
    return screens


def chasing_card(fields: Fields, rules: Rules) -> Card:
    """The card at the start of a story that has a total to reach."""
    names, game = _seated(fields, rules)
    if len(names) > 1:
        raise Fault(fields.line_of("players"), say("A scenario with “rival” or “target” has one player."))
    return game.sheet[0]


def _read_player(text: str) -> str | None:
    return None if text.lower() == THE_READER else read_name(text)


def _seated(fields: Fields, rules: Rules) -> tuple[tuple[str | None, ...], Game]:
    """The first player named starts."""
    seats = []
    for entry in fields.entries("players", plain="name"):
        card = card_in(entry.allow(("name", "card", "open")), rules)
        seats += [(name, (card,)) for name in entry.need("name", lambda text: map(_read_player, parts(text)))]
    if not 1 <= len(seats) <= 3:
        raise Fault(
            fields.line_of("players"), say("A scenario needs 1 to 3 players, as in “players: Jo, Lee”.")
        )
    names, sheets = zip(*seats, strict=True)
    return names, Game(rules, sheets, contenders=(0,))


def _move(entry: Fields, game: Game) -> Move:
    if "box" in entry:
        if "roll" in entry or "keep" in entry:
            raise Fault(
                entry.line, say("A move either rolls or fills a box. Start the next move with a dash.")
            )
        return Fill(entry.need("box", lambda text: box_in(game.rules, text)))
    held = entry.get("keep", lambda text: places_of(read_dice(text), game.dice, game.held), Places())
    return Roll(held, entry.need("roll", read_dice))


def _scene(game: Game, names: Players, start: Context) -> Scene:
    scene = Scene(
        game.rules,
        game.dice,
        game.rolls_used,
        held=game.held,
        sheets=game.sheets,
        names=tuple(name or say_as("a player’s name", "You") for name in names),
        player=game.player,
        totals=True,
        in_turn=True,
    )
    if start.aim is None:
        return scene
    # The rows stay as they began, so that a box does not vanish as it is filled.
    goal, (you, total) = start.aim.beside(game.totals[0])
    raced = race_scene(scene, start.card, start.aim)
    return replace(raced, sheets=scene.sheets, numbers=(goal, (names[0] or you, total)))


def _about_one_box(scene: Scene, fill: Fill) -> Scene:
    """Leaves room for the question above the number pad. What five alike score can hang on the whole card."""
    return replace(scene, marked=fill, boxes=() if five_alike(scene.dice) else (fill.box,), totals=False)


def _leading_to(
    screen: Screen, entry: Fields, context: Context, game: Game, move: Move, coached: bool
) -> Screen:
    """The screen before a move, with whatever the learner does to bring that move about."""
    choice, scene = game.choice_in(move), screen.scene
    asking = next((name for name in ("ask", "predict", "total") if name in entry), "")
    if not asking:
        return replace(screen, go=say("Roll") if isinstance(move, Roll) else NEXT)
    if choice is None or (asking != "ask" and not isinstance(move, Fill)):
        raise Fault(
            entry.line_of(asking),
            say("“ask” goes with a keep or a box, and “predict” or “total” with a box."),
        )
    prompt, scripted = entry.need(asking, lambda text: fill_in(text, context)), ""
    if isinstance(move, Fill) and asking == "predict":
        question, scene = score_question(game.position, move), _about_one_box(scene, move)
    elif isinstance(move, Fill) and asking == "total":
        before, after = game.totals[game.player], game.play(move).totals[game.player]
        sums = ((say("Total so far"), before), (say("This turn"), after - before))
        question, scene = (
            number_sum_question((before, after - before)),
            replace(scene, sheets=(), numbers=sums),
        )
    elif coached and context.aim:
        question = chase_question(game.position, Target(context.aim.total), context.aim.rival)
    elif coached:
        question = move_question(game.position)
    else:
        question, scripted = _scripted_move(game, choice, scene), write_choice(choice)
    question = replace(question, prompt=prompt, scene=scene)
    return replace(screen, ask=lambda _: question, scripted=scripted, one_try=coached)


def _instead(game: Game, scripted: Choice) -> Text:
    if isinstance(scripted, Fill):
        return say("This time, tap {box}.", box=column_box_name(game.rules, scripted.box, scripted.column))
    if scripted.dice:
        return say("This time, keep {dice} and roll.", dice=write_dice(scripted.dice))
    return say("This time, roll all the dice again.")


def _scripted_move(game: Game, scripted: Choice, scene: Scene) -> Question:
    """A legal move that leaves the script is not wrong, but the story waits for its own."""
    position = game.position

    def judge(text: str) -> Feedback:
        choice = read_choice(text)
        if choice != scripted and choice == Keep(()) and position.rolls_left:
            raise Unreadable(say("Tap the dice to keep first, or tap a box."))
        try:
            position.require(choice)
        except IllegalMove as illegal:
            said = box_name(game.rules, choice.box) if isinstance(choice, Fill) else write_dice(choice.dice)
            return Feedback(Verdict.WRONG, illegal.words, said)
        if choice == scripted:
            why = score_sentence(game.rules, position.score_of(choice)) if isinstance(choice, Fill) else ""
            return Feedback(Verdict.RIGHT, why, choice_words(position, choice))
        words = sentences(say("You could do that in a game."), _instead(game, scripted))
        return Feedback(Verdict.ALLOWED, words, choice_words(position, choice))

    form = Form.BOX if isinstance(scripted, Fill) else Form.MOVE
    return Question("", form, write_choice(scripted), judge, scene, open_options(position))
