"""Ready-made lesson plans."""

from dataclasses import dataclass

from tutor.classroom.tasks import Task, lesson_task, quiz_task
from tutor.course.catalog import Course
from tutor.language import Words, say
from tutor.practice.skills import SKILLS
from tutor.rules.rulesets import Rules

EXIT_QUESTIONS = 3


@dataclass(frozen=True)
class Plan:
    title: Words
    aim: Words
    timeline: tuple[tuple[int, Words], ...]
    """Minutes, and what to do in them."""
    presented: str
    lessons: tuple[str, ...]
    skill: str
    level: int
    """Of the worksheet and the exit ticket."""

    @property
    def minutes(self) -> int:
        return sum(minutes for minutes, _ in self.timeline)

    @property
    def standard(self) -> str:
        return SKILLS[self.skill].standard_at(self.level)

    def tasks(self, course: Course, rules: Rules) -> list[Task]:
        lessons = [lesson_task(course.lessons[lesson], rules) for lesson in self.lessons]
        return [*lessons, quiz_task(self.skill, self.level, EXIT_QUESTIONS)]


PLANS = {
    "first-game": Plan(
        say("Our first game"),
        say("Pupils can take a turn, and score an upper box by counting equal groups."),
        (
            (5, say("Pupils sign in. Roll five real dice, and ask which ones they would keep.")),
            (8, say("Pupils do “Yahtzee in five minutes”.")),
            (10, say("Present “The upper section”. The class calls out scores, then does it on tablets.")),
            (12, say("Play a short “Same dice for all”. Early finishers take the worksheet.")),
            (5, say("Pupils do the exit ticket.")),
        ),
        "upper-section",
        ("five-minutes", "upper-section"),
        "groups",
        1,
    ),
    "groups": Plan(
        say("Multiply, then add"),
        say("Pupils total five dice by multiplying the group and adding the leftovers."),
        (
            (5, say("Warm up with a live quiz on “Equal groups”.")),
            (7, say("Present “Multiply, then add”. Ask for two different ways to each total.")),
            (
                15,
                say(
                    "Pupils do “Multiply, then add” and “Three and Four of a Kind”. "
                    "Sit with whoever is stuck."
                ),
            ),
            (8, say("In pairs, pupils do different versions of the worksheet, then check each other’s.")),
            (5, say("Pupils do the exit ticket.")),
        ),
        "multiply-then-add",
        ("multiply-then-add", "of-a-kind"),
        "groups-plus",
        2,
    ),
    "bonus": Plan(
        say("The race to the bonus"),
        say("Pupils compare a score with par, and count up to find what the bonus still needs."),
        (
            (10, say("Present “Par and the bonus”. Have the class vote before each move of the race.")),
            (7, say("Pupils do “Count from par”.")),
            (7, say("Do the worksheet, drawing the jumps on a number line.")),
            (11, say("Start “Same dice for all” as a short game. Ask who is over par, and how they know.")),
            (5, say("Pupils do the exit ticket.")),
        ),
        "par-and-bonus",
        ("count-from-par",),
        "to-63",
        1,
    ),
}
