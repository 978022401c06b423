from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import become_teacher, pick_box, press, settle, type_answer
from tests.support.pads import tap_turn
from tutor.accounts import pupils
from tutor.classroom import pairs
from tutor.store import answers, learners

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus")
SOON = {"timeout": 20_000}


def seating(server):
    """The tables of two, and then the three."""
    with peeking.database(server) as db:
        found = sorted(pairs.all_pairs(db, pairs.running(db, 1)), key=lambda pair: len(pair.pupil_ids))
        return [[learners.get(db, pupil_id) for pupil_id in pair.pupil_ids] for pair in found]


def play_a_turn(server, tablets, typed, box="ones"):
    """`tablets` and `typed` are by seat: where each child plays, and what they make of the sum."""
    table = peeking.table(server, tablets[0])
    up = table.game.player
    # A tablet that has yet to hear of the roll for who starts still shows that button.
    tablets[up].wait_for_selector(f'[name=at][value="{table.moves_made}"]', state="attached")
    tablets[up].click("#roll")
    settle(tablets[up])
    pick_box(tablets[up], box)
    for place in (up, 1 - up):
        type_answer(tablets[place], typed[place])
    for tablet in set(tablets):
        expect(tablet.locator(".answers-given li")).to_have_count(2, **SOON)
        tablet.click(".stage a.primary")
        settle(tablet)


def play_a_round(server, tablets, typed):
    while not peeking.table(server, tablets[0]).game.started:
        tablets[0].click("#roll")
        settle(tablets[0])
    for _ in tablets:
        play_a_turn(server, tablets, typed)


def test_a_class_plays_on_two_tablets_on_one_and_with_real_dice(server, new_page):
    teacher = new_page(1280, 720)
    become_teacher(teacher, server.url, server.welcome_path)
    with peeking.database(server) as db:
        for name in NAMES:
            pupils.add_pupil(db, 1, name)
    press(teacher, "Today")
    press(teacher, "Tick who is here", exact=False)
    press(teacher, "Tick everyone")
    press(teacher, "Pair at random")
    expect(teacher.locator(".seating li")).to_have_count(3)
    apart, sharing, rolling = seating(server)
    first, second, shared, pad = tablets = [new_page(1024, 600, reduced_motion="reduce") for _ in range(4)]
    for tablet, pupil in zip(tablets, (*apart, sharing[0], rolling[0]), strict=True):
        tablet.goto(f"{server.url}/card/{pupil.code}")
    expect(first.locator("h1")).to_have_text(f"You play with {apart[1].name}")

    press(first, "A tablet each", exact=False)
    second.wait_for_selector("#roll")
    play_a_round(server, [first, second], (71, 72))
    press(shared, "Share this tablet", exact=False)
    server.stop(kill=True)
    server.start()
    play_a_round(server, [shared, shared], (73, 74))
    press(pad, "Real dice", exact=False)
    tap_turn(pad, "66612", "sixes")
    for typed in (18, 76, 77):
        type_answer(pad, typed)

    with peeking.database(server) as db:
        given = [[one.given for one in answers.everything(db, p.id)] for p in (*apart, *sharing, *rolling)]
    assert given == [["71"] * 2, ["72"] * 2, ["73"] * 2, ["74"] * 2, ["18"], ["76"], ["77"]]

    teacher.get_by_text("My own view").click()
    press(teacher, "See every table")
    expect(teacher.get_by_text("Round 2 of 6")).to_have_count(2)
    teacher.get_by_label(apart[1].name).check()
    play_a_turn(server, [shared, shared], (73, 74), "twos")
    expect(teacher.locator(".stuck")).to_contain_text(f"{sharing[1].name} got several sums wrong", **SOON)
    teacher.get_by_label(sharing[1].name).check()
    press(teacher, "Swap the two ticked")
    expect(first.locator("h1")).to_have_text(f"You play with {sharing[1].name}", **SOON)
    expect(shared.locator("h1")).to_have_text(f"You play with {apart[1].name}", **SOON)
    press(teacher, "Eyes up")
    expect(pad.get_by_role("dialog")).to_be_visible(**SOON)
    press(teacher, "Carry on")
    teacher.get_by_text("End", exact=True).click()
    press(teacher, "Yes, end it")
    for tablet in tablets:
        tablet.wait_for_url(f"{server.url}/")
