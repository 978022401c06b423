"""Visits every kind of page, in mid-exercise too, and yields a name at each."""

from tests.support import peeking
from tests.support.chromium import SCHOOL_HOST
from tests.support.driving import (
    become_teacher,
    end_activity,
    give,
    join_class,
    leave_wall,
    pick_box,
    play_to_the_end,
    press,
    settle,
    start_quiz,
    type_answer,
)
from tests.support.pads import tap_dice, tap_turn
from tests.support.people import wrong_answer

PAGES = """/ /practise /play /me /coach /print /join /teach/sign-in /nowhere /learn/rules /learn/glossary
/print/worksheet?skill=find-mistake&seed=1 /print/worksheet?skill=card-total&seed=1 /print/card?house=triple
/print/card?language=en
/learn/five-minutes /learn/sample-round/jo-and-lee-play.2 /learn/make-a-ten
/learn/make-a-ten/all-five?moves=0.3.1.hint /learn/round-then-adjust/your-own-way?moves=20.-1.-1
/learn/upper-section /shelf /practise/skills /practise/puzzles /practise/skill?skill=add-dice
/warm-up /warm-up?seed=1&said-1=9&at=1-answers /warm-up?seed=1&at=1-ways /warm-up/vote?seed=1&at=2-coach
/warm-up/game?seed=7 /warm-up/game?seed=7&at=1 /warm-up/game?rules=c2406&seed=7&moves=fill:chance:0&at=3
/learn/times-to-ten/ten-less-one?moves=10 /learn/how-many-dice/your-turn
/present?lesson=sample-round /finished/a-turn"""
FORMS = (
    "score:1",
    "boxes-fit:1",
    "best-pay:2",
    "par:1",
    "find-mistake:1",
    "best-keep:1",
    "to-63:2",
    "chance:2",
)
CLASS_PAGES = (
    "",
    "/pupils",
    "/work",
    "/plans",
    "/unit/three-weeks",
    "/unit/three-weeks/day/patterns",
    "/unit/three-weeks/print?day=patterns",
    "/tournament",
    "/calendar",
    "/grid",
    "/report",
    "/cards",
    "/door",
    "/results",
    "/next-year",
)


def open_all(page):
    page.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")


def learner_tour(server, page):
    server.request("/api/v1/advise", {"dice": [1] * 5, "rolls_left": 0})
    for path in (*PAGES.split(), "/coach?dice=44444&yahtzee=50&left=1"):
        page.goto(server.url + path)
        open_all(page)
        yield path
    for skill in FORMS:
        start_quiz(page, server.url, skill)
        press(page, "Hint")
        yield f"{skill} with a hint"
        question = peeking.question_up(server, page)
        give(page, question, wrong_answer(question).lstrip("+" if question.form != "difference" else ""))
        yield f"{skill} answered wrongly"
    page.goto(f"{server.url}/learn/odds")
    type_answer(page, "lots")
    yield "unreadable"
    type_answer(page, 15)
    yield "odds"
    page.goto(f"{server.url}/practise")
    press(page, "Practise")
    yield "a worked example"
    page.goto(f"{server.url}/practise")
    press(page, "One-minute sprint", exact=False)
    type_answer(page, 99)
    yield "sprint"
    press(page, "Stop")
    open_all(page)
    yield "summary"
    page.goto(f"{server.url}/practise")
    press(page, "Find your level")
    for _ in range(2):
        type_answer(page, 99)
        press(page, "Next")
    yield "placed"
    yield from _games(server, page)
    yield from _score_pad(server, page)
    yield from _with_friends(server, page)
    page.goto(f"{server.url}/progress")
    open_all(page)
    yield "progress"
    page.goto(f"{server.url}/progress/game")
    open_all(page)
    yield "your game"
    page.goto(f"{server.url}/progress/game?rules=yatzy")
    yield "your game, with no games"


def _with_friends(server, page):
    page.goto(f"{server.url}/friends")
    open_all(page)
    yield "with friends"
    for field in page.locator("[name=name]").all():
        field.fill("Ana")
    page.check("[value=upper-only]")
    press(page, "Get a code")
    page.locator(".add-rivals button").first.click()
    settle(page)
    yield "waiting room"


