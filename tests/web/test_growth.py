"""The checks before and after a unit, on tablets and on paper, and the pages that report them."""

import csv
import io
import re
from dataclasses import replace
from datetime import date, timedelta
from math import prod

import pytest
import time_machine

from tests.support.people import hidden_fields, wrong_answer
from tutor.classroom import calendar, growth, managing, unit_check, unit_check_pairs
from tutor.classroom.units import library
from tutor.practice.skills import SKILLS
from tutor.practice.syllabus import PREREQUISITES, all_under
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import classes, learners, memories, unit_checks
from tutor.store.items import Level
from tutor.web.teach.growth_words import PLAINLY, family_page


class Checked:
    """A school, seen from its Growth tab."""

    def __init__(self, school, course):
        self.school, self.db, self.course = school, school.db, course
        self.teacher, self.path, self.roll = school.teacher, f"{school.path}/growth", school.roll

    @property
    def pair(self):
        return unit_check_pairs.current(self.db, self.course, self.school.class_id)

    @property
    def figures(self):
        return growth.of_class(self.db, self.school.class_id, self.pair)

    def scores(self, form):
        return [checks.sitting(form).score for checks in self.figures.checks.values()]

    def open(self, form, number=0):
        self.teacher.post(f"{self.path}/set", form=form)
        work = [one for one in classes.assignments(self.db, self.school.class_id) if one.target == form][-1]
        return self.school.pupil(number).get(f"/class/check/{work.id}", start="")

    def sit(self, form, number, rights, stop=None):
        pupil = self.open(form, number)
        for place, question in enumerate(unit_check.questions(self.pair, form)[:stop]):
            pupil.answer(question, None if place < rights else wrong_answer(question))
        return pupil

    def mark(self, form, *marks):
        page = hidden_fields(self.teacher.get(f"{self.path}/check", form=form).html)
        typed = {f"mark-{pupil.id}": mark for pupil, mark in zip(self.roll, marks, strict=False)}
        return self.teacher.post(f"{self.path}/marks", page | typed)

    def family(self, number=0):
        return self.teacher.get(f"{self.path}/families", pupil=self.roll[number].id).text

    def start(self, unit):
        calendar.start(self.db, self.school.class_id, unit, date.today().isoformat(), "0123456")


@pytest.fixture
def checked(school, course):
    return Checked(school, course)


def test_a_tablet_gives_one_try_no_hint_and_no_verdict_until_the_end(checked, db):
    pupil = checked.open("before")
    first, _, *rest = unit_check.questions(checked.pair, "before")
    assert 'name="hint"' not in pupil.html
    assert "can’t read that" in pupil.answer(first, "lots").text
    assert "1 of 10" in pupil.text
    after_wrong = pupil.answer(first, wrong_answer(first)).text
    assert "2 of 10" in after_wrong
    assert "Not quite" not in after_wrong
    assert "2 of 10" in pupil.post(pupil.path, number=0, answer=first.answer).text
    assert "2 of 10" in pupil.post(pupil.path, number=5, answer=rest[3].answer).text
    assert "3 of 10" in pupil.submit(unknown="").text
    assert checked.scores("before") == [None] * 3
    assert "not finished" in checked.teacher.get(checked.path).text
    for question in rest[:-1]:
        assert "Yes!" not in pupil.answer(question).text
    assert "You got 8 of 10 right" in pupil.answer(rest[-1]).text
    assert checked.scores("before") == [8, None, None]
    assert "8 of 10" in checked.teacher.get(f"/teach/pupil/{pupil.id}").text
    assert memories.of(db, pupil.id) == {}
    assert len(classes.assignments(db, checked.school.class_id)) == 1


def test_a_first_check_closes_once_the_second_is_begun(checked):
    late = checked.sit("before", 0, 2, stop=2)
    checked.sit("after", 0, 1, stop=1)
    assert "This check is over" in late.submit(answer="1").text
    assert len(checked.figures.checks[late.id].before.answers) == 2


def test_marks_from_paper(checked):
    page = checked.mark("before", "0", "11", "")
    assert (page.status, checked.scores("before")) == (400, [0, None, None])
    assert f"The mark for {checked.roll[1].name} was not saved" in page.text
    assert 'value="11"' in page.html
    stale = hidden_fields(page.html) | {f"mark-{checked.roll[2].id}": ""}
    checked.mark("before", "4", " 10/10 ", "7")
    checked.teacher.post(f"{checked.path}/marks", stale)
    assert checked.scores("before") == [4, 10, 7]
    assert checked.mark("before", "-1", "2.5", "").status == 400
    assert checked.scores("before") == [4, 10, None]


