"""A round is a run of questions with one try at each. A question is drawn when it is reached."""

import random
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum
from math import inf

from tutor.errors import Refusal
from tutor.language import Text, say
from tutor.practice import chooser, drawing, log, mastery, puzzles, sources
from tutor.practice.skills import BEST_MOVES, LADDER, PUZZLE, SKILLS, Recipe
from tutor.practice.syllabus import idea_of
from tutor.questions.puzzles import position_in
from tutor.questions.question import Feedback
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import answers, games, memories, rounds
from tutor.store.answers import Answer, Wording
from tutor.store.database import Database
from tutor.store.items import Fact, Level
from tutor.store.learners import Learner
from tutor.store.memories import Memory
from tutor.store.rounds import Round

QUIZ_LENGTH = 10
MAX_LENGTH = 50
PRACTICE_LENGTH = 20
PRACTICE_MS = 5 * 60_000
SPRINT_MS = 60_000
SPRINT_LENGTH = 120
PLACEMENT_EACH = 2
PLACEMENT_MISSES = 2
_LATER_RUNGS = ("times", "divide")
"""A stored placement that is too short for these goes on up the ladder that it began."""
SPRINT_ITEMS = (Level("add-dice", 1), Level("add-dice", 2), Level("groups", 1), Level("groups", 2))


class Kind(StrEnum):
    QUIZ = "quiz"
    DAILY = "daily"
    PRACTICE = sources.PRACTICE
    SPRINT = "sprint"
    PLACEMENT = sources.PLACEMENT
    SECOND_TRY = sources.SECOND_TRY


TITLES = {
    Kind.DAILY: say("Today’s ten"),
    Kind.PRACTICE: say("Practice"),
    Kind.SPRINT: say("One-minute sprint"),
    Kind.PLACEMENT: say("Find your level"),
}
_TIME_ALLOWED: dict[str, int] = {Kind.PRACTICE: PRACTICE_MS, Kind.SPRINT: SPRINT_MS}
_LENGTHS = {
    Kind.DAILY: QUIZ_LENGTH,
    Kind.PRACTICE: PRACTICE_LENGTH,
    Kind.SPRINT: SPRINT_LENGTH,
    Kind.PLACEMENT: PLACEMENT_EACH * len(LADDER),
}


def new_round(
    round_id: str, learner_id: str, kind: Kind, title: Text, rules: str, recipes: Sequence[Recipe] = ()
) -> Round:
    lines = "\n".join(map(str, recipes))
    return Round(
        round_id, learner_id, kind, title, rules, _LENGTHS.get(kind, len(recipes)), lines, None, time.time()
    )


def new_quiz(round_id: str, learner_id: str, title: Text, quiz: Recipe, count: int) -> Round:
    """Level 0 climbs through all levels. A seed other than the round's id gives everyone the same dice."""
    if quiz.level:
        SKILLS[quiz.skill].require(quiz.level)
    return replace(
        new_round(round_id, learner_id, Kind.QUIZ, title, quiz.rules), length=count, quiz=str(quiz)
    )


def second_try(db: Database, round_id: str, earlier: Round) -> Round:
    missed = [recipe for recipe, answer in results(db, earlier) if not answer.correct]
    title = say("The ones you missed")
    round_ = new_round(round_id, earlier.learner_id, Kind.SECOND_TRY, title, earlier.rules, missed)
    return replace(round_, quiz=str(quiz_of(earlier) or ""))


def own_puzzles(db: Database, round_id: str, learner_id: str, rules: str, game_id: str) -> Round:
    """From one game, or without an id from all."""
    positions = games.open_puzzles(db, learner_id, QUIZ_LENGTH, game_id)
    recipes = [puzzles.own_recipe(rules, position) for position in positions]
    return new_round(round_id, learner_id, Kind.QUIZ, say("Puzzles from your games"), rules, recipes)


def themed_puzzles(db: Database, round_id: str, learner: Learner, theme: puzzles.Theme) -> Round:
    """The learner's own mistakes come first. The rest are found as they are reached."""
    own = puzzles.own_mistakes(db, learner, theme)
    round_ = new_round(round_id, learner.id, Kind.QUIZ, theme.name, learner.rules, own)
    quiz = Recipe(PUZZLE, 0, learner.rules, round_id, theme.id)
    return replace(round_, length=puzzles.ROUND_LENGTH, quiz=str(quiz))


def theme_of(round_: Round) -> puzzles.Theme | None:
    quiz = Recipe.read(round_.quiz) if round_.quiz else None
    return puzzles.THEMES.get(quiz.focus) if quiz and quiz.skill == PUZZLE else None


def of_kind(round_id: str, learner: Learner, kind: Kind) -> Round:
    """One of TITLES. A learner has one daily round a day."""
    if kind is Kind.SPRINT and learner.no_timers:
        raise Refusal(say("Timers are turned off for you, so there is no sprint. Try Practise instead."))
    round_id = f"{date.today()}-{learner.id}" if kind is Kind.DAILY else round_id
    return new_round(round_id, learner.id, kind, TITLES[kind], learner.rules)


