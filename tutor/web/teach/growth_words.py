"""What a family reads about its own child. It claims only what was measured, and compares with nobody."""

from dataclasses import dataclass, replace

from tutor.classroom.growth import SKILLS_TOLD, PupilGrowth
from tutor.classroom.unit_check import BEFORE, Checks, questions
from tutor.language import Text, say, say_count, sentences
from tutor.practice import drawing
from tutor.practice.skills import SKILLS, Recipe
from tutor.questions.facts import times
from tutor.questions.question import Question, Scene
from tutor.rules.rulesets import Rules
from tutor.store.items import Level


@dataclass(frozen=True)
class HomeGame:
    name: Text
    how: Text


QUICK_LOOK = HomeGame(
    say("Quick look"),
    say(
        "Roll two dice, let your child look for a moment, then cover them with a cup. "
        "How many dots were there? Lift the cup and check together. Then swap."
    ),
)
HIGH_ROLL = HomeGame(
    say("High roll"),
    say(
        "Each roll three dice and add them up, saying how you did it. The higher total wins a point, "
        "and the first to five points wins. When that is easy, use five dice."
    ),
)
COLLECT = HomeGame(
    say("Collect a number"),
    say(
        "Pick a number from 2 to 6, and roll five dice. Keep those that show it, and roll the rest "
        "twice more. Score the dice you kept: three 4s make 12. Take turns. The higher score wins."
    ),
)
RACE = HomeGame(
    say("Race to 100"),
    say(
        "Take turns to roll three dice and add them to your own total, in your head. "
        "After each turn, say how far you are from 100. The first to reach it wins."
    ),
)
TIMES = HomeGame(
    say("Roll and multiply"),
    say(
        "Each roll two dice and multiply them. The bigger answer wins a point, "
        "and the first to five points wins. For harder facts, add 4 to each die first."
    ),
)
HIDDEN = HomeGame(
    say("How many are hidden?"),
    say(
        "Hide some dice under a cup, all showing the same number. Say the number and the total: "
        "“They are all 4s, and they make 20.” How many dice are there? Check, then swap."
    ),
)
SCORER = HomeGame(
    say("Keep the score"),
    say(
        "Play a game of Yahtzee, or any game with points, and let your child keep everyone’s score. "
        "Now and then ask: who is ahead, by how much, and how did you work it out?"
    ),
)

PLAINLY = {
    "pips": (say("Say how many dots the dice show"), QUICK_LOOK),
    "add-dice": (say("Add up dice"), HIGH_ROLL),
    "groups": (say("Work out equal groups, as in the times tables"), COLLECT),
    "groups-plus": (say("Add up five dice when several match"), COLLECT),
    "times": (say("Multiply, using the times tables"), TIMES),
    "divide": (say("Divide a number into equal groups"), HIDDEN),
    "par": (say("Compare a score with “par”: three dice of that number"), COLLECT),
    "par-running": (say("Compare several scores with “par”: three dice of each number"), COLLECT),
    "to-63": (say("Work out what is still needed to reach a target"), RACE),
    "running-total": (say("Add new points to a total"), RACE),
    "section-total": (say("Add up a list of scores"), RACE),
    "grand-total": (say("Add larger numbers to find a final score"), SCORER),
    "who-leads": (say("Find the difference between two scores"), SCORER),
    "triple": (say("Multiply a larger number by 2 or by 3"), TIMES),
    "chance": (say("Work out how likely a roll is"), SCORER),
    "score": (say("Score a roll by the rules of the game"), SCORER),
    "boxes-fit": (say("Spot the patterns in five dice"), SCORER),
    "best-pay": (say("Find the highest score for a roll"), SCORER),
    "bonus": (say("Add up scores and compare them with a target"), SCORER),
    "card-total": (say("Add up a whole score card"), SCORER),
    "extra-yahtzee": (say("Follow the rules for five matching dice"), SCORER),
    "find-mistake": (say("Check a score card for mistakes"), SCORER),
}
"""Each skill without its name from the lessons, and a game for it that needs only ordinary dice."""


