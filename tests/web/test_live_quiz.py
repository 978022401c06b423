"""Choosing a live quiz, its goal, its two windows, and running it without tablets."""

import re
import time

import pytest
import time_machine

from tests.support.people import School, hidden_fields, wrong_answer
from tutor.accounts import pupils
from tutor.classroom import live, live_goal, live_needs
from tutor.classroom.live import LiveQuiz
from tutor.practice import log
from tutor.practice.log import Attempt
from tutor.practice.skills import SKILLS, Recipe, quiz_recipes
from tutor.questions.slips import SLIP_LESSONS
from tutor.questions.ways import ways_for
from tutor.store import activities, answers
from tutor.store.items import Level
from tutor.store.live_quizzes import Count
from tutor.web.learn import liveview

NAMES = [f"Kim {letter}x" for letter in "ABCDEF"]


@pytest.fixture
def six(app, db):
    return School(app, db, names=NAMES)


def quiz_of(school):
    return LiveQuiz(activities.current(school.db, school.class_id))


def start(school, skill="running-total:3", **fields):
    return school.teacher.post(f"{school.path}/start", skill=skill, **fields)


def press(school, do="next", **fields):
    """On the window that is open, with the place that it names."""
    place = hidden_fields(re.search(r'(?s)id="steer".*?</form>', school.teacher.html)[0])
    sent = {
        name: place[name] for name in ("activity", "stage", "step", "window", "collecting") if name in place
    }
    return school.teacher.post(f"{school.path}/live", sent | fields, do=do)


def answer(school, right, wrong=0):
    quiz = quiz_of(school)
    for number, pupil in enumerate(school.roll[: right + wrong]):
        given = quiz.question.answer if number < right else wrong_answer(quiz.question)
        live.answer(school.db, quiz, pupil.id, Attempt(given))


def flight(school):
    return live_goal.flight(school.db, quiz_of(school).activity)


def test_ticked_skills_take_turns_at_their_own_levels(school):
    menu = school.teacher.get(f"{school.path}/quiz").html
    assert re.findall(r'name="skill" value="([^"]+)"', menu).count("groups") == 1
    assert set(re.findall(r'name="skill" value="([^"]+)"', menu)) == set(SKILLS)
    start(school, ["groups", "par:2", "par:2"], count=5, **{"level-groups": 3, "level-pips": 2})
    asked = [(recipe.skill, recipe.level) for recipe in quiz_of(school).recipes]
    assert asked == [("groups", 3), ("par", 2)] * 2 + [("groups", 3)]
    start(school, ["groups", "par", "pips"], count=1)
    assert quiz_of(school).activity.count == 3


def test_a_quiz_of_one_skill_asks_what_it_always_did(school):
    start(school, "groups", level=2, count=4)
    quiz = quiz_of(school).activity
    assert quiz_of(school).recipes == quiz_recipes(SKILLS["groups"], 2, quiz.rules, quiz.seed, 4)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"skill": []}, "Tick at least one"), ({"skill": "par:7"}, "levels 1 to 2"), ({"count": 51}, "1 to 50")],
)
def test_a_bad_choice_keeps_the_menu(school, fields, cause):
    menu = start(school, **{"tablets": "none", "skill": "groups"} | fields)
    assert menu.status == 400 and cause in menu.text and 'value="none" checked' in menu.html
    assert activities.current(school.db, school.class_id) is None


def test_what_the_class_needs_follows_its_answers(six, db):
    assert "nobody has practised yet" in six.teacher.get(f"{six.path}/quiz").text
    for pupil in six.roll[:4]:
        for number in range(2):
            question = Recipe("running-total", 2, "c2406", str(number)).question
            log.submit(db, pupil.id, f"t{number}", "quiz", question, Attempt("1"))
    question = Recipe("groups", 2, "c2406", "three").question
    slip = next(str(n) for n in range(40) if question.grade(str(n)).mistake == "group-too-many")
    for pupil in six.roll[3:]:
        log.submit(db, pupil.id, "slip", "quiz", question, Attempt(slip))
    assert [(str(need.level), str(need.why)) for need in live_needs.needs(db, six.roll)] == [
        ("running-total:2", "Still tricky for 4 pupils."),
        ("groups:2", "3 pupils have made the same slip: “Counts one group too many”."),
    ]
    offered = re.search(r'name="needs" value="([^"]+)"', six.teacher.get(f"{six.path}/quiz").html)[1]
    start(six, "pips", needs=offered)
    assert quiz_of(six).levels == (Level("running-total", 2), Level("groups", 2))


