"""Each limit in docs/limits.md, tried in a process whose processor time and memory are capped."""

import http.client
import io
import os
import re
import socket
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.support.serving import Server, run
from tutor.accounts import pupils, signing_in, teacher_accounts
from tutor.classroom import library, live_steering, series, timetable
from tutor.classroom.number_talks import MOST_HANDS
from tutor.classroom.units import blocks as unit_blocks
from tutor.classroom.units import outline, writing
from tutor.coach.targets import MOST_OPEN
from tutor.course import blocks, catalog, fields, prose, scenario, source
from tutor.names import MAX_NAME_LENGTH
from tutor.practice.rounds import MAX_LENGTH
from tutor.questions.typed import MAX_ANSWER_LENGTH
from tutor.rosters import tables
from tutor.server.serving import MAX_CONNECTIONS
from tutor.web import limits

CPU_SECONDS, MEMORY = 20, 400 * 2**20
MANUAL = (Path(__file__).parents[1] / "docs/limits.md").read_text(encoding="utf-8")
HEAD = "---\ntitle: Big\n---\n"


def capped():
    def set_caps():
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))

    return (
        {"preexec_fn": set_caps, "env": os.environ | {"OPENBLAS_NUM_THREADS": "1"}}
        if sys.platform == "linux"
        else {}
    )