SUMS = ("running-total", "section-total", "grand-total")


@dataclass(frozen=True)
class Shown:
    what: Text
    example: Question
    from_check: bool = False


@dataclass(frozen=True)
class FamilyPage:
    found: PupilGrowth
    can_do: list[Shown]
    asked: list[Shown]
    """What the checks ask, for a child of whose own answers nothing is known."""
    about_checks: Text
    next_up: Shown | None
    game: HomeGame


def plainly(skill: str) -> Text:
    return PLAINLY[skill][0] if skill in PLAINLY else SKILLS[skill].name


def _as_bare_sum(question: Question) -> Question:
    """Where a question is only a sum in the game's words, a family gets the sum."""
    scene = question.scene
    terms = [number for _, number in scene.numbers]
    terms += [points for sheet in scene.sheets for card in sheet for _, points in card.entries]
    if question.skill == "triple":
        prompt = say("What is {sum}?", sum=times(int(question.answer) // terms[0], terms[0]))
    elif question.skill == "to-63" and question.level < 3:
        prompt = say(
            "You have {points} points. How many more to reach {target}?",
            points=terms[0],
            target=terms[0] + int(question.answer),
        )
    elif question.skill in SUMS and str(sum(terms)) == question.answer:
        prompt = say("What is {sum}?", sum=" + ".join(str(term) for term in terms if term))
    else:
        return question
    return replace(question, prompt=prompt, paper_prompt="", scene=Scene())


def _shown(question: Question, from_check: bool = False) -> Shown:
    return Shown(plainly(question.skill), _as_bare_sum(question), from_check)


def _with_example(level: Level, rules: Rules) -> Shown:
    """Its numbers are the same on every page."""
    recipe = Recipe(level.skill, level.number, rules.key, f"family-{level.number}")
    drawn = drawing.draw(recipe, wish=lambda one: drawing.is_telling(one) and one.answer != "0")
    return _shown(drawn.question)


def about_checks(checks: Checks | None) -> Text:
    before, after = (checks.before.score, checks.after.score) if checks else (None, None)
    if checks is None or (before is None and after is None):
        return say("There are no results from our two short checks, so there is nothing to compare.")
    if before is None:
        return say("There is no result from the first check, so this shows where your child is now.")
    if after is None:
        return say("There is no result from the second check yet, so this shows where your child started.")
    full = checks.pair.count
    if before == after == full:
        return say("Every answer was right both times. The check was too easy to show anything new.")
    if after > before:
        more = say_count(
            "That is {count} more right answer than the first time.",
            "That is {count} more right answers than the first time.",
            after - before,
        )
        return sentences(more, say("Every answer was right!") if after == full else None)
    if after == before:
        return say("The score was the same both times. A short check shows only part of what a child can do.")
    return sentences(
        say("Every answer was right the first time, so the score could not go up.")
        if before == full
        else None,
        say_count(
            "The second score was {count} lower.", "The second score was {count} lower.", before - after
        ),
        say("One short check on one day is only part of the picture, and you are welcome to ask about it."),
    )


def family_page(found: PupilGrowth, rules: Rules) -> FamilyPage:
    can_do = [_with_example(level, rules) for level in found.mastered]
    can_do += [_shown(question, from_check=True) for question in found.got_right]
    listed = questions(found.checks.pair, BEFORE) if found.checks and not can_do else ()
    levels = list({one.skill: Level(one.skill, one.level) for one in listed if one.skill in SKILLS}.values())
    asked = [_with_example(level, rules) for level in levels[:SKILLS_TOLD]]
    next_up = found.next_up
    game = (
        PLAINLY[next_up.skill][1] if next_up and next_up.skill in PLAINLY else SCORER if can_do else HIGH_ROLL
    )
    return FamilyPage(
        found,
        can_do,
        asked,
        about_checks(found.checks),
        _with_example(next_up, rules) if next_up else None,
        game,
    )