def begin(db: Database, round_: Round) -> None:
    if not round_.length:
        raise Refusal(say("There is nothing left to try again. Well done!"))
    rounds.add(db, round_)


def quiz_of(round_: Round) -> Recipe | None:
    """What more questions like these come from. A quiz of format 1 has only its recipes to show it."""
    if round_.quiz:
        return Recipe.read(round_.quiz)
    alike = {replace(recipe, seed="") for recipe in recipes_of(round_)}
    only = alike.pop() if round_.kind == Kind.QUIZ and len(alike) == 1 else None
    return only if only and only.skill in SKILLS else None


def recipes_of(round_: Round) -> list[Recipe]:
    return [Recipe.read(line) for line in round_.recipes.splitlines()]


def recipe_at(round_: Round, number: int) -> Recipe | None:
    lines = round_.recipes.splitlines()
    return Recipe.read(lines[number]) if 0 <= number < len(lines) else None


def _for_quiz(db: Database, round_: Round, earlier: Sequence[Wording]) -> Recipe:
    quiz, number = Recipe.read(round_.quiz), round_.answered
    level = quiz.level or SKILLS[quiz.skill].level_in_climb(number, round_.length)
    if not quiz.level and SKILLS[quiz.skill].carries_on(level):
        return replace(recipes_of(round_)[number - 1], level=level)
    recipe = replace(quiz, level=level, seed=f"{quiz.seed}-{number}")
    if quiz.seed != round_.id:
        return drawing.draw(recipe, earlier)
    (memory,) = memories.get(db, round_.learner_id, recipe.item)
    return _towards_mastery(recipe, memory, earlier)


def _towards_mastery(recipe: Recipe, memory: Memory, earlier: Sequence[Wording]) -> Recipe:
    """After a miss any question will do, so that the hardest part is not asked over and over."""
    if memory.recent.endswith(mastery.WRONG) or isinstance(memory.item, Fact):
        return drawing.draw(recipe, earlier)
    return drawing.draw(recipe, earlier, drawing.towards_mastery(memory))


