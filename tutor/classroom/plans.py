"""Ready-made lesson plans."""

from dataclasses import dataclass

from tutor.classroom.assignments import Task, lesson_task, quiz_task
from tutor.course.catalog import Course
from tutor.rules.rulesets import Rules

EXIT_QUESTIONS = 3


@dataclass(frozen=True)
class Plan:
    title: str
    aim: str
    timeline: tuple[tuple[int, str], ...]
    """Minutes, and what to do in them."""
    presented: str
    lessons: tuple[str, ...]
    skill: str
    level: int
    """Of the worksheet and the exit ticket."""

    def tasks(self, course: Course, rules: Rules) -> list[Task]:
        lessons = [lesson_task(course.lessons[lesson], rules) for lesson in self.lessons]
        return [*lessons, quiz_task(self.skill, self.level, EXIT_QUESTIONS, f"Exit ticket: {self.title}")]


PLANS = {
    "first-game": Plan(
        "Our first game",
        "Pupils can take a turn, and score an upper box by counting equal groups.",
        (
            (5, "Pupils sign in. Roll five real dice, and ask which ones they would keep."),
            (8, "Pupils do “Yahtzee in five minutes”."),
            (
                7,
                "Present “The upper section”. The class calls out scores, then does it on tablets.",
            ),
            (
                15,
                "Play a short “Same dice for all”. Early finishers take the worksheet.",
            ),
            (5, "Pupils do the exit ticket."),
        ),
        "upper-section",
        ("five-minutes", "upper-section"),
        "groups",
        1,
    ),
    "groups": Plan(
        "Multiply, then add",
        "Pupils total five dice by multiplying the group and adding the leftovers.",
        (
            (6, "Warm up with a live quiz on “Equal groups”."),
            (8, "Present “Multiply, then add”. Ask for two different ways to each total."),
            (11, "Pupils do “Multiply, then add” and “Three and Four of a Kind”. Sit with whoever is stuck."),
            (10, "In pairs, pupils do different versions of the worksheet, then check each other’s."),
            (5, "Pupils do the exit ticket."),
        ),
        "multiply-then-add",
        ("multiply-then-add", "of-a-kind"),
        "groups-plus",
        2,
    ),
    "bonus": Plan(
        "The race to the bonus",
        "Pupils compare a score with par, and count up to find what the bonus still needs.",
        (
            (8, "Present “Par and the bonus”. Have the class vote before each move of the race."),
            (7, "Pupils do “Count from par”."),
            (7, "Do the worksheet, drawing the jumps on a number line."),
            (13, "Start “Same dice for all” as a short game. Ask who is over par, and how they know."),
            (5, "Pupils do the exit ticket."),
        ),
        "par-and-bonus",
        ("count-from-par",),
        "to-63",
        1,
    ),
}
