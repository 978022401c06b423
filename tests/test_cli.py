import json
import re
import socket
from pathlib import Path

import click
import pytest

from tests.support.serving import Server, run
from tutor.cli import cli
from tutor.practice.skills import SKILLS
from tutor.server import serving

ROOT = Path(__file__).parents[1]


def test_quiz_lists_and_repeats():
    assert run("quiz", "--list").stdout.split() == list(SKILLS)
    first, again, other = (
        run("quiz", "--skill", "score", "--count", 40, "--seed", n, "--json").stdout for n in (1, 1, 2)
    )
    assert first == again != other
    assert all(
        len(question["dice"]) == 5 and question["box"] and question["prompt"]
        for question in json.loads(first)
    )


@pytest.mark.parametrize("skill", SKILLS)
def test_every_skill_runs(skill, capsys):
    for flags in (["--json"], []):
        cli(["quiz", "--skill", skill, "--count", "6", "--seed", "1", *flags], standalone_mode=False)
    as_json, *lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 6 and ["answer" in question for question in json.loads(as_json)] == [True] * 6


@pytest.mark.parametrize(
    ("flags", "average"),
    [
        (["--fresh"], 254.2142),
        (["--rules", "yatzy", "--rolls", 4], 290.62),
        (["--rules", "yatzy", "--forced-order"], 130.1811),
    ],
)
def test_solve(flags, average):
    last = run("solve", *flags).stdout.split()[-1]
    assert re.fullmatch(r"\d+\.\d{4}", last) and float(last) == pytest.approx(average, abs=0.002)


def test_simulate():
    figures = json.loads(run("simulate", "--player", "beginner", "--games", 20, "--seed", 1, "--json").stdout)
    assert set(figures) == {"games", "mean", "sd"} and figures["games"] == 20 and figures["sd"] > 0


def test_check_passes_the_built_in_lessons():
    assert run("check").stdout.endswith("No faults.\n")


def test_roster_read_prints_names_and_warns_apart(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    result = run("roster", "read", ROOT / "tests/classroom/rosters/oneroster-users.csv")
    assert (
        len(result.stdout.splitlines()) == 8
        and "Νίκος Λάμπρου" in result.stdout
        and "teacher" in result.stderr
    )


@pytest.mark.parametrize(
    "arguments",
    [
        "quiz --skill juggling",
        "quiz --skill score --level 9",
        "quiz --skill score --count -1",
        "solve --rules poker",
        "solve --rules c2406.triple",
        "check missing",
        "check .",
        "roster read missing.csv",
        "roster read .",
        "backup copy.db --data missing",
        "restore missing.db --data .",
        "reset-password Nobody --data missing",
        "serve --lessons missing --data .",
        "serve --port 0 --data a-file",
    ],
)
def test_a_failure_is_a_sentence(arguments, tmp_path):
    (tmp_path / "a-file").touch()
    result = run(*arguments.split(), cwd=tmp_path)
    assert result.returncode != 0 and result.stderr.strip() and "Traceback" not in result.stderr


def test_a_busy_port_gets_a_message_or_another_port(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in run("serve", "--port", port, "--data", tmp_path).stderr
        monkeypatch.setattr(serving, "DEFAULT_PORT", port)
        with serving.listen("127.0.0.1", None) as other:
            assert other.getsockname()[1] > port


def test_the_classroom_flag_prints_a_qr_code_and_help(capsys):
    from tutor.server.launch import show_network

    show_network(["http://192.168.1.20:8063"])
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8063/join" in printed and "█" in printed and "firewall" in printed


def test_reset_password_and_rebuild(school, db):
    password = run("reset-password", "ms marlow", "--data", db.path.parent).stdout.split()[-1]
    assert school.teacher.post("/teach/sign-in", name="Ms Marlow", password=password).path == school.path
    assert run("rebuild", "--data", db.path.parent).stdout == "Learners rebuilt: 3.\n"


def test_serve_adds_a_folder_of_lessons(tmp_path):
    (tmp_path / "mine.md").write_text("---\ntitle: Our lesson\n---\n## Hello\nText.", encoding="utf-8")
    (tmp_path / "broken.md").write_text("oops", encoding="utf-8")
    with Server(tmp_path / "data", "--lessons", tmp_path) as server:
        assert "Our lesson" in server.request("/?unit=7")[1] and "broken.md:1:" in server.errors


def commands(group):
    for command in group.commands.values():
        yield from commands(command) if isinstance(command, click.Group) else [command]


@pytest.mark.parametrize("command", list(commands(cli)), ids=lambda command: command.name)
def test_every_command_and_flag_has_help_and_is_in_the_docs(command):
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    (row,) = re.findall(rf"(?m)^\| `(?:roster )?{command.name}\b.*", manual)
    options = [option for option in command.params if isinstance(option, click.Option)]
    assert command.help and all(option.help and option.opts[0] in row for option in options)
