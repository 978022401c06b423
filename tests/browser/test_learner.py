import re

import pytest
from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import give, pick_box, play_to_the_end, press, start_quiz, type_answer
from tests.support.people import wrong_answer
from tutor.play import sums


def follow_lesson(page, lesson):
    """Returns how many actions it took."""
    actions = 0
    for screen in lesson.screens:
        expect(page).to_have_url(re.compile(f"/{re.escape(screen.key)}$"))
        if screen.ask:
            actions += give(page, screen.ask(page.input_value("[name=seed]")))
        if not screen.scripted:
            press(page, "Next" if screen.ask else str(screen.go))
            actions += 1
    return actions


def follow_round(server, page):
    while page.locator("[name=number]").count():
        if page.locator("[name=watched]").count():
            press(page, "Now I’ll try")
        give(page, peeking.question_up(server, page))
        press(page, "Next")


def test_five_minutes_a_quiz_and_a_game_are_there_after_a_restart(server, page, course):
    page.goto(server.url)
    press(page, "Start: five minutes")
    assert follow_lesson(page, course.lessons["five-minutes"]) <= 30

    press(page, "Play a real game")
    start_quiz(page, server.url, "score:1")
    type_answer(page, "2 4")
    expect(page.locator("#answer")).to_have_value("2 4")
    type_answer(page, 99)
    press(page, "Next")
    follow_round(server, page)
    expect(page.locator("#score")).to_have_text("9 of 10 right")
    press(page, "Fix my 1 slip")
    follow_round(server, page)

    page.goto(f"{server.url}/play")
    press(page, "On my own", exact=False)
    press(page, "Roll")
    rolled = page.inner_text(".news")
    server.stop(kill=True)
    server.start()
    page.reload()
    assert page.inner_text(".news") == rolled
    play_to_the_end(page)
    score = page.inner_text("h1").split()[-1]

    server.stop()
    server.start()
    page.goto(f"{server.url}/progress")
    for fact in ("Lessons done1 of", f"Best: Yahtzee{score}", "Score this hand: 9 of 10"):
        expect(page.locator("main")).to_contain_text(fact)


def test_the_sample_round_goes_forward_and_back(shared_server, page, course):
    lesson = course.lessons["sample-round"]
    page.goto(f"{shared_server.url}/learn/sample-round")
    follow_lesson(page, lesson)
    page.goto(f"{shared_server.url}/learn/sample-round/{lesson.screens[-4].key}")
    expect(page.locator(".card-total")).to_have_text("Jo 17 Lee 55")
    press(page, "Back")
    assert page.evaluate("getComputedStyle(document.querySelector('.fresh .die')).animationName") == "tumble"
    press(page, "Back")
    expect(page.locator(".card-total")).to_have_text("Jo 17 Lee 30")


def test_a_game_against_two_opponents_its_review_and_a_puzzle(server, new_page):
    page = new_page(1280, 800)
    page.goto(f"{server.url}/play")
    press(page, "Play the computer")
    while not page.locator("#skip").count():
        if page.locator(".pick").count():
            pick_box(page, "chance")
        else:
            press(page, "Roll", exact=False)
    moves = page.input_value("[name=at]")
    expect(page.locator("[name=at]")).not_to_have_value(moves, timeout=20_000)
    play_to_the_end(page)
    press(page, "See the review")
    expect(page.get_by_text("The best move was").first).to_be_visible()
    press(page, "Try your mistakes as puzzles")
    give(page, peeking.question_up(server, page))
    expect(page.locator(".feedback")).to_contain_text("That is the best move")
    assert peeking.value(server, "SELECT sum(solved) FROM puzzles") == 1


def test_a_practice_round(server, page):
    page.goto(f"{server.url}/practise")
    press(page, "Practise")
    follow_round(server, page)
    expect(page.locator("#score")).to_have_text("20 of 20 right")
    assert peeking.value(server, "SELECT count(DISTINCT skill || level) FROM answers") > 3


def test_a_sprint_lasts_a_minute_of_visible_time(server, page):
    page.clock.install()
    page.goto(f"{server.url}/practise")
    press(page, "One-minute sprint", exact=False)
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    page.clock.run_for(120_000)
    page.evaluate("delete document.hidden")
    page.clock.run_for(5_000)
    for _ in range(3):
        give(page, peeking.question_up(server, page))
    assert 5_000 <= peeking.value(server, "SELECT max(ms) FROM answers") < 60_000
    page.clock.run_for(61_000)
    expect(page.locator("#score")).to_have_text("3 of 3 right")


def test_a_short_game_keeping_your_own_card(shared_server, page):
    page.goto(f"{shared_server.url}/play")
    press(page, "Short game", exact=False)
    for box in ("sixes", "fives", "fours", "threes", "twos", "ones"):
        press(page, "Roll")
        assert not re.search(r"\d", " ".join(page.locator(".pick + .box").all_inner_texts()))
        pick_box(page, box)
        while due := sums.owed(peeking.table(shared_server, page)):
            give(page, due.ask())
            press(page, "Next")
    expect(page.locator("h1")).to_have_text(f"You scored {peeking.table(shared_server, page).game.totals[0]}")