@pytest.mark.parametrize(("rights", "stars"), [(0, 1), (4, 1), (5, 2), (7, 2), (8, 3), (10, 3)])
def test_stars_go_by_the_share_whatever_the_size_of_the_class(rights, stars):
    assert {live_goal.stars_for(Count(1, 0, rights * size, 10 * size)) for size in (1, 3, 6)} == {stars}


def test_the_goal_stands_when_pupils_come_and_go(six, db):
    start(six, count=2)
    answer(six, 3)
    assert "3 +3 1 star to the Moon" in press(six).text
    before = flight(six)
    pupils.add_pupil(db, six.class_id, "Late Comer")
    db.erase("learners", six.roll[0].id)
    assert flight(six) == before
    press(six)
    answer(six, 1, 5)
    assert "We made it!" in press(six).text
    assert "We reached the Moon! Together we earned 4 stars." in press(six).text
    tablet = six.pupil(5).get("/class/now").text
    assert "We reached the Moon!" in tablet and "You got" not in tablet


def test_a_missed_goal_is_told_truly_and_kept_by_skill(six):
    start(six, ["running-total:3", "groups:3"], count=2)
    for right in (2, 3):
        answer(six, right, 6 - right)
        press(six)
        press(six)
    assert "Together we earned 3 stars. The Moon was 1 more star away." in six.teacher.text
    kept = six.teacher.get(f"{six.path}/results").text
    assert "Stars earned: 3. The goal was 4." in kept
    assert "Running totals: Past 100 2 of 6 Equal groups: Times facts 3 of 6" in kept


@pytest.mark.parametrize("others", [0, 1])
def test_in_a_tiny_class_the_wall_is_the_same_whether_a_pupil_is_right_or_wrong(six, db, others):
    walls = []
    for right in (0, 1):
        start(six, count=1)
        activities.update(db, quiz_of(six).activity.id, seed="same")
        answer(six, others + right, 1 - right)
        walls.append([six.teacher.get(f"{six.path}/live").text, press(six).text, press(six).text])
    assert walls[0] == walls[1]


def test_a_lone_wrong_answer_stays_off_a_small_class_s_wall(six, db):
    start(six)
    answer(six, 3)
    live.answer(db, quiz_of(six), six.roll[3].id, Attempt("987"))
    assert "3 of 4 right" in press(six).text and "987" not in six.teacher.text


def test_only_the_own_view_names_who_needs_help(six, db):
    six.pupil(5)
    start(six, "groups:3", count=3, window="own")
    assert six.teacher.path.endswith("/live/own") and "Only for you" in six.teacher.text
    activities.update(db, quiz_of(six).activity.id, show_names=True, seed="help")
    for _ in range(2):
        answer(six, 3)
        quiz = quiz_of(six)
        slip = next(str(n) for n in range(40) if quiz.question.grade(str(n)).mistake)
        live.answer(db, quiz, six.roll[3].id, Attempt(slip))
        for _ in range(2):
            assert "Kim" not in six.teacher.get(f"{six.path}/live").html
            six.teacher.get(f"{six.path}/live/own")
            assert press(six).path.endswith("/live/own")
    answer(six, 4)
    own = six.teacher.get(six.teacher.path).text
    named = SLIP_LESSONS[answers.everything(db, six.roll[3].id)[0].mistake][0]
    assert f"Kim Dx got 2 of the last 3 wrong. {named!s} Said {slip} " in own
    assert "Still thinking Kim Fx Not here today: Kim Ex" in own


def test_no_link_leaves_a_wall_without_a_warning(school):
    walls = [school.teacher.get(f"{school.path}/door").html, start(school, count=1).html]
    walls += [press(school, do).html for do in ("next", "next", "end")]
    for wall in walls:
        unguarded = re.sub(r'(?s)<details class="ask-first">.*?</details>', "", wall)
        assert "<a " not in re.search(r"(?s)<main.*</main>", unguarded)[0]


