"""The course is its own test suite."""

import re

import pytest

from tests.support.people import Visitor, hidden_fields, wrong_answer
from tutor.course.catalog import FIRST_LESSON, Course
from tutor.language import say
from tutor.language.english import in_english
from tutor.language.languages import ENGLISH, on_offer, speaking
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS
from tutor.store import answers, steps

LESSONS = Course().lessons


def play_lesson(visitor, lesson, wrong_first, own_rules, language=ENGLISH):
    def read(text):
        with speaking(language):
            return " ".join(str(text).split())

    onward = read(say("Next"))
    other_rules = read(say("Yours are different: {rules}.", rules="|")).partition(" |")[0]
    visitor.get(f"/learn/{lesson.id}")
    for screen in lesson.screens:
        assert (visitor.status, visitor.path) == (200, f"/learn/{lesson.id}/{screen.key}")
        assert (other_rules in visitor.text) == (screen.rules != own_rules)
        assert read(screen.heading) in visitor.text or screen.work
        assert set(
            re.findall(r' lang="(\w+)"', visitor.html.partition("<main")[2].partition("</main>")[0])
        ) == {language.code}
        if screen.ask is None:
            visitor.submit()
            continue
        question = screen.ask(hidden_fields(visitor.html)["seed"])
        yes = read(say("Correct!") if question.form == "choice" else say("Yes!"))
        can_fail = wrong_first and not (screen.work and screen.work.guided)
        wrong = wrong_answer(question) if can_fail else None
        assert wrong or not can_fail or question.form in ("dice", "box", "move")
        if wrong:
            visitor.answer(question, wrong)
            assert read(question.grade(wrong).explanation) in visitor.text
            assert yes not in visitor.text
        if wrong and not screen.one_try:
            visitor.submit(again="")
        if not (wrong and screen.one_try):
            visitor.answer(question)
            assert screen.scripted or screen.experiment or yes in visitor.text
        if not screen.scripted:
            visitor.get(
                re.search(rf'class="button primary go" href="([^"]+)"[^>]*>{onward}', visitor.html)[1]
            )
    assert visitor.path == f"/finished/{lesson.id}" and read(say("Nearly there")) not in visitor.text


@pytest.mark.parametrize("lesson_id", [lesson.id for lesson in LESSONS.values() if not lesson.is_page])
def test_every_step_under_every_rule_set(app, db, course, lesson_id):
    written = course.lessons[lesson_id]
    assert written.faults == []
    played = set()
    for rules in RULE_SETS.values():
        lesson = written.under(rules)
        # The same lesson, with the same screens under other rules than the learner's, makes the same pages.
        pages = (lesson, tuple(screen.rules == rules for screen in lesson.screens))
        if pages in played:
            continue
        played.add(pages)
        visitor = Visitor(app).post("/me", do="save", rules=rules.id)
        assert len({screen.fingerprint for screen in lesson.screens}) == len(lesson.screens)
        play_lesson(visitor, lesson, len(played) == 1 or rules.id == "scandinavian", rules)
        assert steps.lessons(db, visitor.id)[lesson_id]
        assert lesson_id == FIRST_LESSON or in_english(lesson.screens[-1].heading) == "Check yourself"


@pytest.mark.parametrize("lesson_id", [lesson.id for lesson in LESSONS.values() if not lesson.is_page])
def test_every_step_in_spanish_with_the_same_keys_and_answers(app, db, course, lesson_id):
    visitor = Visitor(app)
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "es"
    play_lesson(
        visitor, course.lessons[lesson_id].under(DEFAULT_RULES), True, DEFAULT_RULES, on_offer()["es"]
    )
    assert steps.lessons(db, visitor.id)[lesson_id]


@pytest.mark.parametrize("lesson_id", [lesson.id for lesson in LESSONS.values() if lesson.is_page])
def test_reference_pages_and_their_links(visitor, lesson_id):
    page = visitor.get(f"/learn/{lesson_id}").html
    assert visitor.status == 200 and "{{" not in page
    assert {visitor.get(link).status for link in re.findall(r'href="(/[^"#]*)', page)} == {200}


def test_the_worked_card_comes_to_310(course):
    assert course.lessons["adding-up"].screen_at("the-grand-total").ask("").answer == "310"


def test_a_story_never_praises_a_box_that_it_did_not_ask_for(course):
    asking = [screen for lesson in course.path for screen in lesson.screens if screen.scripted]
    verdicts = {
        screen.ask("").grade(option.value).verdict
        for screen in asking
        for option in screen.ask("").options
        if option.value != screen.scripted
    }
    assert verdicts == {"allowed", "wrong"}


@pytest.mark.parametrize(
    ("path", "other", "asked_for"),
    [
        ("five-minutes/roll-keep-roll-again.4", {"answer": "fill:yahtzee:0"}, {"answer": "fill:fives:0"}),
        ("sample-round/jo-and-lee-play.2", {"die": [3]}, {"die": [0, 1, 4]}),
        ("a-turn/pick-your-keepers", {"die": [1]}, {"die": [0, 2, 4]}),
        ("a-turn/you-can-stop-early", {"answer": "fill:chance:0"}, {"answer": "fill:large-straight:0"}),
    ],
)
def test_a_move_that_is_only_allowed_gets_a_neutral_word_and_another_try(visitor, db, path, other, asked_for):
    visitor.get(f"/learn/{path}").submit(other)
    assert re.search("You could do that in a game|That move is allowed, but", visitor.text)
    assert " advised" in visitor.html and not re.search("Yes!|Not quite", visitor.text)
    assert answers.everything(db, visitor.id) == [] and steps.lessons(db, visitor.id) == {}
    visitor.submit(asked_for)
    assert [(answer.correct, answer.hints) for answer in answers.everything(db, visitor.id)] == [(True, 1)]


def test_a_stray_die_is_let_go_and_the_dice_asked_for_are_marked(visitor):
    page = visitor.get("/learn/five-minutes/roll-keep-roll-again.2").submit(die=[0, 1]).html
    assert re.findall(r'advised"><input[^>]* value="(\d)"', page) == ["0", "2"]
    assert re.findall(r'name="die" value="(\d)"[^>]* checked', page) == ["0"]


def test_the_first_lesson_goes_on_only_with_the_zero_that_it_writes(visitor):
    visitor.get("/learn/five-minutes/when-nothing-fits").submit(answer="fill:yahtzee:0")
    assert "This time, tap Aces." in visitor.text and "Yes!" not in visitor.text
    visitor.submit(answer="fill:ones:0")
    assert "Aces 0" in visitor.text and "Yahtzee 0" not in visitor.text
    assert "Aces 0" in visitor.submit().text and visitor.path.endswith("five-alike")


def test_a_move_against_the_rules_is_wrong(visitor):
    visitor.get("/learn/extra-yahtzees/lightning-strikes-twice.3").submit(answer="fill:chance:0")
    assert "Not quite" in visitor.text and "fill:" not in visitor.text


def test_terms_explain_themselves(visitor):
    assert 'data-meaning="Three of a number in its upper box.' in visitor.get("/learn/par-and-bonus").html