def _score_pad(server, page):
    page.goto(f"{server.url}/table")
    open_all(page)
    for row, name in enumerate(("Jo", "Zoë")):
        page.locator("[name=name]").nth(row).fill(name)
    page.check('[name=own-sums][value="1"]')
    yield "pad, seating"
    press(page, "Start the game")
    yield "pad, first turn"
    tap_dice(page, "33345")
    press(page, "Coach")
    page.locator(".says .button").first.click()
    settle(page)
    yield "pad, coach"
    press(page, "Is that allowed?")
    open_all(page)
    yield "pad, referee"
    press(page, "Back")
    press(page, "Clear the dice")
    page.click('.pick[value="fill:fours:0"]')
    settle(page)
    yield "pad, a score"
    page.click('[name=points][value="12"]')
    settle(page)
    tap_turn(page, "66612", "sixes")
    yield "pad, a sum"
    press(page, "Undo")
    page.locator(".seated a").first.click()
    settle(page)
    open_all(page)
    yield "pad, cards"
    page.goto(f"{server.url}/table")
    open_all(page)
    page.locator("[name=name]").nth(1).fill("")
    page.check("[value=upper-only]")
    press(page, "Start the game")
    for _ in range(6):
        page.locator(".pick").first.click()
        settle(page)
        page.locator(".quick-scores button").last.click()
        settle(page)
    yield "pad, the winner"


def _games(server, page):
    page.goto(f"{server.url}/play")
    press(page, "Keep my own card", exact=False)
    press(page, "Roll")
    pick_box(page, "chance")
    yield "own card"
    for house, coach in (("triple", "always"), ("upper-only", "request")):
        page.goto(f"{server.url}/play")
        open_all(page)
        page.locator("select[name=seat]").first.select_option("person" if house == "triple" else "casual")
        page.check(f"[type=checkbox][value={house}]")
        page.select_option("[name=coach]", coach)
        page.evaluate("sessionStorage.setItem('hold', 'true')")
        press(page, "Start the game")
        while not page.locator(".pick, #skip").count():
            page.click("#roll")
            settle(page)
        yield f"game, {house}"
        for opening in page.locator(".game summary:visible").all():
            opening.click()
            yield f"game, {house}, {opening.evaluate('(part) => part.parentElement.className')}"
            opening.click()
    play_to_the_end(page)
    yield "game over"
    press(page, "See the review")
    open_all(page)
    yield "review"
    press(page, "Replay the game")
    yield "replay"
    page.locator(".pick").last.check()
    settle(page)
    yield "replay, a try"
    press(page, "End of the game")
    yield "replay, the end"
    press(page, "Past games")
    yield "past games"


