"""The language belongs to the person: who gets which, on screen and on paper."""

import html
import re
import subprocess
import sys

import pytest

from tests.support.driving import PASSWORD
from tests.support.people import Visitor, hidden_fields, text_of, wrong_answer
from tutor.accounts import teacher_accounts
from tutor.language import say, say_as
from tutor.language.languages import on_offer
from tutor.practice.rounds import recipe_at
from tutor.store import answers, classes, learners, rounds


def spanish(words):
    found = words.in_language(on_offer()["es"])
    assert found != str(words)
    return found


def lang(person):
    return re.search(r'<html lang="([^"]+)"', person.html)[1]


def switch(person, code="es"):
    """Presses the switch on the page that is open."""
    form = re.search(r'(?s)<form[^>]*"language-switch".*?</form>', person.html)[0]
    assert f'value="{code}"' in form
    return person._arrive(
        person.client.post("/language", data=hidden_fields(form) | {"language": code}, follow_redirects=True)
    )


def set_class(school, code, **more):
    return school.teacher.post(f"{school.path}/language", language=code, **more)


def set_pupil(school, pupil, code, **more):
    change = f"/teach/pupil/{pupil.id}/change"
    return school.teacher.post(change, do="save", name=pupil.name, language=code, **more)


def sheets(person):
    """Each sheet's language and markup. One that is not marked is in the page's."""
    found = re.findall(r'(?s)<section class="sheet[^"]*"(?: lang="(\w+)")?(.*?)</section>', person.html)
    return [(code or "page", markup) for code, markup in found]


def languages_of_sheets(person):
    return [code for code, _ in sheets(person)]


def test_a_visitor_gets_the_browsers_language(app):
    wanted = {
        "es": ["es", "es-MX", "es-419", "ES_mx", "fr, es;q=0.8", "es-ES,en;q=0.5", "en;q=0.4,es-AR;q=0.9"],
        "en": ["en-US,es;q=0.9", "en-GB,es", "fr", "*", "fr,es;q=0", "", ";;q=,", "est"],
    }
    for code, headers in wanted.items():
        for header in headers:
            reply = app.test_client().get("/nowhere", headers={"Accept-Language": header})
            assert f'<html lang="{code}"' in reply.text, header
            assert {"Accept-Language", "Cookie"} <= set(reply.vary) and reply.cache_control.no_store


def test_the_api_and_exports_stay_english(school):
    switch(school.teacher.get("/teach"))
    for path in ("/api/v1/nowhere", f"{school.path}/export?what=answers"):
        asked = school.teacher.client.get(path, headers={"Accept-Language": "es"}).text
        assert "There is nothing" in asked or "skill" in asked.lower()


def test_a_visitors_choice_makes_no_profile_and_goes_with_them(app, db, visitor):
    switch(visitor.get("/practise"))
    assert (lang(visitor), visitor.path, learners.ids(db)) == ("es", "/practise", [])
    visitor.post("/me", do="save", rules="c2406", name="Ana")
    code = learners.get(db, visitor.id).code
    assert lang(Visitor(app).post("/me", do="resume", code=code)) == "es"

    visitor.post(f"/teach/welcome/{teacher_accounts.invite(db, None)}", name="Sra Ruiz", password=PASSWORD)
    assert lang(Visitor(app).post("/teach/sign-in", name="Sra Ruiz", password=PASSWORD)) == "es"


def test_profiles_on_one_browser_each_have_their_own(visitor):
    first = visitor.post("/me", do="save", rules="c2406", name="Ana").id
    assert lang(switch(visitor)) == "es"
    assert lang(visitor.post("/me", {"new-name": "Ben"}, do="add").refresh()) == "en"
    assert lang(visitor.post("/me", do="switch", profile=first).refresh()) == "es"
    assert "The profile is deleted." in visitor.post("/me", do="delete", sure="on").text


def test_own_language_then_the_classs_then_the_devices(app, db, school):
    tablet, pupil = switch(Visitor(app)), school.roll[0]
    assert lang(tablet.get(f"/card/{pupil.code}")) == "es"
    set_class(school, "en")
    assert lang(tablet.get("/")) == "en"
    set_pupil(school, pupil, "es")
    assert lang(tablet.get("/")) == "es"
    assert lang(switch(tablet, "en")) == "en"
    set_pupil(school, pupil, "es", **{"was-language": "es"})
    assert lang(tablet.get("/")) == "en", "a page left open undid the pupil's later choice"

    learners.update(db, pupil.id, language="xx")
    classes.update(db, school.class_id, language="xx")
    assert lang(tablet.get("/")) == "es" and school.teacher.get(f"{school.path}/cards").status == 200
    assert set_class(school, "xx").status == set_pupil(school, pupil, "xx").status == 400


