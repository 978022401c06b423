"""A class goes through the whole unit by its pages, and the growth report is held to what the pupils did."""

import html
import re
from collections import Counter
from datetime import date, datetime

import time_machine

from tests.course.test_every_lesson import play_lesson
from tests.support.people import School, wrong_answer
from tests.web.test_games import play_out
from tutor.classroom import agenda, calendar, growth, unit_check, unit_check_pairs
from tutor.classroom.tasks import Work
from tutor.practice import log, mastery
from tutor.practice.rounds import recipe_at
from tutor.rules.rulesets import read_rules
from tutor.store import answers, classes, learners, rounds
from tutor.store.items import Fact

HOLIDAY, AWAY, LAST_CHECK = date(2027, 3, 9), (4, 5, 14), 14


class Child:
    def __init__(self, school, course, name, marks, knows=True):
        self.school, self.course, self.db, self.marks, self.knows = school, course, school.db, marks, knows
        self.pages = school.pupil([pupil.name for pupil in school.roll].index(name))
        self.id, self.tickets = self.pages.id, Counter()

    @property
    def agenda(self):
        return agenda.of_pupil(self.db, learners.get(self.db, self.id))

    def do(self, work):
        pages = self.pages.get(f"/class/work/{work.id}")
        if work.kind == Work.CHECK:
            pair = unit_check_pairs.current(self.db, self.course, self.school.class_id)
            pages.get(pages.path, start="")
            for number, question in enumerate(unit_check.questions(pair, work.target)):
                pages.answer(question, None if number < self.marks[work.target] else wrong_answer(question))
        elif work.kind == Work.LESSON:
            rules = read_rules(work.rules)
            play_lesson(pages, self.course.lessons[work.target].under(rules), False, rules)
        elif work.kind == Work.GAME:
            play_out(pages, self.db)
        else:
            self.answer_round(pages.path)
            self.tickets[work.dated_day_id] += work.exit_ticket

    def answer_round(self, path):
        while not (round_ := rounds.get(self.db, self.id, path.rsplit("/")[-1])).finished:
            question = recipe_at(round_, round_.answered).question
            self.pages.answer(question, None if self.knows else wrong_answer(question)).get(path)

    def do_all(self, items, lessons=True):
        for work in (item.assignment for item in items if not item.done):
            if lessons or work.kind not in (Work.LESSON, Work.GAME):
                self.do(work)

    def facts_by(self, day):
        """From the log of answers alone."""
        replay = log.Replay()
        for answer in answers.everything(self.db, self.id):
            if date.fromtimestamp(answer.at) <= day:
                replay.add(answer)
        return sum(isinstance(item, Fact) and mastery.is_known(one) for item, one in replay.memories.items())


def teach_day(school, day):
    """Every link of the lesson opens, and no pupil can open a later day's work."""
    today = school.teacher.get(school.path)
    assert f"Day {day.number} of 15" in today.text and str(day.title) in today.text
    for address in {html.unescape(found) for found in re.findall(r'href="(/warm-up[^"]*)"', today.html)}:
        assert school.teacher.get(address).status == 200, address
    school.teacher.post(f"{school.path}/calendar/day", do="exit-ticket", day=day.day_id)
    return [work for work in classes.assignments(school.db, school.class_id) if work.starts > day.date]


def test_fifteen_days_with_a_holiday_and_an_absent_pupil(app, db, course):
    with time_machine.travel(datetime(2027, 3, 1, 8).timestamp()) as clock:
        school = School(app, db, names=("Cara Climbs", "Abe Away", "Gus Guesses", "Pia Paper"))
        cara = Child(school, course, "Cara Climbs", {"before": 3, "after": 11})
        abe = Child(school, course, "Abe Away", {"before": 6})
        gus = Child(school, course, "Gus Guesses", {"before": 2, "after": 1}, knows=False)
        (pia,) = [pupil for pupil in school.roll if pupil.name == "Pia Paper"]
        school.teacher.post(f"{school.path}/calendar/start")
        taught = []
        for when in (date(2027, 3, number) for number in range(1, 24)):
            clock.move_to(datetime(when.year, when.month, when.day, 9).timestamp())
            if when.day == HOLIDAY.day - 1:
                school.teacher.post(f"{school.path}/calendar/change", do="skip", date=HOLIDAY.isoformat())
            if not (day := calendar.of_class(db, school.class_id).on(when.isoformat())):
                assert not cara.agenda.today and "Day 16" not in school.teacher.get(school.path).text
                continue
            taught.append(when.day)
            for later in teach_day(school, day)[-1:]:
                assert cara.pages.get(f"/class/work/{later.id}").status == 404
            assert not cara.agenda.missed
            cara.do_all(cara.agenda.today)
            assert not cara.agenda.to_do
            gus.do_all(gus.agenda.today, lessons=False)
            if day.number == 6:
                missed = [item for item in abe.agenda.missed if item.assignment.exit_ticket]
                assert [item.assignment.starts for item in missed] == ["2027-03-04", "2027-03-05"]
                abe.do_all(missed[:1])
            if day.number not in AWAY:
                abe.do_all(abe.agenda.today, lessons=False)
            if marks := {1: ("before", "4"), LAST_CHECK: ("after", "9")}.get(day.number):
                school.teacher.post(
                    f"{school.path}/growth/marks", {f"mark-{pia.id}": marks[1]}, form=marks[0]
                )

        assert taught == [1, 2, 3, 4, 5, 8, 10, 11, 12, 15, 16, 17, 18, 19, 22]
        assert [child.tickets.total() for child in (cara, abe, gus)] == [15, 13, 15]
        assert "The unit is finished" in school.teacher.get(school.path).text

        pair = unit_check_pairs.current(db, course, school.class_id)
        report = growth.of_class(db, school.class_id, pair)
        assert sorted(report.compared) == [(2, 1), (3, 11), (4, 9)] and report.means == (3, 7)
        assert (report.rose, report.level, report.fell) == (2, 0, 1)
        assert (report.took("before"), report.took("after"), report.known.learners) == (4, 3, 3)
        assert [one.after - one.before for one in report.by_question] == [0, -1, 0, *[1] * 8, 0]

        told = {one.id: growth.of_pupil(db, learners.get(db, one.id), pair) for one in (cara, abe, gus)}
        for child in (cara, abe, gus):
            days = told[child.id].known.days
            assert [day.facts for day in days] == [child.facts_by(day.day) for day in days]
        climbed = {day.day.day: (day.facts, day.levels) for day in told[cara.id].known.days}
        assert list(climbed.values()) == sorted(climbed.values()) and climbed[8] == climbed[HOLIDAY.day]
        assert climbed[22][0] > climbed[1][0] and climbed[22][1] > climbed[1][1]
        assert len({(day.facts, day.levels) for day in told[abe.id].known.days[2:7]}) == 1
        assert {(day.facts, day.levels) for day in told[gus.id].known.days} == {(0, 0)}

        for one, lines in (
            (cara, ["3 of 12", "11 of 12", "8 more right", f"{told[cara.id].facts} facts"]),
            (abe, ["6 of 12", "not taken"]),
            (gus, ["2 of 12", "1 of 12", "1 lower"]),
            (pia, ["4 of 12", "9 of 12", "5 more right"]),
        ):
            page = school.teacher.get(f"{school.path}/growth/families", pupil=one.id).text
            assert all(line in page for line in lines), page
        assert "3 of 4 pupils have a score in both" in school.teacher.get(f"{school.path}/growth/class").text
