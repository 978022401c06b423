"""What the whole class sees gives nothing away, and adds up."""

import re

import pytest

from tests.support.people import School
from tests.web.test_games import play_out
from tutor.classroom import live, same_dice
from tutor.classroom.live import LiveQuiz
from tutor.practice.log import Attempt
from tutor.store import activities

STEP = "/learn/of-a-kind/all-five-dice-count"


def start_quiz(school, skill="running-total:3", count=2):
    school.teacher.post(f"{school.path}/start", skill=skill, count=count)
    return LiveQuiz(activities.current(school.db, school.class_id))


@pytest.mark.parametrize(("path", "action"), [("/live", "end"), ("/switch", "sign-out")])
def test_the_projector_never_turns_into_a_private_page(school, path, action):
    for _ in range(3):
        school.pupil().post(STEP, answer="18")
    start_quiz(school)
    assert "It cannot be carried on" in school.teacher.text
    school.teacher.client.post(school.path + path, data=school.teacher.identity | {"do": action})
    wall = school.teacher.get(f"{school.path}/live")
    assert wall.path.endswith("/live") and "That’s the end" in wall.text
    assert "Sam" not in wall.html and "signed out" not in wall.text


def test_today_keeps_an_open_questions_answer_back(school):
    pupil = school.pupil()
    for _ in range(3):
        pupil.post(STEP, answer="18")
    answer = start_quiz(school).question.answer
    pupil.get("/class/now").submit(answer="1")
    assert "Sam Okoro is stuck" in school.teacher.get(school.path).text
    assert "Said" not in school.teacher.text
    school.teacher.post(f"{school.path}/live", do="next", stage=0)
    assert f"Said 1, not {answer}." in re.sub("<[^>]*>", "", school.teacher.get(school.path).html)


@pytest.mark.parametrize(
    "path", ["/coach?dice=12345", "/print/worksheet?skill=score:1", "/present?lesson=a-turn"]
)
def test_what_gives_answers_is_closed_to_a_pupil_during_a_live_quiz(school, visitor, path):
    pupil = school.pupil()
    start_quiz(school)
    assert pupil.get(path).path == "/class/now"
    assert pupil.client.post("/api/v1/score", json={"dice": [1] * 5}).status_code == 403
    assert visitor.get(path).path != "/class/now" and visitor.status == 200
    school.teacher.post(f"{school.path}/live", do="end")
    assert pupil.get(path).path.startswith(path.split("?")[0])


@pytest.mark.parametrize("rights", [0, 1])
def test_the_bars_add_up_and_include_the_right_answer(app, db, rights):
    school = School(app, db, names=[f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQ"])
    quiz = start_quiz(school)
    for number, pupil in enumerate(school.roll):
        live.answer(
            db, quiz, pupil.id, Attempt(quiz.question.answer if number < rights else str(number // 2))
        )
    wall = school.teacher.post(f"{school.path}/live", do="next", stage=0)
    bars = re.search(r'(?s)class="list bars".*?</table>', wall.html)[0]
    assert sum(map(int, re.findall(r'class="figure">(\d+)', bars))) == 17
    caption = "1 of 17 right" if rights else "A tricky one!"
    assert f"{caption} {quiz.question.answer} {rights} " in wall.text
    assert bars.count('aria-label="Right:"') == 1 and 'aria-label="Right:"' in bars.split("</tr>")[0]


def test_the_finale_names_pupils_only_when_asked_and_gives_no_ones_marks(school, db):
    teacher, quiz = school.teacher, start_quiz(school, count=1)
    for pupil, answer in zip(school.roll, ("1", quiz.question.answer), strict=False):
        live.answer(db, quiz, pupil.id, Attempt(answer))
    for stage in range(2):
        teacher.post(f"{school.path}/live", do="next", stage=stage)
    assert "We reached the Moon!" in teacher.text and "Okoro" not in teacher.html
    assert "2 stars. Sam Okoro Thảo Nguyễn Eyes up" in teacher.post(teacher.path, do="show-names").text


def test_a_quizs_results_can_be_opened_again_even_for_a_pupil_who_moved(school):
    teacher, pupil = school.teacher, school.pupil()
    quiz = start_quiz(school)
    pupil.get("/class/now").answer(quiz.question)
    start_quiz(school, "groups:1")
    teacher.post(f"{school.path}/live", do="end", activity=quiz.activity.id)
    assert activities.current(school.db, school.class_id)
    teacher.post("/teach", do="class", name="4C")
    teacher.post(f"/teach/pupil/{pupil.id}/change", {"class": 2}, do="save", name="Sam Okoro")
    assert "Nobody took part" in teacher.get(f"{school.path}/results").text
    assert "Sam Okoro 1 of 1" in teacher.get(teacher.path, activity=quiz.activity.id).text
    assert teacher.get("/teach/class/2/results", activity=quiz.activity.id).status == 200
    assert "Sam Okoro" not in teacher.text


def test_same_dice_counts_as_finished_whom_it_compares(school, db):
    teacher = school.teacher.post(f"{school.path}/start", kind="game", house="upper-only")
    first, second, third = (
        play_out(school.pupil(number).get("/class/now"), db).stored for number in range(3)
    )
    for game, score in ((first, 36), (second, 52), (third, None)):
        db.change("UPDATE seats SET score = ? WHERE game_id = ?", score, game.id)
    assert "1 playing · 2 finished" in teacher.get(teacher.path).text
    teacher.post(teacher.path, do="compare")
    assert "Lowest 36 Middle 44 Highest 52" in teacher.get(f"{school.path}/live").text
    for turn in same_dice.compare(db, activities.current(db, school.class_id)).turns:
        assert sum(count for _, count in turn.endings) + turn.others == 3
    teacher.post(teacher.path, do="end")
    assert "Sam Okoro 6 of 6 36" in teacher.get(f"{school.path}/results").text
    assert teacher.text.count("Same dice for all ·") == 2


def test_a_closed_door_says_so(school):
    teacher, newcomer = school.teacher.post(f"{school.path}/switch", do="sign-out"), school.roll[0]
    assert "The door is closed" in teacher.get(f"{school.path}/door").text
    tablet = school.with_code().get(f"/join/as/{newcomer.id}")
    assert "the door is closed" in tablet.text and "tap your three" not in tablet.text
    teacher.post(f"{school.path}/switch", do="open", projector="door")
    assert teacher.path.endswith("/door") and "closed" not in teacher.text
    assert "Are you Sam Okoro" in tablet.get(tablet.path).text


def test_a_class_game_can_be_binned_only_once_the_class_has_stopped(school, db):
    school.teacher.post(f"{school.path}/start", kind="game")
    pupil = school.pupil()
    pages = (pupil.get("/class/now").path, "/play")
    assert not any("/abandon" in pupil.get(page).html for page in pages) and "Carry on" in pupil.text
    activities.end(db, school.class_id)
    assert all("/abandon" in pupil.get(page).html for page in pages)