@pytest.mark.parametrize("skill", ["add-dice:3", "card-total:1", "par-running:2"])
def test_the_number_pad_keeps_the_question_in_view(shared_server, new_page, skill):
    page = new_page(1024, 600, has_touch=True)
    start_quiz(page, shared_server.url, skill)
    for part in ("#prompt", ".tray, .card", ".pad", "#answer"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    for key in ("1", "7", "Delete", "2"):
        page.locator(".pad").get_by_role("button", name=key).tap()
    expect(page.locator("#answer")).to_have_value("12")


@pytest.mark.parametrize("skill", ["add-dice:3", "boxes-fit:1", "best-keep:1"])
def test_hints_and_feedback_are_seen_with_the_dice_on_a_phone(shared_server, new_page, skill):
    page = new_page(360, 740, has_touch=True)
    while shared_server.request(f"/print/worksheet?skill={skill}&seed=1")[0] == 503:
        page.wait_for_timeout(200)
    start_quiz(page, shared_server.url, skill)
    press(page, "Hint")
    for part in (".tray", ".hint"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    question = peeking.question_up(shared_server, page)
    give(page, question, wrong_answer(question))
    for part in (".tray", ".verdict", ".actions .primary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_word_about_the_dice_is_seen_with_them_on_a_phone(shared_server, new_page, course):
    page, screens = new_page(360, 740), course.lessons["sample-round"].screens
    keeping = next(screen for screen in screens if screen.ask and screen.ask("").form == "move")
    page.goto(f"{shared_server.url}/learn/sample-round/{keeping.key}")
    press(page, "Roll the rest")
    expect(page.locator("#unread")).to_contain_text("Tap the dice to keep first")
    for part in (".tray", "#unread"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_reading_aloud_uses_only_a_voice_on_the_device(shared_server, page):
    # Headless Chromium has no voices, so the browser's side of the speech API is played here.
    page.add_init_script("""
        window.spoken = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => [false, true].map((localService) => ({lang: "en", localService}));
        speechSynthesis.speak = (said) => spoken.push([said.voice.localService, said.text]);
    """)
    page.goto(f"{shared_server.url}/learn/upper-section/one-is-enough")
    press(page, "Read aloud")
    ((local, text),) = page.evaluate("spoken")
    assert local and "What do these dice score in Aces? The dice: 1, 3, 4, 4, 6." in text


def test_each_passage_is_read_by_a_voice_of_its_own_language_or_not_at_all(shared_server, new_page):
    page = new_page(locale="es-MX")
    page.add_init_script("""
        window.voices = ["en-GB", "est", "es-ES", "es_MX"];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => voices.map((lang) => ({lang, localService: true}));
        speechSynthesis.speak = (said) => spoken.push([said.lang, said.text]);
    """)
    page.goto(f"{shared_server.url}/learn/upper-section/one-is-enough")
    page.evaluate("""document.querySelector("main").insertAdjacentHTML("beforeend", `<div data-say data-note>
        <p>Con 3-4-5, <b lang="en">2 × 6</b> = ? Es 1/6, o 16,7 % de 46.656.</p>
        <p lang="en">Try 2 + 1.5</p>`);
        document.querySelectorAll("[data-say]:not([data-note])").forEach((one) => delete one.dataset.say)""")
    listen = "window.spoken = []; document.querySelector('[data-speak]').click(); spoken"
    spanish = "Con 3, 4, 5, 2 por 6 es igual a cuánto Es 1 de 6, o 16 coma 7 por ciento de 46656."
    english = ["en-GB", "Try 2 plus 1.5."]
    assert page.evaluate(listen) == [["es-MX", spanish], english]
    assert page.evaluate(f"voices.length = 2; {listen}") == [english]

    page.goto(f"{shared_server.url}/me")
    expect(page.locator("[data-no-voice]")).to_be_hidden()
    page.add_init_script("voices.length = 2")
    page.reload()
    expect(page.locator("[data-no-voice]")).to_be_visible()
    page.goto(f"{shared_server.url}/practise/skill?skill=add-dice")
    page.click('button[value="add-dice:1"]')
    page.wait_for_selector("#answer[inputmode=none]")
    expect(page.locator("[data-speak]")).to_be_hidden()


def test_a_term_explains_itself_in_place(shared_server, page):
    page.goto(f"{shared_server.url}/learn/a-turn")
    press(page, "keepers")
    expect(page.locator(".meaning")).to_contain_text("dice that you set aside")


def test_a_lesson_works_without_scripts(shared_server, new_page, course):
    page = new_page(java_script_enabled=False)
    page.goto(f"{shared_server.url}/learn/a-turn")
    follow_lesson(page, course.lessons["a-turn"])
    expect(page.locator("h1")).to_have_text("Lesson done!")