def workbook_with(sheet):
    openpyxl.Workbook().save(original := io.BytesIO())
    with (
        zipfile.ZipFile(original) as old,
        zipfile.ZipFile(made := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, sheet if name.endswith("sheet1.xml") else old.read(name))
    return made.getvalue()


def sheet_of(rows, prologue=""):
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    return workbook_with(
        f'{prologue}<worksheet xmlns="{namespace}"><sheetData>{rows}</sheetData></worksheet>'
    )


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
ROSTERS = {
    "a million rows": (lambda: b"a b\n" * 10**6, "more than 5,000 rows"),
    "only line ends": (lambda: b"\n" * 5 * 10**6, "empty"),
    "only commas": (lambda: b"," * 5 * 10**6, "empty"),
    "wide rows": (lambda: (b"1,;\t|" * 200 + b"\n") * 5000, "No names"),
    "one long word": (lambda: b"x" * 5 * 10**6, "80 letters"),
    "six megabytes": (lambda: b"x" * 6 * 2**20, "larger than 5 MB"),
    "a zip bomb": (lambda: workbook_with(" " * 10**8), "when unpacked"),
    "a row far down": (
        lambda: sheet_of('<row r="999999999"><c r="A999999999"><v>1</v></c></row>'),
        "spreads over",
    ),
    "entities": (lambda: sheet_of("<row>&e9;</row>", f'<!DOCTYPE x [<!ENTITY e0 "ha">{LAUGHS}]>'), "damaged"),
}
LESSONS = {
    "too long": (HEAD + "## A\n" + "x" * 10**7, "40,000 characters"),
    "too many steps": (HEAD + "## A\n" * 61, "1 to 60 steps"),
    "a long step": (HEAD + "## A\n" + "x" * 2001, "2,000 characters"),
    "deep quotes": (HEAD + "## A\n" + "> - " * 490, "nested too deeply"),
    "brackets": (HEAD + ("## A\n" + "[" * 1900 + "\n") * 20, "brackets"),
    "deep fields": (
        HEAD + "## A\n```choice\n" + "".join(" " * n + "a:\n" for n in range(200)) + "```",
        "too far",
    ),
    "deep flow": (HEAD + "## A\n```sum\nnumbers: " + "[" * 30_000 + "\n```", "whole number"),
    "long script": (
        HEAD + "## A\n```scenario\nplayers: A\nscript:\n" + "  - box: ones\n" * 61 + "```",
        "1 to 60 moves",
    ),
    "long quiz": (HEAD + "## A\n```quiz\nskill: score\ncount: 999999\n```", "1 to 10"),
}


@pytest.mark.parametrize("name", ROSTERS)
def test_rosters_past_a_limit(tmp_path, name):
    make, words = ROSTERS[name]
    (tmp_path / "list").write_bytes(make())
    result = run("roster", "read", tmp_path / "list", **capped())
    assert result.returncode == 1 and re.search(words, result.stderr) and "Traceback" not in result.stderr


@pytest.mark.parametrize("name", LESSONS)
def test_lessons_past_a_limit(tmp_path, name):
    text, words = LESSONS[name]
    (tmp_path / "big.md").write_text(text, encoding="utf-8")
    result = run("check", tmp_path, **capped())
    assert result.returncode == 1 and words in result.stdout and "Traceback" not in result.stderr


def test_requests_past_a_limit(tmp_path):
    with Server(tmp_path, **capped()) as server:
        assert server.request("/api/v1/score", {"dice": "x" * limits.MAX_FORM_BYTES})[0] == 413
        assert (
            "too long"
            in server.request("/api/v1/check", {"dice": [1] * 5, "box": "ones", "answer": "9" * 9999})[1]
        )
        for head, status in (("Content-Length: 9999999999", 413), (f"X: {'x' * 40_000}", 431)):
            with socket.create_connection(("127.0.0.1", server.port)) as connection:
                connection.sendall(f"POST /rounds HTTP/1.1\r\nHost: x\r\n{head}\r\n\r\n".encode())
                (response := http.client.HTTPResponse(connection)).begin()
                assert response.status == status
        codes = [server.request(f"/join?code={n}")[0] for n in range(limits.WRONG_CODES_AN_ADDRESS + 1)]
        assert set(codes[:-1]) == {400} and codes[-1] == 429
        assert server.request("/healthz")[0] == 200


def test_the_rate_of_actions(visitor):
    statuses = [visitor.post("/play/none").status for _ in range(limits.ACTIONS_A_MINUTE + 1)]
    assert set(statuses[:-1]) == {404} and "Wait a little" in visitor.text


def test_the_rate_of_new_profiles(visitor, monkeypatch):
    monkeypatch.setattr(limits, "PROFILES_A_MINUTE", 3)
    statuses = [visitor.refresh().post("/me", {"new-name": name}, do="add").status for name in "ABCD"]
    assert statuses == [200, 200, 200, 429]


def test_an_upload_that_is_too_large(school):
    school.teacher.post(f"{school.path}/import", file=(io.BytesIO(b"x" * 7 * 2**20), "big.csv"))
    assert school.teacher.status == 413 and "5 MB" in school.teacher.text


STATED = {
    "Form or JSON body": limits.MAX_FORM_BYTES // 1024,
    "Open boxes": MOST_OPEN,
    "Typed answer": MAX_ANSWER_LENGTH,
    "Name": MAX_NAME_LENGTH,
    "Questions in a quiz": MAX_LENGTH,
    "Hands in a number talk": MOST_HANDS,
    "Times that work repeats": series.MAX_TIMES,
    "Days to a start": timetable.MAX_DAYS_AWAY,
    "Class list, rows": pupils.MAX_PUPILS,
    "Class list, columns": tables.MAX_COLUMNS,
    "Pupils who join": signing_in.MAX_JOINERS,
    "Lesson text": source.MAX_LESSON_LENGTH,
    "Steps in a lesson": source.MAX_STEPS,
    "Text in a step": prose.MAX_PROSE_LENGTH,
    "Indent in a block": fields.MAX_INDENT,
    "Moves in a scenario": scenario.MAX_SCRIPT_LENGTH,
    "Questions in a quiz block": blocks.MAX_QUIZ_COUNT,
    "Answers collected for a live question": live_steering.MOST_CALLS,
    "Hands for one of them": live_steering.MOST_HANDS,
    "Lessons in a folder": catalog.MAX_FILES,
    "Lessons by one teacher": library.MAX_LESSONS,
    "Unit text": source.MAX_UNIT_LENGTH,
    "Days in a unit": outline.MAX_DAYS,
    "Parts in a day": outline.MAX_PARTS,
    "Entries in a unit": unit_blocks.MAX_LISTED,
    "Units by one teacher": writing.MAX_UNITS,
    "Actions": limits.ACTIONS_A_MINUTE,
    "New profiles": limits.PROFILES_A_MINUTE,
    "Wrong pictures": signing_in.PICTURE_GUESSES.tries,
    "Wrong passwords": teacher_accounts.PASSWORD_GUESSES.tries,
    "Wrong class, table or resume codes": limits.WRONG_CODES_AN_ADDRESS,
    "Open connections": MAX_CONNECTIONS,
}


@pytest.mark.parametrize("name", STATED)
def test_the_manual_states_the_real_limit(name):
    assert re.search(rf"(?m)^\| {name}[^|]*\|[^|]*\b{STATED[name]:,}\b", MANUAL)
