"""A lesson's own text stays in its language, and all around it follows the reader's."""

import pytest

from tutor.classroom import assignments
from tutor.course.lesson import Lesson, examine
from tutor.language.languages import Language, speaking
from tutor.store import classes

CATALOGUE = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "Box"
msgstr "Case"

msgid "Practice"
msgstr "Entraînement"

msgid "Exit ticket: {plan}"
msgstr "Billet de sortie : {plan}"

msgid "The race to the bonus"
msgstr "La course au bonus"

msgid "“{field}” is given twice."
msgstr "« {field} » est donné deux fois."
"""


@pytest.fixture
def french(tmp_path):
    (tmp_path / "fr.po").write_text(CATALOGUE, encoding="utf-8")
    return Language("fr", tmp_path / "fr.po")


def test_prose_is_the_same_whoever_opens_it_first(french):
    text = "---\ntitle: Mine\n---\n## Step\n{{ boxes }}\n\n{{ extra-order }}"
    with speaking(french):
        (first,) = Lesson("x", text).screens
    assert "<th>Box</th>" in first.html and first == Lesson("x", text).screens[0]


def test_a_cached_fault_is_read_in_each_readers_language(french):
    text = "---\ntitle: Mine\n---\n## Step\n```sum\ndice: 1-2\ndice: 3-4\n```"
    with speaking(french):
        assert str(examine(text)[1][0]) == "« dice » est donné deux fois."
    assert str(examine(text)[1][0]) == "“dice” is given twice."


def test_work_is_named_from_its_ids_and_an_old_row_keeps_its_text(db, school, french):
    for fields in ({"what": "practice"}, {"plan": "bonus"}, {"what": "groups:1"}):
        school.teacher.post(f"{school.path}/assign", fields)
    assert "Assigned: Equal groups: With dots." in school.teacher.text
    stored = [str(work.title) for work in classes.assignments(db, school.class_id)]
    assert stored == ["", "Count from par", "", ""]
    db.change("UPDATE assignments SET title = 'As it was' WHERE id = 4")
    with speaking(french):
        titles = [str(assignments.title_of(work)) for work in classes.assignments(db, school.class_id)]
    assert titles == ["Entraînement", "Count from par", "Billet de sortie : La course au bonus", "As it was"]
