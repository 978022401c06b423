"""Tens, groups and jumps: every way through each, what is said on the way, and the page that shows it."""

import html
import re
from itertools import combinations, combinations_with_replacement

import pytest

from tests.support.people import hidden_fields
from tutor.course.hands_on.groups import Groups
from tutor.course.hands_on.tens import Tens
from tutor.course.lesson import Lesson, examine
from tutor.errors import Refusal
from tutor.rules.dice import FACES
from tutor.store import answers, steps
from tutor.web.hops import LEFT, RIGHT, hop_line

HEAD = "---\ntitle: Mine\n---\n## Step\n"
ROWS = [dice for count in (3, 4, 5) for dice in combinations_with_replacement(FACES, count)]


def block(kind, *lines):
    return HEAD + "\n".join((f"```{kind}", *lines, "```"))


def work_of(kind, *lines, moves=()):
    work = Lesson("x", block(kind, *lines)).screens[0].work
    for move in moves:
        work = work.after(move)
    return work


def reachable(work):
    """Every state that tapping dice can lead to, once for each order of faces."""
    found, waiting = {(): work}, [work]
    for state in waiting:
        for place in state.loose:
            try:
                after = state.after(place)
            except Refusal:
                continue
            if found.setdefault(after.faces(after.moves), after) is after:
                waiting.append(after)
    return waiting


def value_of(text):
    count, times, face = text.partition(" × ")
    return int(count) * int(face) if times else sum(map(int, text.split(" + ")))


def test_every_ten_is_accepted_and_no_frame_overflows():
    for dice in ROWS:
        ways = {way for size in range(2, 6) for way in combinations(dice, size) if sum(way) == 10}
        tens = Tens(dice=dice)
        assert tens.done == (not ways)
        states = reachable(tens)
        assert {tuple(sorted(s.faces(s.frames[0]))) for s in states if len(s.frames) > 1} == ways
        assert all(sum(s.faces(frame)) <= 10 for s in states for frame in s.frames)
        assert not ways or {value_of(s.finished().sum_left) for s in states} == {sum(dice)}


def test_the_die_to_take_back_out_is_one_that_stands_in_the_way():
    def can_fill(tens):
        room, loose = 10 - sum(tens.faces(tens.frames[-1])), tens.faces(tens.loose)
        return any(sum(way) == room for size in range(1, 6) for way in combinations(loose, size))

    assert Tens(dice=(4, 2, 6), moves=(1, 2)).advice.move == 1
    for dice in (row for row in ROWS if len(row) < 5):
        for stuck in (s for s in reachable(Tens(dice=dice)) if not s.done and not can_fill(s)):
            helpful = [place for place in stuck.frames[-1] if can_fill(stuck.after(place))]
            assert stuck.advice.move in (helpful or stuck.frames[-1])


@pytest.mark.parametrize("pairs", [False, True])
def test_groups_hold_only_alike_dice_and_come_to_the_total(pairs):
    for dice in (row for row in ROWS if len(set(row)) < len(row)):
        for state in reachable(Groups(dice=dice, pairs=pairs)):
            end = state.finished()
            assert all(
                len(set(end.faces(ring))) == 1 < len(ring) <= (2 if pairs else 5) for ring in end.rings
            )
            assert len(set(end.faces(end.loose))) == len(end.loose)
            assert value_of(end.sum_left) == sum(dice)
            assert str(sum(dice)) not in re.findall(r"\d+", f"{end.news!s} {end.tip!s}")


@pytest.mark.parametrize("moves", [(30, -1), (-1, 30), (10, 10, 10, -1), (10, 10, *[1] * 9), (1, 30, -1, -1)])
def test_any_jumps_that_land_will_do(moves):
    work = work_of("jumps", "numbers: 47 + 29", moves=moves)
    assert work.done and work.question.grade("76").right and not work.question.grade("77").right
    assert "76" not in f"{work.news!s} {work.tip!s}"


@pytest.mark.parametrize(
    ("lines", "moves", "words"),
    [
        (("tens", "dice: 6-5-4"), (0, 1), "6 and 5 make 11. Too many! There is room for 4 more."),
        (("groups", "dice: 4-6-4"), (1,), "No other 6 is left to go with it. Add it at the end."),
        (("groups", "dice: 3-5-3-5"), (0, 1), "That is a 5. This group needs another 3."),
        (("groups", "dice: 3-5-3-5", "box: fives"), (0,), "That is a 3. Fives counts only 5s."),
        (("jumps", "numbers: 47 + 29"), (30, 1), "You are past the flag already. Jump back."),
        (("jumps", "numbers: 0 + 9"), (-1,), "That jump would go below 0."),
        (("jumps", "numbers: 4 + 30", "by: 10, 1"), (1, *[1] * 10), "15 jumps cannot land on the flag"),
        (("jumps", "dice: 6-6", "from-par: yes"), (6,), "You are at three 6s. To get to two 6s, jump back."),
    ],
)
def test_a_move_that_cannot_help_is_refused_with_the_reason(lines, moves, words):
    with pytest.raises(Refusal) as refusal:
        work_of(*lines, moves=moves)
    assert words in str(refusal.value.words)


def test_a_dead_end_is_named_and_the_hint_leads_out():
    stuck = work_of("tens", "dice: 6-3-4", moves=(1,))
    assert "3 needs 7 more, but the other dice cannot make 7" in str(stuck.news)
    assert stuck.after(stuck.advice.move).moves == ()


