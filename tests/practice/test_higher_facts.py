"""Times and division facts in reviews, placement and the heat maps."""

import re
import time
from dataclasses import replace

from tests.practice.test_chooser import choices
from tests.practice.test_rounds import play
from tests.support.people import Visitor, text_of
from tutor.practice import chooser, log
from tutor.practice import rounds as running
from tutor.practice.fact_levels import levels_asking
from tutor.practice.skills import LADDER, Recipe
from tutor.questions.facts import DIVISION_FACTS, TIMES_FACTS
from tutor.store import learners
from tutor.store.items import Fact, Level


def progress_of_me(app, db):
    learners.update(db, "me", code="BBBBBBBB")
    return Visitor(app).post("/me", do="resume", code="BBBBBBBB").get("/progress")


def test_every_fact_can_be_asked_by_itself():
    for fact in (*TIMES_FACTS, *DIVISION_FACTS):
        recipes = [Recipe(level.skill, level.number, "c2406", "s", fact) for level in levels_asking(fact)]
        assert {(recipe.item, recipe.question.fact) for recipe in recipes} == {(Fact(fact), fact)}


def test_a_fact_is_one_memory_with_dice_and_without(me, db):
    me.answer(Level("groups", 1), "4x6")
    me.answer(Level("times", 2), "4x6")
    me.answer(Level("divide", 1), "24/6", right=False)
    before = me.memories
    assert {item.id: m.attempts for item, m in before.items() if isinstance(item, Fact)} == {
        "4x6": 2,
        "24/6": 1,
    }
    log.rebuild(db, "me")
    assert me.memories == before


def test_a_missed_fact_comes_back_at_a_level_that_is_in_reach(me):
    def review(fact):
        recipe = chooser.recipe_for(Fact(fact), me.memories, time.time(), "c2406", "s")
        return recipe.skill, recipe.level, recipe.question.fact

    me.answer(Level("times", 3), "7x8", right=False)
    me.answer(Level("divide", 1), "24/6", right=False)
    assert Fact("24/6") in choices(me) and review("24/6") == ("divide", 1, "24/6")
    assert Fact("7x8") in choices(me) and review("7x8") == ("times", 3, "7x8")
    me.master(Level("times", 4))
    assert review("7x8") == ("times", 4, "7x8")


def test_a_hard_fact_missed_in_placement_waits_for_its_level(me):
    me.master(Level("groups", 3))
    me.answer(Level("times", 4), "7x8", source="placement", right=False)
    assert Fact("7x8") not in choices(me)


def test_a_skill_that_was_passed_neither_needs_the_new_ones_nor_passes_them(me):
    for item in [skill.items[-1] for skill in LADDER if skill.id not in ("times", "divide")] * 2:
        me.answer(item, source="placement")
    known = chooser.Knowledge(me.memories, time.time())
    assert known.new() == [Level("times", 1), Level("divide", 1)] and not known.weak()


def test_a_placement_of_thirteen_rungs_keeps_its_own_ladder(visitor, db):
    visitor.post("/rounds", kind="sprint")
    round_ = running.new_round("a" * 16, visitor.id, running.Kind.PLACEMENT, "Find your level", "c2406")
    running.begin(db, replace(round_, length=26))
    asked = [question.skill for question in play(visitor.get(f"/rounds/{round_.id}"), db)]
    assert asked[-6::2] == ["who-leads", "triple", "chance"] and "You start at “Times tables”" in visitor.text


def test_the_maps_put_each_fact_in_its_own_square(app, me, db):
    me.answer(Level("times", 3), "7x8")
    me.answer(Level("divide", 3), "54/6", right=False)
    page, marked = progress_of_me(app, db), []
    for table in re.findall(r'(?s)<table class="fact-map".*?</table>', page.html):
        rows = re.findall(r'(?s)<th scope="row">(.*?)</th>(.*?)</tr>', table)
        squares = [(name, n, cell) for name, row in rows for n, cell in enumerate(row.split("</td>")[:-1], 1)]
        assert [int(text_of(cell)) for *_, cell in squares] == [
            a * b for a in range(1, 11) for b in range(1, 11)
        ]
        marked += [(name, column) for name, column, cell in squares if "mark" in cell]
    assert marked == [("7×", 8), ("÷6", 9)] and "To work on 54 ÷ 6" in page.text


def test_the_wall_grows_with_what_is_known(app, me, db):
    sizes = []
    for level, fact in ((Level("times", 2), "4x6"), (Level("times", 3), "7x8"), (Level("divide", 1), "24/6")):
        me.answer(level, fact)
        now = progress_of_me(app, db).html.split('class="stock"')[2].split("</section>")[0]
        sizes.append((now.count("</i>"), now.count('class="known')))
    assert sizes == [(30, 1), (100, 2), (200, 3)]
