"""The five-minute path is short and complete, and the lessons after it ask only for sound moves."""

import pytest

from tutor.coach.advice import Advice
from tutor.course.catalog import FIRST_LESSON
from tutor.course.prose import plain_text
from tutor.questions.question import Form, Verdict
from tutor.rules.boxes import UPPER
from tutor.rules.notation import read_choice
from tutor.rules.position import Fill, Position
from tutor.rules.rulesets import RULE_SETS

pytestmark = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)

SAMPLE_ROUND = "sample-round"
"""Its players make mistakes on purpose."""


@pytest.fixture
def path(course, rules):
    return course.lessons[FIRST_LESSON].under(rules).screens


@pytest.fixture
def later_lessons(course, rules):
    first_units = [lesson for unit in list(course.units.values())[:2] for lesson in unit]
    return [lesson.under(rules) for lesson in first_units if lesson.id != FIRST_LESSON]


def words_read(screen):
    """A heading counts each time that it is shown."""
    read = [screen.heading, plain_text(screen.html), screen.caption]
    if screen.ask:
        question = screen.ask("")
        read.append(question.prompt)
        if not screen.scripted:
            read += ["Yes!", question.solution.explanation, screen.after]
    return len(" ".join(map(str, read)).split())


def actions(screen):
    """Every tap. A story's own move leads straight on, and any other answer needs Next."""
    if not screen.ask:
        return 1
    question = screen.ask("")
    assert question.form in (Form.BOX, Form.MOVE), "Count the taps that this form takes."
    move, scene, taps = read_choice(question.answer), question.scene, 0
    if not isinstance(move, Fill):
        held = [scene.dice[place] for place in scene.held]
        taps = sum(abs(move.dice.count(face) - held.count(face)) for face in set(scene.dice))
    return taps + 1 + (not screen.scripted)


def position_of(question):
    scene = question.scene
    return Position(scene.sheets[scene.player], scene.dice, scene.rolls_left)


def test_the_path_takes_at_most_450_words_and_30_actions(path):
    assert 200 < sum(map(words_read, path)) <= 450
    assert len(path) <= sum(map(actions, path)) <= 30


def test_the_learner_fills_every_kind_of_box(path, rules):
    paid, zeros, bonuses = set(), 0, 0
    for question in (screen.ask("") for screen in path if screen.ask):
        if question.form is Form.BOX:
            position, fill = position_of(question), read_choice(question.answer)
            points = position.score_of(fill).points
            paid |= {fill.box} if points else set()
            zeros += not points
            bonuses += position.card.fill(fill.box, points).bonus > position.card.bonus
    assert paid >= set(rules.lower) and paid & set(UPPER)
    assert zeros and bonuses


def test_the_first_step_cannot_be_failed(path):
    questions = [screen.ask("") for screen in path if screen.ask and screen.heading == path[0].heading]
    verdicts = {
        question.grade(answer).verdict
        for question in questions
        for answer in (
            *(option.value for option in question.options),
            *(f"keep:{face}" for face in question.scene.dice if question.form is Form.MOVE),
        )
    }
    assert path[0].ask is None and verdicts == {Verdict.RIGHT, Verdict.ALLOWED}


def test_each_lesson_has_a_turn_of_a_game_and_asks_only_for_the_best_move(later_lessons):
    assert len(later_lessons) > 10
    for lesson in later_lessons:
        turn = [screen for screen in lesson.screens if screen.scripted]
        assert any(position_of(screen.ask("")).card.entries for screen in turn), lesson.id
        for screen in turn if lesson.id != SAMPLE_ROUND else ():
            advice = Advice(position_of(screen.ask("")))
            assert advice.is_best(read_choice(screen.scripted)), (lesson.id, screen.key)


def test_no_screen_has_more_than_25_words_of_prose(later_lessons):
    screens = [screen for lesson in later_lessons for screen in lesson.screens]
    assert [screen.key for screen in screens if len(plain_text(screen.html).split()) > 25] == []