def test_the_total_is_explained_in_the_learners_own_way():
    ways = (work_of("tens", "dice: 5-1-3-6-2", moves=moves) for moves in ((0, 2, 4), (3, 2, 1)))
    assert [str(way.question.solution.explanation) for way in ways] == [
        "Together they make 10 + 1 + 6 = 17.",
        "Together they make 10 + 5 + 2 = 17.",
    ]


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (("tens", "dice: 6-6-5"), 6, "No dice among 6-6-5 make exactly 10"),
        (("groups", "dice: 1-2-3"), 6, "two dice that are alike"),
        (("groups", "dice: 2-2-3", "box: threes"), 6, "at least two 3s"),
        (("groups", "dice: 2-2-3", "box: chance"), 7, "needs an upper box"),
        (("jumps", "numbers: 1 + 2 + 3"), 6, "add one number to another"),
        (("jumps", "numbers: 47 + 29", "by: +10, -2"), 7, "cannot add exactly 29"),
        (("jumps", "numbers: 47 + 29", "by: ten"), 7, "Give 1 to 6 jumps"),
        (("jumps", "dice: 4-5"), 6, "must be alike"),
        (("jumps", "dice: 4-4-4", "from-par: yes"), 6, "no jump to make"),
        (("jumps", "dice: 4-4", "by: 4"), 7, "“by” is not used here"),
    ],
)
def test_what_cannot_be_done_is_a_fault_with_its_line(lines, line, words):
    _, (fault,) = examine(block(*lines))
    assert fault.line == line and words in str(fault)


def test_a_scenario_can_start_mid_turn_and_ask_for_the_new_total():
    player = ("players:", "  - name: You", "    card: fours 16, fives 15, sixes 18")
    script = ("script:", "  - keep: 3-3-3", "    roll: 3-3", "  - box: threes", "    total: And now?")
    first, second, _ = Lesson("x", block("scenario", *player, "dice: 3-3-3-1-2", "roll: 2", *script)).screens
    assert (first.scene.dice, first.scene.roll, second.scene.roll) == ((3, 3, 3, 1, 2), 2, 3)
    assert second.ask("").answer == str(49 + 15 + 35)


@pytest.mark.parametrize("moves", [(10, 10, 10, -1), (-1, -1, 30, 1), (10, 10, *[1] * 9)])
def test_the_line_keeps_its_numbers_in_order_and_apart(moves):
    line = hop_line(work_of("jumps", "numbers: 47 + 29", moves=moves))
    assert line.ticks == sorted(set(line.ticks)) and (line.ticks[0], line.ticks[-1]) == (LEFT, RIGHT)
    assert [arc.end > arc.start for arc in line.arcs] == [move > 0 for move in moves]
    assert all(abs(a - b) >= 34 for a, b in combinations([line.marker, *dict(line.stops)], 2))


def action_of(visitor):
    return html.unescape(re.search(r'action="([^"]+)" class="stage', visitor.html)[1])


def test_moves_store_nothing_and_a_resent_total_counts_once(visitor, db):
    visitor.get("/learn/make-a-ten/all-five", moves="1.4.0.3")
    assert "10 + 10 + 3 = ?" in visitor.text and steps.lessons(db, visitor.id) == {}
    action, fields = action_of(visitor), hidden_fields(visitor.html)
    for _ in range(2):
        assert "10 + 10 + 3 = 23" in visitor.post(action, fields, answer="23").text
    assert [answer.correct for answer in answers.everything(db, visitor.id)] == [True]
    assert "all-five" in steps.done_in(db, visitor.id, "make-a-ten")


def test_a_guided_step_cannot_be_failed(visitor, db):
    assert "pointed" in visitor.get("/learn/make-a-ten/your-turn").html
    visitor.get("/learn/make-a-ten/your-turn", moves="0.2").submit(answer="11")
    assert "It is not 11. Start at 10, and add 2." in visitor.text and "Not quite" not in visitor.text
    stuck = visitor.submit(hint="").submit(answer="11").text
    assert stuck.count("Start at 10") == 1 and "= 12" not in stuck
    assert "10 + 2 = 12" in visitor.submit(hint="").text
    assert answers.everything(db, visitor.id) == []


def test_a_second_try_keeps_the_moves_and_the_rules(visitor):
    visitor.get("/learn/make-a-ten/three-dice-can-make-ten", moves="0.2.4", rules="yatzy")
    assert "Not quite" in visitor.post(action_of(visitor), answer="16").text
    assert "10 + 1 + 6 = ?" in visitor.post(action_of(visitor), again="").text
    assert "rules=yatzy" in action_of(visitor)


@pytest.mark.parametrize("moves", ["9", "-1", "x", "1" * 5000, "²"])
def test_an_address_with_no_such_move_keeps_the_others(visitor, moves):
    visitor.get("/learn/make-a-ten/all-five", moves=f"0.{moves}")
    assert "That move cannot be made here." in visitor.text and "ten-frame that holds 6" in visitor.html


def test_a_quiz_can_leave_out_easy_numbers():
    def easy_ones(*more):
        screen = Lesson("x", block("quiz", "skill: running-total", "level: 3", *more)).screens[0]
        return sum(screen.ask(str(seed)).trivial for seed in range(40))

    assert easy_ones("easy: no") == 0 < easy_ones()


def test_the_editor_previews_the_finished_work(school):
    teacher = school.teacher.post("/teach/lessons", lesson="make-a-ten")
    teacher.post(f"{teacher.path}/preview", text=block("tens", "dice: 6-3-4"))
    assert "Tap dice that make 10." in teacher.text and "ten-frame that holds 10" in teacher.html
    assert 'form="moves"' not in teacher.html
