"""Lessons and the reference take the learner's rules, or say whose they have."""

import re

import pytest

from tests.support.serving import run
from tutor.course.lesson import Lesson, examine
from tutor.course.prose import plain_text
from tutor.rules.rulesets import RULE_SETS, read_rules
from tutor.store import answers, memories
from tutor.store.items import BoxItem

SCANDINAVIAN = RULE_SETS["scandinavian"]
TOO_FEW = "/learn/referee/too-few-points"
FOLLOWING = "---\ntitle: Mine\nfollows: all\n---\n## Step\n"


def choose(visitor, rules):
    return visitor.post("/me", do="save", rules=rules)


def words(lesson):
    return " ".join(f"{s.heading!s} {plain_text(s.html)} {s.caption!s}" for s in lesson.screens)


def test_a_scandinavian_15_is_right_and_counts(visitor, db):
    choose(visitor, "scandinavian").get(TOO_FEW).submit(answer="15")
    assert "Yes!" in visitor.text and "Yours are different" not in visitor.text
    assert memories.of(db, visitor.id)[BoxItem("three-of-a-kind")].rights == 1


def test_an_answer_under_other_rules_is_announced_and_stays_out_of_progress(visitor, db):
    visitor.get("/learn/scandinavian/only-the-dice-that-match")
    assert "This lesson uses the rules of Scandinavian Yatzy . Yours are different: Yahtzee." in visitor.text
    assert "which are not yours" in visitor.submit(answer="24").text and "Not quite" in visitor.text
    assert [answer.mistake for answer in answers.everything(db, visitor.id)] == [""]
    assert memories.of(db, visitor.id) == {} and "Questions tried 0" in visitor.get("/progress").text


def test_an_answer_is_graded_by_the_rules_that_its_page_showed(visitor):
    page = choose(visitor, "scandinavian").get(TOO_FEW).html
    choose(visitor, "c2406").get(TOO_FEW).html = page
    assert "Yes!" in visitor.submit(answer="15").text


def test_an_assigned_lesson_takes_the_assignments_rules(school, db):
    school.teacher.post(f"{school.path}/assign", what="lesson yahtzee-box", rules="yatzy")
    pupil = school.pupil()
    assert "From your teacher The Yatzy box" in pupil.get("/").text
    assert "Your teacher set this lesson with the rules of Yatzy" in pupil.get("/class/work/1").text
    school.teacher.post(f"{school.path}/assign", what="lesson keep-pairs", rules="yatzy")
    assert "This lesson keeps its own rules: Yahtzee." in school.teacher.text


def test_presenting_keeps_its_rules_and_ends_away_from_the_class_codes(school, course):
    teacher, last = school.teacher, course.lessons["of-a-kind"].screens[-1].key
    teacher.get("/present", lesson="of-a-kind", rules="scandinavian")
    assert "These are the rules of Scandinavian Yatzy" in teacher.text and "only three" in teacher.text
    teacher.submit()
    assert "/present/of-a-kind/all-five-dice-count?rules=scandinavian" in teacher.html
    onward = re.search(r'href="(/[^"]+)"[^>]*>Skip', teacher.get(f"/present/of-a-kind/{last}").html)[1]
    assert "That is all" in teacher.get(onward).text and school.class_.code[:3] not in teacher.text


def test_the_place_survives_a_change_of_rules(visitor):
    visitor.get("/learn/straights").submit()
    visitor.get("/learn/straights").submit(die=[0, 1, 2, 3]).get("/learn/straights").submit(answer="40")
    assert choose(visitor, "scandinavian").get("/learn/straights").path.endswith("/mind-the-gap")


def test_a_lesson_has_the_same_steps_under_all_rules(course):
    differing = {
        lesson.id
        for lesson in course.path
        if len({tuple(s.key for s in lesson.under(rules).screens) for rules in RULE_SETS.values()}) > 1
    }
    assert differing == {"five-minutes", "extra-yahtzees", "taking-a-risk"}


def test_only_strategy_and_the_lessons_about_other_games_keep_their_own_rules(course):
    fixed = {lesson.id for lesson in course.lessons.values() if not lesson.follows}
    following = {"myth", "what-you-need", "playing-safe", "taking-a-risk"}
    tips = {lesson.id for lesson in course.units[course.lessons["odds"].unit]} - following
    assert fixed == {"yatzy", "scandinavian", *tips}


