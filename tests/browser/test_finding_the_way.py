"""Home, Practise and Play stay short enough for a child on a phone, however much there is to show."""

from playwright.sync_api import expect

from tests.practice.test_rounds import question_up
from tests.support import peeking
from tests.support.driving import press, start_quiz
from tests.support.people import School, Visitor
from tests.web.test_games import play_out
from tutor.practice.dice_sets import DICE_SETS
from tutor.store import learners, steps
from tutor.web.app import create_app
from tutor.web.site import Site

MOST_WORDS, WIDTH, HEIGHT = 100, 360, 740
DOORS = {"Rules": "/learn/rules", "Score pad": "/table", "Join a class": "/join", "For teachers": "/teach"}


def make_busy(learner, db):
    """A best score, puzzles, open games, a slip that keeps coming back, and a round part done."""
    play_out(learner.post("/play", house="upper-only"), db)
    for _ in range(2):
        learner.post("/play", seat=["beginner", "casual", "expert"])
    for _ in range(3):
        learner.post("/learn/of-a-kind/all-five-dice-count", answer="18")
    learner.post("/rounds", skill="pips").answer(question_up(learner, db))
    assert all(part in learner.get("/practise").text for part in ("Puzzles", "last round", "coming back"))
    assert "Back to your game" in learner.get("/").text


def too_long(page, address, course):
    found = {}
    for path in (*(f"/?unit={n + 1}" for n in range(len(course.units))), "/practise", "/play"):
        page.goto(address + path)
        page.evaluate("document.fonts.ready")
        words = len(page.inner_text("body").split())
        width, height = page.evaluate(
            "['scrollWidth', 'scrollHeight'].map((n) => document.documentElement[n])"
        )
        if words > MOST_WORDS or height > 2 * HEIGHT or width > WIDTH:
            found[path] = {"words": words, "width": width, "height": height}
    return found


def test_the_fullest_pages_keep_to_a_hundred_words_and_two_screens(shared_server, new_page, course):
    wordiest = max(course.path, key=lambda lesson: len(str(lesson.title).split()))
    with peeking.database(shared_server) as db:
        app = create_app(Site(db, course))
        school, own = (
            School(app, db, "Mr Busy"),
            Visitor(app).post("/me", do="save", rules="c2406", name="Mary Anne"),
        )
        for lesson in (wordiest, *course.path[:3]):
            school.teacher.post(f"{school.path}/assign", what=f"lesson {lesson.id}", due="2099-09-30")
        for learner in (school.pupil(), own):
            make_busy(learner, db)
        for lesson_id in DICE_SETS["sky"].lessons:
            steps.mark(db, own.id, lesson_id, steps.FINISHED)
        db.change("UPDATE weeks SET days = 127 WHERE learner_id = ?", own.id)
        card, code = school.roll[0].code, learners.get(db, own.id).code

    tablet, phone = new_page(WIDTH, HEIGHT), new_page(WIDTH, HEIGHT)
    tablet.goto(f"{shared_server.url}/card/{card}", timeout=120_000)
    expect(tablet.locator("#work")).to_contain_text("From your teacher")
    assert too_long(tablet, shared_server.url, course) == {}

    phone.goto(f"{shared_server.url}/me")
    phone.get_by_text("On another device").click()
    phone.fill("[name=code]", code)
    press(phone, "Carry on")
    expect(phone.locator("#work")).to_contain_text("7 days!")
    assert too_long(phone, shared_server.url, course) == {}

    phone.goto(f"{shared_server.url}/shelf")
    press(phone, "Sky", exact=False)
    expect(phone.locator(".showcase")).to_contain_text("Sky dice")
    start_quiz(phone, shared_server.url, "add-dice:3")
    expect(phone.locator(".tray .die").first).to_have_css("fill", "rgb(15, 42, 92)")
    phone.emulate_media(media="print")
    expect(phone.locator(".tray .die").first).to_have_css("background-image", "none")


def test_each_door_is_one_tap_from_home(shared_server, page):
    for name, path in DOORS.items():
        page.goto(shared_server.url)
        with page.expect_navigation() as arrival:
            page.get_by_role("link", name=name, exact=True).click()
        assert arrival.value.ok and arrival.value.url.startswith(shared_server.url + path)
