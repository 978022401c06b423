"""What a person does in a browser."""

import re

from playwright.sync_api import expect

from tests.support.made_up import translate
from tutor.language import say
from tutor.language.languages import spoken

PASSWORD = "chalk and dice"


def named(english, exact=False):
    """Matches a label in English or in the made-up language, or else in the one that the test speaks."""
    labels = [str(say(english))] if spoken.get().catalogue else [english, translate(english)]
    either = f"({'|'.join(map(re.escape, labels))})"
    return re.compile(rf"^\s*{either}\s*$") if exact else re.compile(either, re.IGNORECASE)


def settle(page):
    page.wait_for_load_state()
    expect(page.locator("main")).not_to_have_attribute("aria-busy", "true", timeout=30_000)


def press(page, name, exact=True):
    controls = page.locator("main")
    button = controls.get_by_role("button", name=named(name, exact))
    button.or_(controls.get_by_role("link", name=named(name, exact))).first.click()
    settle(page)


def start_quiz(page, address, level):
    """`level` is written as "score:1"."""
    page.goto(f"{address}/practise/skill?skill={level.partition(':')[0]}")
    page.click(f'button[value="{level}"]')


def type_answer(page, text):
    page.fill("#answer", str(text))
    page.press("#answer", "Enter")
    settle(page)


def pick_box(page, box):
    """In a game: selects it, and writes."""
    page.check(f'.pick[value="fill:{box}:0"]')
    page.click("#write")
    settle(page)


def keep(page, faces):
    """Returns how many taps it took."""
    wanted, taps = [str(face) for face in faces], 0
    for die in page.locator("input[name=die]").all():
        face = re.findall(r"\d", die.get_attribute("aria-label"))[-1]
        keeping = face in wanted
        if keeping:
            wanted.remove(face)
        taps += die.is_checked() != keeping
        die.set_checked(keeping)
    return taps


def give(page, question, answer=None):
    """Enters an answer in the judge's notation, as a learner would. Returns how many actions it took."""
    answer = question.answer if answer is None else answer
    if question.form in ("number", "chance", "difference"):
        if question.form == "difference":
            page.check(f'input[name=side][value="{answer[0]}"]')
        type_answer(page, answer.lstrip("+-"))
        return 2 + (question.form == "difference")
    if answer.startswith("keep:"):
        taps = keep(page, answer.removeprefix("keep:"))
        press(page, "Check" if question.form == "dice" else "Roll the rest")
        return taps + 1
    if question.form == "boxes":
        for value in answer.split(","):
            page.check(f'input[value="{value}"]')
        press(page, "Check")
        return answer.count(",") + 2
    page.click(f'button[name=answer][value="{answer}"]')
    settle(page)
    return 1


def play_to_the_end(page):
    while not page.get_by_role("link", name=named("Play again")).count():
        if page.locator("#skip").count():
            # The computer may have finished its turn by itself since the count.
            page.evaluate("document.querySelector('#skip')?.click()")
        elif page.locator(".pick").count():
            offers = page.locator(".pick + .box .points").all_inner_texts()
            page.locator(".pick").nth(offers.index(max(offers, key=lambda text: int(text or -1)))).check()
            page.click("#write")
        else:
            page.click("#roll")
        settle(page)


def become_teacher(page, address, welcome_path):
    page.goto(address + welcome_path)
    page.get_by_label(named("Your name")).fill("Ms Marlow")
    page.get_by_label(named("A password, 8 characters or more")).fill(PASSWORD)
    press(page, "Make my account")
    page.get_by_label(named("Start by naming your class")).fill("3B")
    press(page, "Make the class")


def join_class(page, address, code, name):
    """Returns the pictures that the pupil is shown."""
    page.goto(f"{address}/join")
    page.get_by_label(named("Type your class code")).fill(code.lower())
    press(page, "Go")
    press(page, name)
    press(page, "Yes, that’s me")
    page.wait_for_url("**/my-pictures")
    pictures = [picture.get_attribute("data-picture") for picture in page.locator("[data-picture]").all()]
    press(page, "I’ll remember")
    return pictures


def end_activity(teacher):
    teacher.get_by_text(named("End", exact=True)).click()
    press(teacher, "Yes, end it")


def leave_wall(teacher):
    teacher.get_by_text(named("Back to the class", exact=True)).click()
    press(teacher, "The projector is off")


def sign_in_teacher(page, address):
    page.goto(f"{address}/teach/sign-in")
    page.get_by_label(named("Your name")).fill("Ms Marlow")
    page.get_by_label(named("Password")).fill(PASSWORD)
    press(page, "Sign in")