def test_without_tablets_the_goal_counts_the_hands(school, db):
    assert "Get ready to look" in start(school, "add-dice:3", count=1, tablets="none").text
    question = quiz_of(school).question
    right, wrong = question.answer, str(int(question.answer) + 1)
    assert "Look at the big screen" in school.pupil().get("/class/now").text
    assert live.answer(db, quiz_of(school), school.roll[0].id, Attempt(right)) is None
    assert "flash-place" in press(school).html
    assert "What did you get?" in press(school).text and "#face-" not in school.teacher.html.split("<main")[1]
    assert "Hands up for your answer" in press(school, called=[wrong, right, f" {right}", ""]).text
    assert school.teacher.html.count('name="hands"') == 2
    wall = press(school, called=[wrong, right], hands=[4, 20])
    assert "20 of 24 hands were right" in wall.text and flight(school).stars == 3
    assert all(str(way.name) in wall.text for way in ways_for(question)) and ways_for(question)
    assert 'name="hands" value="20"' in press(school, "back").html and flight(school).stars == 0
    press(school, called=[wrong, right], hands=[12, 12])
    assert "We reached the Moon!" in press(school).text
    assert "Add the dice: Five dice 12 of 24" in school.teacher.get(f"{school.path}/results").text
    assert answers.everything(db, school.roll[0].id) == []


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"called": "many"}, "cannot be read"),
        ({"called": "7", "hands": "-1"}, "from 0 to 99"),
        ({"called": list("1234567")}, "holds 6 answers"),
    ],
)
def test_a_bad_tally_moves_nothing_on(school, fields, cause):
    start(school, tablets="none")
    press(school)
    before = quiz_of(school)
    assert cause in press(school, **fields).text and quiz_of(school) == before


def test_when_nobody_answers_it_becomes_a_talk_until_someone_does(six):
    start(six, count=3)
    assert "Who had it? Hands up!" in press(six).text
    press(six, "", stars=3)
    assert flight(six).stars == 3
    assert "Think quietly" in press(six).text
    answer(six, 1)
    assert "1 of 6 has answered" in press(six).text and not quiz_of(six).revealed
    press(six)
    press(six, "", stars=1)
    assert flight(six).stars == 5
    assert "Nearly all" in six.teacher.get(f"{six.path}/results").text


@pytest.mark.parametrize("tablets", ["", "none"])
def test_every_press_twice_through_every_form_of_question_with_nobody_there(app, db, tablets):
    empty = School(app, db, names=())
    skills = ["pips:2", "par:1", "chance:1", "boxes-fit:1", "best-pay:1", "find-mistake:1", "times:3"]
    wall, seen = start(empty, skills, tablets=tablets), []
    while not quiz_of(empty).over:
        page = wall.html
        seen.append(press(empty).text)
        once, wall.html = quiz_of(empty), page
        assert press(empty).status == 200 and quiz_of(empty) == once
    seen += [empty.teacher.get(empty.path + path).text for path in ("", "/live/own", "/results")]
    assert not [text for text in seen if re.search(r"\b0 (of|right, out of) 0\b", text)]
    assert flight(empty).stars == len(skills) and "Not counted" in seen[-1]


@pytest.mark.parametrize("count", [2, 6])
def test_the_finale_draws_as_many_stars_as_it_says(six, count):
    wall = start(six, count=count, tablets="none")
    while not quiz_of(six).over:
        wall = press(six)
    assert f"Together we earned {count} stars" in wall.text
    assert wall.html.count("won-star") == wall.html.count("next-star") == count


def test_back_shows_the_last_answer_again_and_never_reopens_it(six):
    start(six)
    answer(six, 3)
    press(six)
    press(six)
    assert "3 of 3 right" in press(six, "back").text
    assert "3 of 3 right" in press(six, "back").text


def test_an_unreadable_answer_draws_one_screen_and_reads_once(school, monkeypatch):
    start(school)
    tablet, reads, drawn = school.pupil().get("/class/now"), [], []
    read = answers.given
    monkeypatch.setattr(answers, "given", lambda *args: reads.append(args) or read(*args))
    monkeypatch.setattr(liveview, "question_screen", lambda *args: drawn.append(args))
    assert 'id="unread"' in tablet.submit(answer="many").html
    assert (len(reads), drawn) == (1, [])


def test_a_quiz_that_was_never_ended_lets_go_by_the_next_morning(school):
    pupil = school.pupil()
    start(school)
    assert pupil.get("/").path == "/class/now"
    with time_machine.travel(time.time() + 16 * 3600):
        assert pupil.get("/").path == "/"
        assert "A live quiz is on" not in school.teacher.get(school.path).text


@pytest.mark.parametrize(("skill", "right"), [("times:4", 6), ("divide:3", 6), ("divide:3", 0)])
def test_the_wall_works_out_an_answer_that_nobody_got_wrong(six, skill, right):
    start(six, skill)
    answer(six, right)
    while not quiz_of(six).revealed:
        press(six)
    steps = quiz_of(six).question.solution.working.steps()
    assert steps and all(f"{left} = {result}" in six.teacher.text for left, result in steps)
