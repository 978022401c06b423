"""Puzzles are on their theme, and of their level."""

import pytest

from tutor.coach.advice import Advice
from tutor.coach.habits import Habit, habit_in
from tutor.coach.targets import Chase, Target
from tutor.questions import puzzle_lures
from tutor.questions.puzzle_lures import lure_of
from tutor.questions.puzzle_search import LEVELS, find_puzzle
from tutor.questions.puzzles import Puzzle
from tutor.rules.notation import write_choice
from tutor.rules.rulesets import DEFAULT_RULES, read_rules


def found(habit, level, twist):
    puzzle = find_puzzle("seed", DEFAULT_RULES, habit, level, twist)
    return Puzzle.read(str(puzzle))


@pytest.mark.parametrize("habit", Habit)
def test_the_tempting_move_shows_the_habit_in_a_trap_and_is_right_in_a_twist(habit):
    for twist in (False, True):
        puzzle = found(habit, LEVELS - 1, twist)
        feedback = puzzle.question.grade(write_choice(lure_of(habit).move(puzzle.position)))
        assert (feedback.right, feedback.mistake) == ((True, None) if twist else (False, habit))
        advice = Advice(puzzle.position)
        assert all(advice.is_best(choice) or advice.cost(choice) >= 1 for choice in advice.expected)


@pytest.mark.parametrize("habit", [Habit.CHANCE_EARLY, Habit.UNUSED_ROLL])
def test_each_level_is_a_closer_call(habit):
    positions = [found(habit, level, twist=False).position for level in range(1, LEVELS + 1)]
    stakes = [Advice(position).cost(lure_of(habit).move(position)) for position in positions]
    assert stakes == sorted(stakes, reverse=True) and stakes[0] >= 6 and stakes[-1] <= 1.75


@pytest.mark.parametrize("twist", [False, True])
def test_an_endgame_is_graded_by_its_chance_and_not_by_the_average(twist):
    puzzle = found(None, 3, twist)
    chase = Chase(puzzle.position, Target(puzzle.target))
    assert puzzle.question.grade(write_choice(chase.best)).right
    assert puzzle.question.grade(write_choice(chase.advice.best)).right == twist


def test_a_habit_needs_no_lure_of_its_own(monkeypatch):
    monkeypatch.setattr(puzzle_lures, "_LURES", {})
    position = found(Habit.CHANCE_EARLY, 3, twist=False).position
    assert habit_in(Advice(position), lure_of(Habit.CHANCE_EARLY).move(position)) is Habit.CHANCE_EARLY


def test_a_search_ends_where_the_theme_cannot_occur():
    assert find_puzzle("seed", read_rules("c2406.upper-only"), Habit.CHANCE_EARLY, 1, twist=False) is None