def test_a_choice_made_before_a_tablet_joined_is_only_for_its_first_pupil(app, school):
    tablet, (first, second, _) = switch(Visitor(app)), school.roll
    assert [lang(tablet.get(f"/card/{one.code}")) for one in (first, second, first)] == ["es", "en", "es"]
    assert lang(tablet.refresh().post("/leave")) == "en"


def test_setting_a_class_leaves_own_languages_unless_told(school):
    own, other = school.pupil(0), school.pupil(1)
    set_pupil(school, school.roll[0], "en")
    assert set_class(school, "es").html.count('class="own-language"') == 1
    assert [lang(one.get("/")) for one in (own, other, school.teacher)] == ["en", "es", "en"]
    assert "own-language" not in set_class(school, "es", everyone="on").html
    assert lang(own.get("/")) == "es"
    made = school.teacher.post("/teach", do="class", name="4A", language="es").path.split("/")[3]
    assert classes.get(school.db, int(made)).language == "es"


@pytest.mark.parametrize("where", ["/", "/join", "/join/names", "pictures", "signed in"])
def test_a_childs_choice_stays_with_them_on_a_shared_tablet(school, where):
    tablet, (first, second, _) = school.with_code(), school.roll
    if where != "signed in":
        assert lang(switch(tablet.get(f"/join/as/{first.id}" if where == "pictures" else where))) == "es"
    tablet.post(f"/join/as/{first.id}")
    assert lang(switch(tablet) if where == "signed in" else tablet) == "es"

    assert lang(tablet.get("/join/names")) == "en"
    assert lang(tablet.post("/leave").get("/")) == "en"
    assert [lang(tablet.get(f"/join/as/{one.id}")) for one in (first, second)] == ["es", "en"]
    assert lang(tablet.post(f"/join/as/{second.id}")) == "en"
    assert lang(tablet.post("/teach/sign-in", name="Ms Marlow", password=PASSWORD)) == "en"


def test_a_choice_on_another_childs_sign_in_page_changes_nobody(school):
    tablet, (first, second, _) = school.with_code(), school.roll
    switch(tablet.get(f"/join/as/{first.id}"))
    assert lang(tablet.post(f"/join/as/{second.id}")) == "en"
    assert learners.with_own_language(school.db, school.class_id) == {}
    set_class(school, "es")
    assert lang(school.with_code()) == "es"


def test_a_teacher_who_switches_while_signing_in_keeps_it_to_themselves(school):
    tablet = switch(school.with_code().get("/teach/sign-in"))
    assert lang(tablet.post("/teach/sign-in", name="Ms Marlow", password=PASSWORD)) == "es"
    assert lang(school.teacher.get("/teach")) == "es"
    assert lang(tablet.get(f"/card/{school.roll[0].code}")) == "en"


def test_the_switch_comes_back_to_the_page_and_never_to_another_host(school, visitor):
    switch(visitor.get("/coach", dice="44412", left="1"))
    assert visitor.response.request.full_path == "/coach?dice=44412&left=1"
    assert switch(visitor.get("/no such/ñ"), "en").status == 404
    for back in ("//example.org", "https://example.org", "/\\example.org", "/\t/example.org", "x", "/\n", ""):
        sent = visitor.identity | {"language": "es", "return-to": back}
        assert visitor.client.post("/language", data=sent).location == "/"

    pupil = school.roll[0]
    refused = school.teacher.post(f"/teach/pupil/{pupil.id}/change", do="save", name="")
    assert refused.status == 400 and switch(refused).path == f"/teach/pupil/{pupil.id}"


def test_feedback_is_read_again_in_the_new_language_and_the_teacher_reads_their_own(db, school):
    pupil = school.pupil().post("/rounds", skill="best-pay")
    round_id = pupil.path.rsplit("/")[-1]
    question = recipe_at(rounds.get(db, pupil.id, round_id), 0).question
    wrong = wrong_answer(question)
    feedback = question.grade(wrong)
    assert spanish(feedback.explanation) in switch(pupil.answer(question, wrong)).text
    assert rounds.get(db, pupil.id, round_id).answered == len(list(answers.everything(db, pupil.id))) == 1

    second = recipe_at(rounds.get(db, pupil.get(pupil.path).id, round_id), 1).question
    pupil.answer(second)
    log = school.teacher.get(f"/teach/pupil/{pupil.id}").text
    assert str(second.prompt) in log and spanish(second.prompt) not in log
    log = switch(school.teacher).text
    assert spanish(question.prompt) in log and spanish(feedback.said) in log