def _for_daily(round_: Round) -> Recipe:
    """The same for everyone: keeps and boxes by turns, from easy to hard."""
    number, turn = divmod(round_.answered, len(BEST_MOVES))
    level = BEST_MOVES[turn].level_in_climb(number, round_.length // len(BEST_MOVES))
    return Recipe(
        BEST_MOVES[turn].id, level, DEFAULT_RULES.key, f"{date.fromtimestamp(round_.at)}-{number}-0"
    )


def _for_placement(round_: Round, earlier: Sequence[Wording], seed: str) -> Recipe:
    """The top level of each rung, from the bottom of the ladder."""
    whole = round_.length == _LENGTHS[Kind.PLACEMENT]
    rungs = [skill for skill in LADDER if whole or skill.id not in _LATER_RUNGS]
    skill = rungs[round_.answered // PLACEMENT_EACH]
    return drawing.draw(Recipe(skill.id, len(skill.levels), round_.rules, seed), earlier, drawing.is_telling)


def _with_recipe(round_: Round, recipe: Recipe) -> Round:
    return replace(round_, recipes=f"{round_.recipes}\n{recipe}".lstrip("\n"))


def practice_question(round_: Round, known: chooser.Memories, earlier: Sequence[Answer], now: float) -> Round:
    """Adds the next question, and a worked example before it if the learner needs one."""
    seed = f"{round_.id}-{round_.answered}"
    asked = [(r.item, bool(a.correct)) for r, a in zip(recipes_of(round_), earlier, strict=False)]
    item = chooser.next_item(known, asked, now, random.Random(seed))
    recipe = chooser.recipe_for(item, known, now, round_.rules, seed)
    recipe = _towards_mastery(
        recipe, known.get(item) or Memory(round_.learner_id, item), [a.wording for a in earlier]
    )
    idea = idea_of(recipe.skill, recipe.level)
    if idea not in round_.taught and chooser.needs_example(recipe, known, now):
        round_ = replace(round_, example=str(drawing.example_for(recipe)), taught=(*round_.taught, idea))
    return _with_recipe(round_, recipe)


def with_next_question(db: Database, round_: Round) -> Round:
    """Draws the question that is up, if it is not drawn yet. Showing it or answering it stores it."""
    if round_.finished or recipe_at(round_, round_.answered):
        return round_
    if round_.kind == Kind.PRACTICE:
        given = answers.under(db, round_.learner_id, round_.id)
        return practice_question(round_, memories.of(db, round_.learner_id), given, time.time())
    earlier = answers.wordings_under(db, round_.learner_id, round_.id, drawing.NOT_AGAIN_WITHIN)
    seed = f"{round_.id}-{round_.answered}"
    match round_.kind:
        case Kind.SPRINT:
            level = random.Random(seed).choice(SPRINT_ITEMS)
            recipe = drawing.draw(Recipe(level.skill, level.number, round_.rules, seed), earlier)
        case Kind.PLACEMENT:
            recipe = _for_placement(round_, earlier, seed)
        case Kind.DAILY:
            recipe = _for_daily(round_)
        case _ if theme := theme_of(round_):
            recipe = puzzles.next_recipe(db, round_, theme)
        case _:
            recipe = _for_quiz(db, round_, earlier)
    return _with_recipe(round_, recipe)


def _ms_on_page(round_: Round) -> int:
    return max(0, round(1000 * (time.time() - round_.shown_at))) if round_.shown_at else 0


def show(db: Database, round_: Round, reloading: bool) -> Round:
    """Stores what is about to be on the page. A new page's clock starts at 0, so a reload is noted."""
    if round_.finished or (round_.shown_at and not reloading):
        return round_
    shown = with_next_question(db, round_)
    if not shown.example:
        # Time that a sprint's last page counted is gone with it, so the server's clock stands in.
        spent = round_.ms + (_ms_on_page(round_) if round_.kind == Kind.SPRINT else 0)
        over = spent >= _TIME_ALLOWED.get(round_.kind, inf)
        shown = replace(shown, shown_at=time.time(), reloaded=bool(round_.shown_at), ms=spent, finished=over)
    # Should this be lost, the same question is drawn again.
    with db.unhurried():
        if rounds.save(db, round_, shown):
            return shown
    return rounds.get(db, round_.learner_id, round_.id) or round_


def without_example(db: Database, round_: Round, number: int) -> Round:
    """The learner has seen the example before question `number`."""
    with db.transaction():
        current = rounds.get(db, round_.learner_id, round_.id) or round_
        if current.answered != number:
            return current
        rounds.update(db, round_.id, example="")
    return replace(current, example="")


def stop_sprint(db: Database, round_: Round) -> Round:
    rounds.update(db, round_.id, finished=True)
    return replace(round_, finished=True)


def has_reached(round_: Round, number: int) -> bool:
    """Whether question `number` is up, or was answered."""
    return number < round_.answered or (number == round_.answered and not round_.finished)


def given_at(db: Database, round_: Round, number: int) -> str | None:
    return answers.given(db, round_.learner_id, f"{round_.id}.{number}")


def answer_number(db: Database, round_: Round, number: int, attempt: log.Attempt) -> tuple[Round, Feedback]:
    """A question that was answered before keeps its first answer, and gets that feedback."""
    recipe = recipe_at(round_, number)
    assert recipe
    if number < round_.answered and (first := answers.get(db, round_.learner_id, f"{round_.id}.{number}")):
        return round_, recipe.question.grade(first.given)
    return answer(db, round_, recipe, attempt)


def answer(db: Database, round_: Round, recipe: Recipe, attempt: log.Attempt) -> tuple[Round, Feedback]:
    """Answers the question that is up. After a reload its time is unknown, so it is never quick."""
    question, token = recipe.question, f"{round_.id}.{round_.answered}"
    logged = replace(attempt, ms=None) if round_.reloaded else attempt
    with db.transaction():
        feedback = log.submit(db, round_.learner_id, token, round_.kind, question, logged)
        if not feedback.graded:
            return round_, feedback
        if recipe.skill == PUZZLE and feedback.right:
            games.solve_puzzle(db, round_.learner_id, position_in(recipe.focus))
        current = rounds.get(db, round_.learner_id, round_.id) or round_
        if current.answered > round_.answered:
            return current, feedback
        if recipe.skill == PUZZLE and round_.kind == Kind.QUIZ:
            puzzles.count_try(db, round_.learner_id, token, recipe)
        answered, rights = round_.answered + 1, round_.rights + feedback.right
        spent = current.ms + (attempt.ms or _untimed_ms(current, recipe))
        over = current.finished or _is_over(round_, answered, answered - rights, spent)
        moved = replace(
            round_,
            answered=answered,
            rights=rights,
            ms=spent,
            finished=over,
            example="",
            shown_at=0,
            reloaded=False,
        )
        rounds.save(db, current, moved)
    return moved, feedback


def _untimed_ms(round_: Round, recipe: Recipe) -> int:
    """A page without scripts sends no time. Outside a sprint, it is given all that the skill allows."""
    if round_.kind == Kind.SPRINT:
        return _ms_on_page(round_)
    return round(1000 * SKILLS.get(recipe.skill, LADDER[0]).seconds)


def _is_over(round_: Round, answered: int, missed: int, ms: int) -> bool:
    placed = round_.kind == Kind.PLACEMENT and missed >= PLACEMENT_MISSES
    return placed or answered >= round_.length or ms >= _TIME_ALLOWED.get(round_.kind, inf)


def results(db: Database, round_: Round) -> list[tuple[Recipe, Answer]]:
    return list(zip(recipes_of(round_), answers.under(db, round_.learner_id, round_.id), strict=False))
