"""The pages of a number talk, and of a vote."""

from collections import Counter

from flask import Blueprint, render_template, request

from tutor.classroom import number_talks, votes
from tutor.coach.tables import prepare
from tutor.practice.skills import read_skill
from tutor.questions.question import Question
from tutor.questions.ways import Idea, ways_for
from tutor.rules.dice import read_dice, read_hand
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store.items import Level, read_level
from tutor.web import inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.warm_up.place import END, Place

blueprint = Blueprint("warm_up", __name__, url_prefix="/warm-up")

TALK_STEPS = ("ready", "look", "think", "answers", "total", "ways")
VOTE_STEPS = ("choose", "coach")
IDEAS_RECALLED = 3


def _levels() -> list[Level]:
    """A skill with no level stands for all of its levels that suit a talk."""
    levels: list[Level] = []
    for named in filter(None, request.args.getlist("skill")):
        level, first = read_level(named), number_talks.FIRST_LEVELS.get(named, 1)
        levels += [level] if level else read_skill(named).items[first - 1 :]
    return levels


def _ideas_used(place: Place, questions: list[Question]) -> list[tuple[Idea, int]]:
    """Those that most hands went up for or, if none were counted, those that were shown most."""
    shown = [ways_for(question) for question in questions]
    hands: Counter[Idea] = Counter()
    for number, ways in enumerate(shown, 1):
        hands.update({way.idea: count for way, count in zip(ways, place.hands(number), strict=False)})
    often = Counter(way.idea for ways in shown for way in ways).most_common(IDEAS_RECALLED)
    return (+hands).most_common(IDEAS_RECALLED) or [(idea, 0) for idea, _ in often]


@route(blueprint, "", Rule.ANYONE)
def talk() -> str:
    place, levels = Place.read(TALK_STEPS, number_talks.USUAL_HANDS), _levels()
    dice = read_dice(inputs.text("dice"))
    questions = number_talks.talk_questions(levels, dice, place.seed, place.number)
    if place.at == END:
        return render_template("warm_up/talked.html", place=place, ideas=_ideas_used(place, questions))
    return render_template(
        "warm_up/talk.html",
        place=place,
        question=questions[-1],
        ways=ways_for(questions[-1]),
        kind=[str(level) for level in levels or [number_talks.level_like(dice)]],
    )


@route(blueprint, "/vote", Rule.ANYONE, load=Load.COSTLY)
def vote() -> str:
    place, rules = Place.read(VOTE_STEPS, votes.USUAL_VOTES), inputs.rules(DEFAULT_RULES.id).plain
    dice = read_hand(inputs.text("dice")) if inputs.text("dice") else ()
    if place.step == "start":
        prepare(rules)
        return render_template("warm_up/vote.html", place=place)
    if place.at == END:
        counted = [number for number in range(1, place.count + 1) if any(place.hands(number))]
        agreed = sum(votes.nth_vote(rules, dice, place.seed, n - 1).agrees(place.hands(n)) for n in counted)
        return render_template("warm_up/voted.html", place=place, agreed=agreed, counted=len(counted))
    shown = votes.nth_vote(rules, dice, place.seed, place.number - 1)
    return render_template("warm_up/vote.html", place=place, vote=shown)
