"""Best play's average in each box."""

from threading import Event

import pytest

from tutor.coach import tables, tally
from tutor.coach.advice import best_average
from tutor.coach.best_play import best_play
from tutor.coach.opponents import OPPONENTS, play_alone
from tutor.rules.boxes import FACE_OF, UPPER
from tutor.rules.rulesets import read_rules

SHORT = read_rules("c2406.upper-only")


@pytest.mark.parametrize(
    "key",
    [
        *("c2406", "c2406.upper-only", "scandinavian.upper-only.four-rolls"),
        *("joker.forced-order", "free-joker.forced-order.four-rolls", "scandinavian.forced-order"),
    ],
)
def test_the_boxes_and_bonuses_add_up_to_the_best_average(key):
    rules = read_rules(key)
    best = best_play(rules)
    total = sum(best.boxes.values()) + best.extra_bonus + best.bonus_chance * rules.upper_bonus
    assert total == pytest.approx(best_average(rules), abs=0.01)
    assert (best.extra_bonus > 0) == bool(rules.extra_bonus)


def test_in_forced_order_each_upper_box_is_three_tries_for_each_die():
    best = best_play(read_rules("yatzy.forced-order"))
    for box in UPPER:
        assert best.boxes[box] == pytest.approx(5 * FACE_OF[box] * (1 - (5 / 6) ** 3), abs=0.001)


def test_the_experts_games_come_out_the_same():
    cards = [[*play_alone(OPPONENTS["expert"], SHORT, str(seed))][-1].sheet[0] for seed in range(150)]
    best = best_play(SHORT)
    for box in UPPER:
        counted = sum(card.points[box] for card in cards) / len(cards)
        assert counted == pytest.approx(best.boxes[box], abs=0.3 * FACE_OF[box])
    assert sum(card.bonus > 0 for card in cards) / len(cards) == pytest.approx(best.bonus_chance, abs=0.12)


def test_it_is_worked_out_once_and_again_only_if_its_file_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("YAHTZEE_TUTOR_CACHE", str(tmp_path))
    passes, real = [], tally.tally
    monkeypatch.setattr(tally, "tally", lambda *arguments: passes.append(1) or real(*arguments))
    first = tables.load_or_tally(SHORT).tolist()
    assert (tables.load_or_tally(SHORT).tolist(), len(passes)) == (first, 1)
    tables.cache_path(SHORT, "tally").write_bytes(b"damaged")
    assert (tables.load_or_tally(SHORT).tolist(), len(passes)) == (first, 2)


def test_triple_has_no_figures():
    assert best_play(read_rules("c2406.triple")) is None


def test_a_table_is_solved_while_a_tally_is_still_running(tmp_path, monkeypatch):
    monkeypatch.setenv("YAHTZEE_TUTOR_CACHE", str(tmp_path))
    for provider in (tables.provider, tables.tallies):
        monkeypatch.setattr(provider, "builds", {})
    begun, let_go, real = Event(), Event(), tally.tally

    def held(*arguments):
        begun.set()
        let_go.wait()
        return real(*arguments)

    monkeypatch.setattr(tally, "tally", held)
    slow = tables.tallies.build_of(SHORT)
    try:
        assert begun.wait(60)
        assert len(tables.provider.build_of(read_rules("yatzy.upper-only")).result(60)) and not slow.done()
    finally:
        let_go.set()
        slow.result()