def test_no_yahtzee_card_is_taught_to_a_scandinavian(course):
    telltale = (
        r"Aces|Yahtzee box|Yahtzee!|\b13 (boxes|turns)|four numbers in a row|Four in a row|pays (25|30|40)"
    )
    for lesson in course.lessons.values():
        if lesson.follows:
            assert not re.search(telltale, words(lesson.under(SCANDINAVIAN))), lesson.id


@pytest.mark.parametrize(
    ("key", "said", "unsaid"),
    [
        ("c2406", "Three of a Kind or Four of a Kind", "column"),
        ("joker", "any lower box, at full value", "Three of a Kind or Four of a Kind"),
        ("free-joker", "any open one will do", "Its own upper box."),
        ("yatzy", "It earns no bonus", "Extra Yahtzees"),
        ("scandinavian", "add a bonus of 50", "25 points"),
        ("c2406.four-rolls", "for 4 rolls at most", "3 rolls"),
        ("c2406.forced-order", "it fills the next box", "own upper box"),
        ("joker.triple", "all three Yahtzee boxes", "After 13 turns"),
        ("c2406.upper-only", "After 6 turns", "Full House"),
        ("yatzy.five-alike-house", "also counts as a Full House", "not count as a Full House"),
        ("free-joker.five-alike-house", "counts as a straight only", "Full House or a straight only"),
    ],
)
def test_the_rules_page_shows_the_rules_in_its_address(visitor, key, said, unsaid):
    text = visitor.get("/learn/rules", rules=key).text
    assert said in text and unsaid not in text and f"uses the rules of {read_rules(key).name!s}" in text


@pytest.mark.parametrize(
    ("page", "said"),
    [
        ("rules", "After 15 turns"),
        ("glossary", "from Ones to Sixes"),
        ("questions", "you get 50 extra"),
        ("teach-it-aloud", "15 for 1-2-3-4-5"),
        ("par-and-bonus/a-race-for-the-bonus", "Jo and Lee"),
    ],
)
def test_the_reference_follows_the_learner(visitor, page, said):
    assert said in choose(visitor, "scandinavian").get(f"/learn/{page}").text
    assert "35" not in visitor.text and "Yours are different" not in visitor.text


def test_terms_are_explained_under_the_lessons_rules(visitor):
    html = choose(visitor, "scandinavian").get("/learn/chance-box/a-rescue").html
    assert "The small one is 1-2-3-4-5" in html


def test_a_page_says_when_it_leaves_out_house_rules(visitor):
    text = visitor.get("/learn/teach-it-aloud", rules="yatzy.triple").text
    assert "uses the rules of Yatzy . Yours are different: Yatzy (unofficial: Triple)" in text


def test_a_file_that_claims_nothing_keeps_its_own_rules():
    lesson = Lesson(
        "x", "---\ntitle: Old\n---\n## Step\n```score\ndice: 5-5-5-6-3\nbox: three-of-a-kind\n```"
    )
    assert lesson.under(SCANDINAVIAN).screens[0].ask("").answer == "24"


def test_check_tries_every_rule_set_that_is_claimed(tmp_path):
    file = tmp_path / "mine.md"
    file.write_text(FOLLOWING + "It pays {{ pays full-house }}.", encoding="utf-8")
    assert f"{file}:6: Under Scandinavian Yatzy: " in run("check", tmp_path).stdout
    assert examine(FOLLOWING + "It pays {{ pays full-house }}. {{ unless scandinavian }}")[1] == []


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (FOLLOWING.replace("all", "danish"), 3, "can follow all, c2406"),
        (FOLLOWING.replace("all", "all, house-rules"), 3, "layout: page"),
        (FOLLOWING.replace("all", "all, house-rules\nlayout: page") + "\n" * 4000, 3, "4,000 characters"),
        (
            FOLLOWING.replace("Step", "Step {{ if c2406 }}"),
            5,
            "Under Yahtzee with the Joker rule: Every step",
        ),
        (
            FOLLOWING.replace("Mine", "Mine {{ unless yatzy }}"),
            1,
            "Under Yatzy: A line “title: …” is missing",
        ),
        (
            FOLLOWING.replace("all", "all, house-rules\nlayout: page") + "{{ average }}",
            7,
            "cannot use the value",
        ),
        (FOLLOWING.replace("all", "all, house-rules\nlayout: page") + "{{ pays yahtzee }}", 7, "Short game"),
    ],
)
def test_faults_in_following(text, line, said):
    _, (fault,) = examine(text)
    assert fault.line == line and said in str(fault)