def test_a_typed_mark_counts_over_a_tablets(checked):
    checked.sit("before", 0, 3)
    checked.mark("before", "9", "5")
    assert checked.scores("before") == [9, 5, None]
    assert "All done" in checked.open("before", 1).text
    checked.mark("before", "", "5")
    assert checked.scores("before") == [3, 5, None]


def test_the_class_compares_only_those_with_both_checks(checked):
    checked.sit("before", 0, 2)
    checked.sit("after", 0, 6)
    checked.mark("before", "", "10", "1")
    checked.mark("after", "", "9")
    checked.sit("after", 2, 4, stop=4)
    found = checked.figures
    assert (found.compared, found.means) == ([(2, 6), (10, 9)], (6, 7.5))
    assert (found.rose, found.level, found.fell, found.began_full) == (1, 0, 1, 1)
    assert [(one.before, one.after) for one in found.by_question] == [(1, 1)] * 2 + [(0, 1)] * 4 + [
        (0, 0)
    ] * 4
    for path in (checked.path, f"{checked.path}/class"):
        assert "2 of 3 pupils have a score in both checks" in checked.teacher.get(path).text
    assert not any(pupil.name in checked.teacher.text for pupil in checked.roll)


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("3", "8", "5 more right answers"),
        ("8", "6", "The second score was 2 lower"),
        ("0", "0", "the same both times"),
        ("10", "10", "right both times"),
        ("10", "9", "could not go up"),
        ("", "7", "no result from the first check"),
        ("7", "", "no result from the second check"),
        ("", "", "nothing to compare"),
    ],
)
def test_a_familys_page_tells_what_happened_to_their_child_alone(checked, before, after, words):
    checked.mark("before", before, "1")
    checked.mark("after", after, "2")
    page = checked.family()
    assert words in page
    assert ("more right" in page) == (words == "5 more right answers")
    assert [pupil.name in page for pupil in checked.roll] == [True, False, False]


def test_a_family_reads_only_of_questions_that_were_right_and_of_the_first_that_was_missed(checked, db):
    checked.sit("after", 0, 2)
    asked = unit_check.questions(checked.pair, "after")
    found = growth.of_pupil(db, checked.roll[0], checked.pair)
    assert (found.mastered, found.got_right) == ([], list(asked[:2]))
    assert found.next_up == unit_check.STANDARD[2]
    assert checked.family().count("Got this right in a check") == 2
    assert {item.skill for item in PREREQUISITES} <= PLAINLY.keys()


def test_a_family_is_told_of_each_kind_of_sum_and_of_a_step_that_is_really_next(checked, db, course):
    checked.start(library.get(db, course, "three-weeks"))
    checked.mark("after", "12")
    found = growth.of_pupil(db, checked.roll[0], checked.pair)
    told = {question.skill for question in found.got_right}
    assert len(told) == 3 and {"times", "divide"} < told
    for asked in unit_check.questions(checked.pair, "after"):
        level = Level(asked.skill, asked.level)
        assert found.next_up not in {None, level, *all_under(level)}


def test_a_mark_from_paper_claims_no_skill_unless_it_is_full(checked):
    checked.mark("after", "9", "10")
    assert "What we are working on" in checked.family(0)
    assert "can do now" not in checked.family(0)
    assert checked.family(1).count("Got this right in a check") == 3


def test_every_example_put_as_a_bare_sum_has_its_answer(checked):
    found, sums = growth.of_pupil(checked.db, checked.roll[0], None), 0
    for level in PREREQUISITES:
        [shown] = family_page(replace(found, mastered=[level]), DEFAULT_RULES).can_do
        if written := re.fullmatch(r"What is ([\d +×]+)\?", str(shown.example.prompt)):
            terms = (prod(map(int, term.split("×"))) for term in written[1].split("+"))
            assert sum(terms) == int(shown.example.answer), level
            sums += 1
    assert sums >= 10


def test_a_pair_is_fixed_once_used(checked, db, course, monkeypatch):
    unit = library.get(db, course, "three-weeks")
    checked.start(unit)
    printed = checked.teacher.get(f"{checked.path}/check", form="after").text
    assert checked.pair.count == len(unit.check)
    monkeypatch.setattr(library, "get", lambda *_: replace(unit, check=unit.check[:2]))
    for skill in list(SKILLS):
        monkeypatch.setitem(SKILLS, skill, replace(SKILLS[skill], generate=None))
    monkeypatch.setattr(unit_check, "matched_forms", None)
    unit_check.read_forms.cache_clear()
    assert checked.teacher.get(f"{checked.path}/check", form="after").text == printed