@pytest.mark.parametrize("lesson", ["/learn/full-house", "/present/full-house"])
def test_a_lessons_feedback_outlives_the_switch_and_is_stored_once(db, school, lesson):
    pupil = school.pupil().get(f"{lesson}/small-dice-same-points")
    assert "You said 7." in pupil.submit(answer="seven").text
    assert spanish(say("You said {answer}.", answer=7)) in switch(pupil).text
    assert "You kept at it." in switch(pupil.submit(again="").submit(answer="25"), "en").text
    if lesson.startswith("/learn"):
        assert [one.given for one in answers.everything(db, pupil.id)] == ["7", "25"]
        next_child = school.pupil(1).get(pupil.response.request.full_path)
        assert next_child.status == 200 and 'class="feedback' not in next_child.html


def test_a_game_sums_feedback_outlives_the_switch_but_never_comes_before_the_answer(db, visitor):
    visitor.post("/play", {"own-card": "on"}).submit(do="roll").submit(answer="fill:chance:0")
    assert 'class="feedback' not in visitor.get(visitor.path, sum=0, said=99).html
    assert spanish(say("You said {answer}.", answer=99)) in switch(visitor.submit(answer="99")).text
    assert len(list(answers.everything(db, visitor.id))) == 1


def test_a_game_carries_on_with_its_made_up_names_in_the_new_language(db, visitor):
    visitor.post("/play", seat=["person"]).submit(do="roll")
    path, at = visitor.path, hidden_fields(visitor.html)["at"]
    switch(visitor)
    assert (visitor.path, hidden_fields(visitor.html)["at"]) == (path, at)
    assert spanish(say("Player {number}", number=2)) in visitor.text
    assert spanish(say_as("a player’s name", "You")) in visitor.post("/play").text


def test_named_sheets_print_in_each_childs_language_and_keys_in_the_teachers(school):
    set_pupil(school, school.roll[1], "es")
    teacher, in_turn = school.teacher, ["en", "es", "en"]
    assert languages_of_sheets(teacher.post(f"{school.path}/sheets")) == [*in_turn, "page"]
    assert [spanish(say("My practice")) in markup for _, markup in sheets(teacher)] == [0, 1, 0, 0]
    assert languages_of_sheets(teacher.get(f"{school.path}/growth/families")) == in_turn
    at_home = spanish(say("Play this at home"))
    assert [at_home in html.unescape(markup) for _, markup in sheets(teacher)] == [0, 1, 0]
    assert re.findall(r'<li lang="(\w+)"', teacher.get(f"{school.path}/cards").html) == in_turn


def test_unnamed_sheets_have_a_copy_for_each_language_with_the_same_questions(school, visitor):
    set_pupil(school, school.roll[1], "es")
    teacher, wanted = school.teacher, {"skill": "add-dice:1", "for_class": school.class_id}
    assert languages_of_sheets(teacher.get("/print/worksheet", **wanted)) == ["en", "es", "page"]
    assert "English : print enough for 2 pupils. Español : print enough for 1 pupil." in teacher.text
    assert languages_of_sheets(visitor.get("/print/worksheet", **wanted)) == ["en", "page"]
    assert languages_of_sheets(visitor.get("/print/card", language="es")) == ["es"] and lang(visitor) == "en"
    assert languages_of_sheets(teacher.get(f"{school.path}/growth/check", form="before")) == [
        "en",
        "es",
        "page",
    ]

    def questions(markup):
        problems = markup.partition('class="problems')[2]
        return re.findall(r"#face-\d", problems), sorted(re.findall(r"\d+", text_of(problems)))

    for page in (
        ("/print/worksheet", wanted),
        (f"{school.path}/unit/three-weeks/print", {"day": "patterns"}),
    ):
        found = sheets(teacher.get(page[0], **page[1]))
        english, other = ([questions(text) for code, text in found if code == one] for one in ("en", "es"))
        assert english == other and all(dice for dice, _ in english) and english


def test_english_pages_do_not_read_a_catalogue(tmp_path):
    script = """
import pathlib, sys
from tutor.course.catalog import Course
from tutor.language.languages import on_offer
from tutor.store.files import open_database
from tutor.web.app import create_app
from tutor.web.site import Site
client = create_app(Site(open_database(pathlib.Path(sys.argv[1])), Course())).test_client()
for asked in ("en", "es"):
    client.get("/", headers={"Accept-Language": asked})
    print("translations" in vars(on_offer()["es"]))
"""
    ran = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["False", "True"]
