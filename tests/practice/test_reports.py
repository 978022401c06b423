"""Every count on Progress and the teacher's pages, against the answers."""

import random
import re

from tests.practice.test_rounds import play
from tests.support.people import text_of
from tutor.practice.skills import SKILLS
from tutor.store import answers


def row_of(page, name):
    (row,) = (row for row in re.findall(r"(?s)<tr>.*?</tr>", page.html) if name in row)
    return [text_of(cell) for cell in re.findall(r"(?s)<td.*?</td>", row)]


def test_one_answer_at_a_higher_level_hides_nothing(school, db):
    pupil, name = school.pupil(), school.roll[0].name.split()[0]
    play(pupil.post("/rounds", skill="add-dice:1", count=4), db)
    play(pupil.post("/rounds", skill="groups:1", count=4), db, miss=range(4))
    for item in ("add-dice:3", "groups:3"):
        play(pupil.post("/rounds", skill=item, count=1), db)
    mastered, hard = "Add the dice (Two dice)", "Equal groups (With dots)"
    assert row_of(school.teacher.get(f"{school.path}/report"), f"<bdi>{name}")[-2:] == [mastered, hard]
    assert row_of(school.teacher.get(f"{school.path}/grid"), name) == ["1 3", "1 3"]
    marks = re.findall(r'class="mark (\w+)"></i>\d', school.teacher.html)
    assert marks == ["mastered", "learning", "struggling", "learning"]
    assert (
        f"Mastered {mastered} Needs help with {hard}" in school.teacher.get(f"/teach/pupil/{pupil.id}").text
    )
    assert '"mastered, level 1","struggling, level 1"' in school.teacher.get(f"{school.path}/export").html


def test_the_counts_are_those_of_the_answers(school, db):
    rng, pupils = random.Random(1), [school.pupil(0), school.pupil(1)]
    for pupil in pupils:
        for item in ("score:1", "groups:2"):
            play(pupil.post("/rounds", skill=item, count=15, seed=1), db, miss=rng.sample(range(15), 4))
        play(pupil.post("/rounds", missed=pupil.path.rsplit("/")[-1]), db, miss=[0])
        pupil.get("/learn/upper-section/one-is-enough").submit(answer="1")
    logs = [answers.everything(db, pupil.id) for pupil in pupils]

    def share(found):
        return f"{round(100 * sum(answer.correct for answer in found) / len(found))}%"

    page, mine = pupils[0].get("/progress"), logs[0]
    assert f"Questions tried {len(mine)}" in page.text
    for box in {answer.box for answer in mine} - {""}:
        found = [answer.correct for answer in mine if answer.box == box]
        assert re.search(rf'value="{box}">.*<small>{sum(found)} of {len(found)}<', page.html)
    cells = re.findall(
        r"(?s)<td class=\"\w+\">.*?</td>", page.html.split('class="heat"')[1].split("</table>")[0]
    )
    for place, cell in enumerate(cells):
        found = [answer for answer in mine if answer.fact == f"{place % 5 + 1}x{place // 5 + 1}"]
        assert re.findall(r"\d+%", cell) == ([share(found)] if found else [])
    assert len(cells) == 30

    page = school.teacher.get(f"/teach/pupil/{pupils[0].id}")
    last = {answer.fact: answer.correct for answer in mine if answer.fact and answer.source == "quiz"}
    assert f"Facts known {sum(last.values())} of 200" in page.text
    assert page.html.count('aria-label="Wrong"') == sum(not answer.correct for answer in mine)


def test_standards_go_by_level(school, db):
    assert SKILLS["triple"].standards == ["4.NBT.B.5"]
    assert [SKILLS["to-63"].standard_at(level) for level in (2, 3)] == ["2.NBT.B.5", "4.OA.A.3"]
    assert row_of(school.teacher.get(f"{school.path}/grid"), "4.OA.A.3")[0].endswith("bonus: How many dice?")


def test_a_refused_change_to_a_pupil_keeps_the_other_fields(school):
    page = school.teacher.post(
        f"/teach/pupil/{school.roll[0].id}/change", do="save", name="x" * 500, aloud="on"
    )
    assert page.status == 400 and "x" * 500 in page.html and 'name="aloud" value="on" checked' in page.html