def test_a_second_unit_gets_a_new_pair_and_the_first_is_kept(checked, db, course):
    unit = library.get(db, course, "three-weeks")
    checked.start(unit)
    checked.mark("before", "2")
    checked.mark("after", "9")
    first = checked.pair
    with time_machine.travel(date.today() + timedelta(20)):
        assert checked.pair == first
        checked.start(unit)
        assert checked.pair is None
        assert "1 of 12" in checked.open("before").text
        assert checked.pair.stamp != first.stamp
        assert checked.scores("before") == [None] * 3
        assert "1 of 3 pupils has" in checked.teacher.get(checked.path, pair=first.id).text


def test_a_second_mark_typed_before_day_one_does_not_replace_the_pair(checked, db, course):
    starts = (date.today() + timedelta(3)).isoformat()
    calendar.start(db, checked.school.class_id, library.get(db, course, "three-weeks"), starts, "0123456")
    checked.mark("before", "2")
    first = checked.pair
    checked.mark("after", "9")
    assert checked.pair == first and checked.figures.compared == [(2, 9)]


def test_a_class_on_paper_is_not_said_to_have_answered_nothing(checked):
    checked.mark("before", "2")
    checked.mark("after", "9")
    assert "start when pupils practise on a tablet" in checked.teacher.get(checked.path).text
    assert "Day by day" not in checked.teacher.get(f"{checked.path}/class").text


def test_a_new_pair_is_started_once_and_takes_over_checks_that_nobody_began(checked, db):
    pupil, old = checked.open("before"), checked.pair
    for _ in range(2):
        checked.teacher.post(f"{checked.path}/afresh", pair=old.id)
    assert unit_checks.of_class(db, checked.school.class_id) == [old, checked.pair]
    pupil.get(pupil.path, start="").submit(unknown="")
    assert checked.figures.checks[pupil.id].before.begun


def test_a_pupil_who_moves_keeps_their_checks_until_they_are_deleted(checked, db, course):
    checked.sit("before", 0, 3)
    checked.mark("before", "", "5")
    mover, other = checked.roll[0], managing.new_class(db, checked.school.class_.teacher_id, "3C")
    checked.teacher.post(
        f"/teach/pupil/{mover.id}/change", {"class": other, "name": mover.name, "do": "save"}
    )
    classes.erase(db, checked.school.class_id)
    path = f"/teach/class/{other}/growth"
    assert "3 of 10" in checked.teacher.get(f"{path}/families").text
    checked.teacher.post(f"{path}/marks", {f"mark-{mover.id}": "8"}, form="after")
    assert growth.of_class(db, other, unit_check_pairs.current(db, course, other)).compared == [(3, 8)]
    checked.teacher.post(f"/teach/pupil/{mover.id}/change", do="delete", sure="on")
    assert learners.get(db, mover.id) is None
    left = [db.value(f"SELECT count(*) FROM check_{table}") for table in ("answers", "marks", "pairs")]
    assert left == [0, 0, 1]


def test_another_classs_pair_cannot_be_named(checked, db, course):
    other = managing.new_class(db, checked.school.class_.teacher_id, "3C")
    assert checked.teacher.get(checked.path, pair=unit_check_pairs.in_use(db, course, other).id).status == 404


def test_exports_hold_the_marks(checked):
    checked.sit("before", 0, 3)
    checked.mark("after", "8")

    def rows(path, **query):
        return list(csv.DictReader(io.StringIO(checked.teacher.get(path, **query).html.lstrip("\ufeff"))))

    marks = [
        (row["Check before"], row["Check after"], row["Check out of"])
        for row in rows(f"{checked.school.path}/export")
    ]
    assert marks == [("3", "8", "10"), ("", "", ""), ("", "", "")]
    *answers, paper = rows(f"/teach/pupil/{checked.roll[0].id}/export")
    assert [(row["Where"], row["Right"]) for row in answers] == [("check before", "1")] * 3 + [
        ("check before", "0")
    ] * 7
    assert (paper["Where"], paper["Question"], paper["Answer"]) == (
        "check after",
        "Mark on paper, out of 10",
        "8",
    )