def class_tour(server, teacher, tablet):
    """Yields the page as well as its name."""
    address = f"http://{SCHOOL_HOST}:{server.port}"
    teacher.goto(address + server.welcome_path)
    yield teacher, "welcome"
    become_teacher(teacher, address, server.welcome_path)
    names = [f"Pupil{chr(65 + n % 26)},Surname{chr(65 + n // 26)}{n * 'x'}"[:26] for n in range(29)]
    teacher.fill("[name=names]", "\n".join(["First name,Last name", "Zoë,Lindqvist", *names]))
    press(teacher, "Preview")
    yield teacher, "preview"
    press(teacher, "Save the ticked pupils")
    home, code = teacher.url, teacher.inner_text("#class-code")
    press(teacher, "Lesson plans")
    press(teacher, "Assign this plan")
    join_class(tablet, address, code, "Zoë Lindqvist")
    yield tablet, "pupil's home"
    for path in ("/join/my-pictures", "/join/names"):
        tablet.goto(address + path)
        yield tablet, path
    press(tablet, "Zoë Lindqvist")
    yield tablet, "pictures"
    teacher.goto(home)
    press(teacher, "Start the quiz")
    yield teacher, "live question"
    tablet.goto(f"{address}/class/now")
    type_answer(tablet, 99)
    yield tablet, "live, answered"
    press(teacher, "Show the answer")
    yield teacher, "live reveal"
    teacher.goto(f"{home}/live/own")
    yield teacher, "live, own view"
    teacher.goto(f"{home}/live")
    press(teacher, "Eyes up")
    tablet.wait_for_selector(".eyes-up:not([hidden])")
    yield tablet, "eyes up"
    press(teacher, "Carry on")
    end_activity(teacher)
    yield teacher, "ended"
    teacher.goto(f"{home}/quiz")
    yield teacher, "quiz menu"
    teacher.check("[name=skill][value=add-dice]")
    teacher.check("[name=tablets][value=none]")
    teacher.fill("[name=count]", "1")
    press(teacher, "Start the quiz")
    for button in ("Flash the dice", "Collect answers", "Next", "Results"):
        press(teacher, button)
        yield teacher, f"no tablets, after {button}"
    tablet.wait_for_selector(".journey")
    yield tablet, "live finale"
    press(teacher, "End")
    leave_wall(teacher)
    press(teacher, "Same dice for all")
    yield teacher, "same dice"
    server.request("/api/v1/advise", {"rules": "c2406.upper-only", "dice": [1] * 5, "rolls_left": 0})
    tablet.wait_for_selector("#roll")
    press(tablet, "Roll")
    pick_box(tablet, "ones")
    press(teacher, "Compare our games")
    yield teacher, "comparison"
    yield from _pairs(server, home, teacher, tablet)
    for path in (*(home + part for part in CLASS_PAGES), f"{address}/teach", f"{address}/teach/lessons"):
        teacher.goto(path)
        open_all(teacher)
        yield teacher, path.removeprefix(address)
    press(teacher, "Copy and edit")
    open_all(teacher)
    yield teacher, "editor"
    teacher.goto(f"{address}/teach/units")
    yield teacher, "units"
    press(teacher, "Copy and change")
    open_all(teacher)
    yield teacher, "unit editor"
    teacher.goto(f"{home}/report")
    teacher.click("#own-sheets button")
    teacher.wait_for_url("**/sheets?set=*")
    yield teacher, "a sheet for each pupil"
    teacher.goto(f"{home}/pupils")
    press(teacher, "Zoë Lindqvist")
    open_all(teacher)
    yield teacher, "a pupil"
    yield from _calendar(home, teacher, tablet)
    yield from _growth(server, home, teacher, tablet)


def _calendar(home, teacher, tablet):
    teacher.goto(f"{home}/calendar")
    for weekday in teacher.locator("[name=meets]").all():
        weekday.check()
    teacher.fill("[name=starts]", "")
    press(teacher, "Start the unit")
    open_all(teacher)
    yield teacher, "today's lesson"
    tablet.goto(home.partition("/teach")[0])
    yield tablet, "a pupil's day"
    teacher.goto(f"{home}/calendar")
    teacher.locator("form:has([value=later]) button").nth(1).click()
    teacher.wait_for_selector(".is-gap")
    yield teacher, "calendar"


def _growth(server, home, teacher, tablet):
    for form, mark in (("before", "4"), ("after", "9")):
        teacher.goto(f"{home}/growth/check?form={form}")
        teacher.locator("[data-mark]").first.fill(mark)
        teacher.locator("[data-mark]").nth(1).fill("99")
        press(teacher, "Save the marks")
    yield teacher, "a check, with a bad mark"
    for path in ("/growth", "/growth/class"):
        teacher.goto(home + path)
        open_all(teacher)
        yield teacher, path
    teacher.goto(f"{home}/growth")
    teacher.locator(".pupil-scores a").first.click()
    teacher.wait_for_selector(".family")
    yield teacher, "a family's page"
    work = peeking.value(server, "SELECT id FROM assignments WHERE kind = 'check' AND target = 'before'")
    tablet.goto(f"{home.partition('/teach')[0]}/class/check/{work}")
    yield tablet, "before a check"
    press(tablet, "Start")
    yield tablet, "in a check"


def _pairs(server, home, teacher, tablet):
    teacher.goto(f"{home}/pairs?everyone=1")
    teacher.locator("[name=pupil]").first.uncheck()
    yield teacher, "who is here"
    press(teacher, "Pair by level")
    yield teacher, "pairs on the wall"
    tablet.wait_for_selector(".ways")
    yield tablet, "a pupil's table"
    press(tablet, "Real dice", exact=False)
    tap_turn(tablet, "66612", "sixes")
    with peeking.database(server) as db:
        db.change("UPDATE pairings SET active_at = active_at - 200 WHERE number < 4")
    teacher.locator(".teacher-bar summary").last.click()
    press(teacher, "See every table")
    yield teacher, "every table"
