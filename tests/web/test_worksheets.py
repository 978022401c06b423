import hashlib
import re

import pytest

from tests.support.people import School, text_of
from tests.support.slipping import gets_right, misses, slips
from tutor.classroom.strands import Strand
from tutor.practice.skills import LADDER, SCORING, SKILLS
from tutor.questions.export import as_line
from tutor.questions.slips import Slip
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import learners, sheet_sets
from tutor.store.items import Level, read_level
from tutor.web.learn import worksheets
from tutor.web.teach import sheets

FIRST_PRINTED = {
    "score:3": (12, "2f57f895"),
    "boxes-fit:1": (4, "96489209"),
    "best-pay:2": (4, "b968cfc2"),
    "bonus:2": (6, "ad1ba9a9"),
    "card-total:1": (4, "c458afcf"),
    "extra-yahtzee:1": (4, "6a4f5900"),
    "find-mistake:1": (4, "061f6915"),
    "find-mistake:2": (4, "026ed324"),
    "pips:1": (12, "3d7778f8"),
    "pips:2": (12, "907c18c3"),
    "add-dice:4": (12, "04e3419b"),
    "groups:3": (12, "49b8b0a5"),
    "groups-plus:3": (12, "4e94a8e6"),
    "par:2": (10, "a817b589"),
    "par-running:2": (6, "64ddff8b"),
    "to-63:1": (12, "b8ac4671"),
    "to-63:3": (12, "20fe79d7"),
    "running-total:3": (12, "66536fa1"),
    "section-total:3": (6, "d5964b60"),
    "grand-total:1": (12, "dcd8adf0"),
    "who-leads:2": (10, "0bb73b9c"),
    "triple:3": (12, "d198eb11"),
    "chance:3": (12, "ad735059"),
}
"""How many questions sheet 417B had in the first release, and a digest of them with their answers."""


@pytest.mark.parametrize("level", FIRST_PRINTED)
def test_a_sheet_printed_by_the_first_release_still_matches_its_key(level):
    count, digest = FIRST_PRINTED[level]
    sheet = worksheets.versions([Strand(read_level(level))], DEFAULT_RULES, "417", 2)[1]
    lines = "\n".join(map(as_line, sheet.questions[:count]))
    assert (sheet.number, hashlib.sha256(lines.encode()).hexdigest()[:8]) == ("417B", digest)


@pytest.mark.parametrize("skill", [*SCORING, *LADDER], ids=lambda skill: skill.id)
def test_no_question_comes_twice_unless_the_level_has_too_few(skill):
    for level in skill.items:
        sheet = worksheets.sheet([level], DEFAULT_RULES, "1")
        asked = [as_line(question) for question in (*sheet.questions, sheet.example) if question]
        assert len(set(asked)) == (6 if level == Level("pips", 1) else len(asked)), level


def test_skills_mix_and_the_printed_number_repeats_the_sheet(visitor):
    chosen = ["card-total:1", "times:3", "add-dice:3"]
    printed = visitor.get("/print/worksheet", skill=chosen).text
    prompts = ("Multiply the dice", "What do these dice add up to?", "What is the grand total?")
    assert all(prompt in printed for prompt in prompts)
    number = re.search(r"Sheet (\w+)", printed)[1]
    assert visitor.get("/print/worksheet", skill=chosen, seed=number.lower()).text == printed


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({}, "Choose at least one skill"),
        ({"skill": [f"{skill}:1" for skill in list(SKILLS)[:7]]}, "room for 6 levels, and you chose 7"),
        ({"skill": "pips:1", "seed": "soon"}, "looks like N417"),
        ({"skill": "pips:1", "slip": "sloth"}, "“slip” must be one of"),
    ],
)
def test_a_refused_sheet_names_the_cause_and_keeps_the_ticks(visitor, query, cause):
    assert cause in visitor.get("/print/worksheet", **query).text and visitor.status == 400
    ticked = re.findall(r'name="skill" value="([^"]*)" checked', visitor.html)
    assert ticked == visitor.response.request.args.getlist("skill")


def sides(page):
    """Each pupil's side, and then the keys."""
    return [text_of(side) for side in re.findall(r'(?s)<section class="sheet.*?</section>', page.html)]


def test_each_pupil_s_sheet_comes_from_their_own_gaps(school, db):
    sam, thao, zoe = school.roll
    slips(db, sam, "score:1", Slip.MATCHING_ONLY)
    misses(db, sam, "running-total:2", 3)
    misses(db, thao, "times:4", 1, focus=("7x8",))
    *own, keys = sides(school.teacher.post(f"{school.path}/sheets"))
    assert [[pupil.name in side for side in own] for pupil in (sam, thao, zoe)] == [
        [place == n for place in range(3)] for n in range(3)
    ]
    assert "of a Kind?" in own[0] and "What is the new total?" in own[0] and "new total" not in own[1]
    assert "7 × 8" in own[1] and "What do these dice add up to?" in own[2]
    assert not re.search(r"(?i)slip|tricky|wrong|level|\d\.[A-Z]+\.", " ".join(own))
    assert "Slip: Adds only the matching dice." in keys and "Facts to learn: 7 × 8." in keys


def test_the_keys_hold_after_more_practice_and_a_second_tap(school, db):
    sam, thao, _ = school.roll
    misses(db, sam, "running-total:2", 3)
    teacher = school.teacher.post(f"{school.path}/sheets", token="tap")
    before, address = sides(teacher), teacher.response.request.url
    gets_right(db, sam, "running-total:2", 8)
    slips(db, sam, "add-dice:3", Slip.DIE_MISSED)
    assert sides(teacher.get(address)) == sides(teacher.post(f"{school.path}/sheets", token="tap")) == before
    assert sides(teacher.post(f"{school.path}/sheets"))[0] != before[0]
    learners.erase(db, thao.id)
    assert sides(teacher.get(address))[:2] == [before[0], before[2]] and thao.id not in sheet_sets.gaps(db, 1)


def test_only_their_teacher_sees_them(app, school, db):
    address = school.teacher.post(f"{school.path}/sheets").response.request.url
    other = School(app, db, "Mr Li", ["Al Other"])
    assert other.teacher.get(address).status == 404
    assert "no such set" in other.teacher.get(f"{other.path}/sheets", set=1).text
    assert "Thảo" not in school.pupil().get(address).text


def test_a_large_class_comes_in_pages_and_old_sets_go(school, db, monkeypatch):
    monkeypatch.setattr(sheets, "SHEETS_A_PAGE", 2)
    monkeypatch.setattr(sheet_sets, "KEPT", 1)
    teacher = school.teacher.post(f"{school.path}/sheets").post(f"{school.path}/sheets")
    assert len(sides(teacher)) == 3 and "Zoë" in sides(teacher.get(f"{school.path}/sheets", set=2, page=2))[0]
    assert "no such set" in teacher.get(f"{school.path}/sheets", set=1).text
