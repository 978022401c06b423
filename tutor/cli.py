"""The commands. Each imports what it needs when it runs, which keeps the others quick.

No language is chosen outside a request, so their messages come out in English.
"""

import json
import os
import sys
from contextlib import closing
from pathlib import Path

import click

from tutor.errors import Refusal
from tutor.language import Words, say, sentences
from tutor.paths import default_data_folder

MAX_QUESTIONS = 100_000
MAX_GAMES = 1_000_000

PATH = click.Path(path_type=Path)
data_option = click.option(
    "--data",
    type=PATH,
    default=default_data_folder,
    help=str(say("The folder that holds all that users store.")),
)
rules_option = click.option(
    "--rules", default="c2406", help=str(say("A rule set, with any house rules after dots."))
)
seed_option = click.option("--seed", type=int, help=str(say("The same seed gives the same result.")))
json_option = click.option("--json", "as_json", is_flag=True, help=str(say("Print JSON.")))


@click.group(
    invoke_without_command=True,
    help=str(say("Learn Yahtzee, and mental math through it. With no command, serves the app.")),
)
@click.version_option(package_name="yahtzee-tutor")
@click.pass_context
def cli(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        context.invoke(serve, data=default_data_folder())


@cli.command(help=str(say("Serve the app, and open it in the browser.")))
@click.option("--host", help=str(say("The address to listen on. By default, this computer only.")))
@click.option(
    "--port", type=click.IntRange(0, 65535), help=str(say("By default 8063, or the next free one."))
)
@data_option
@click.option("--no-browser", is_flag=True, help=str(say("Do not open a browser.")))
@click.option("--classroom", is_flag=True, help=str(say("Serve the local network, for a class's tablets.")))
@click.option("--lessons", type=PATH, help=str(say("A folder of lessons and units to add.")))
@click.option("--behind-proxy", is_flag=True, help=str(say("Trust an HTTPS proxy on this computer.")))
def serve(
    host: str | None,
    port: int | None,
    data: Path,
    no_browser: bool,
    classroom: bool,
    lessons: Path | None,
    behind_proxy: bool,
) -> None:
    from tutor.server.launch import launch

    host = host or ("0.0.0.0" if classroom else "127.0.0.1")
    launch(host, port, data, lessons, classroom=classroom, behind_proxy=behind_proxy, browse=not no_browser)


@cli.command(
    help=str(say("Check a folder of lessons and units, or one file. By default, the built-in ones."))
)
@click.argument("folder", type=PATH, required=False)
def check(folder: Path | None) -> None:
    from tutor.classroom.translation.report import report_for
    from tutor.classroom.units import folders

    checked = folders.check(folder)
    translated = report_for(folder, checked)
    faults = checked.report + translated.faults
    # Faults come last, where a new language's many gaps cannot scroll them away.
    for line in (*translated.gaps, *translated.totals, *faults):
        click.echo(line)
    if faults:
        raise Refusal(say("Faults found: {number}.", number=len(faults)))
    lessons = say("Lessons checked: {number}.", number=len(checked.lessons)) if checked.lessons else None
    units = say("Units checked: {number}.", number=len(checked.units)) if checked.units else None
    click.echo(sentences(lessons, units, say("No faults.")))


@cli.command(help=str(say("Write or update the files for translating the tutor, in a folder of your own.")))
@click.argument("language")
@click.argument("folder", type=PATH)
def translate(language: str, folder: Path) -> None:
    from tutor.classroom.translation.files import write_for

    place, faults = write_for(language, folder)
    for fault in faults:
        click.echo(say("Left out: {fault}", fault=fault))
    click.echo(say("The files to translate are in {folder}", folder=str(place)))
    if faults:
        raise Refusal(say("Faults found: {number}.", number=len(faults)))


@cli.command(help=str(say("Print questions with their answers.")))
@click.option("--list", "list_skills", is_flag=True, help=str(say("Print the skills' ids.")))
@click.option("--skill", help=str(say("The skill to ask about.")))
@rules_option
@click.option(
    "--level", type=click.IntRange(1), help=str(say("By default the questions climb through all levels."))
)
@click.option(
    "--count", type=click.IntRange(1, MAX_QUESTIONS), default=10, help=str(say("How many questions."))
)
@seed_option
@json_option
def quiz(
    list_skills: bool,
    skill: str | None,
    rules: str,
    level: int | None,
    count: int,
    seed: int | None,
    as_json: bool,
) -> None:
    from tutor.practice.skills import SKILLS, quiz_recipes, read_skill
    from tutor.questions.export import as_data, as_line
    from tutor.rules.rulesets import read_rules

    if list_skills:
        click.echo("\n".join(SKILLS))
        return
    if skill is None:
        raise Refusal(say("Name a skill with --skill. `quiz --list` shows them."))
    recipes = quiz_recipes(read_skill(skill), level or 0, read_rules(rules).key, str(_seeded(seed)), count)
    questions = (recipe.question for recipe in recipes)

    def standard(level: int) -> dict[str, str]:
        return {"standard": code} if (code := SKILLS[skill].standard_at(level)) else {}

    click.echo(
        json.dumps([as_data(q) | standard(q.level) for q in questions])
        if as_json
        else "\n".join(map(as_line, questions))
    )


def _seeded(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) if seed is None else seed


@cli.command(help=str(say("Print the best average score.")))
@rules_option
@click.option("--rolls", type=click.IntRange(1, 10), help=str(say("Rolls in a turn.")))
@click.option("--forced-order", is_flag=True, help=str(say("Fill the boxes from top to bottom.")))
@click.option("--fresh", is_flag=True, help=str(say("Ignore any cached table.")))
def solve(rules: str, rolls: int | None, forced_order: bool, fresh: bool) -> None:
    from tutor.coach.tables import load_or_solve
    from tutor.rules.rulesets import read_rules

    chosen = read_rules(f"{rules}.forced-order" if forced_order else rules)
    if chosen.several_columns:
        raise Refusal(
            say("Triple is too large to solve. `simulate` measures how the coach's estimate plays it.")
        )
    table = load_or_solve(chosen.with_rolls(rolls) if rolls else chosen, fresh)
    click.echo(say("The best average score is {score:.4f}", score=float(table[0])))


@cli.command(help=str(say("Have a computer player play solo games.")))
@click.option(
    "--player",
    required=True,
    type=click.Choice(["beginner", "casual", "expert"]),
    help=str(say("Who plays.")),
)
@rules_option
@click.option(
    "--games", type=click.IntRange(1, MAX_GAMES), default=200, help=str(say("How many solo games."))
)
@seed_option
@json_option
def simulate(player: str, rules: str, games: int, seed: int | None, as_json: bool) -> None:
    from tutor.coach import opponents
    from tutor.rules.rulesets import read_rules

    mean, sd = opponents.simulate(opponents.OPPONENTS[player], read_rules(rules), games, _seeded(seed))
    figures = {"games": games, "mean": round(mean, 3), "sd": round(sd, 3)}
    click.echo(json.dumps(figures) if as_json else say("games {games}, mean {mean}, sd {sd}", **figures))


@cli.group(help=str(say("Work with class lists.")))
def roster() -> None:
    pass


@roster.command("read", help=str(say("Print the pupils' names as an import would read them.")))
@click.argument("file", type=PATH)
def roster_read(file: Path) -> None:
    from tutor.rosters.reading import read_roster
    from tutor.rosters.tables import MAX_BYTES

    with file.open("rb") as opened:
        found = read_roster(opened.read(MAX_BYTES + 1))
    for warning in found.warnings:
        click.echo(warning, err=True)
    if not found.pupils:
        raise Refusal(say("No row of this list looks like a pupil."))
    click.echo("\n".join(entry.name for entry in found.pupils))


@cli.command(help=str(say("Write a whole copy of the data to FILE. It is safe while serving.")))
@click.argument("file", type=PATH)
@data_option
def backup(file: Path, data: Path) -> None:
    from tutor.store.files import back_up

    back_up(data, file)
    click.echo(say("Backed up to {file}", file=str(file)))


@cli.command(help=str(say("Bring back a backup. What it replaces is kept.")))
@click.argument("file", type=PATH)
@data_option
def restore(file: Path, data: Path) -> None:
    from tutor.store import files

    kept = files.restore(data, file)
    click.echo(
        say("Restored. The data from before is kept in {file}", file=str(kept)) if kept else say("Restored.")
    )


@cli.command("reset-password", help=str(say("Give a teacher a new password, and print it.")))
@click.argument("name")
@data_option
def reset_password(name: str, data: Path) -> None:
    from tutor.accounts import teacher_accounts
    from tutor.store.files import open_existing

    with closing(open_existing(data)) as db:
        click.echo(say("The new password is {password}", password=teacher_accounts.reset_password(db, name)))


@cli.command(help=str(say("Work out mastery and review dates again from the stored answers.")))
@data_option
def rebuild(data: Path) -> None:
    from tutor.practice import log
    from tutor.store import learners
    from tutor.store.files import open_existing

    with closing(open_existing(data)) as db:
        everyone = learners.ids(db)
        for learner_id in everyone:
            log.rebuild(db, learner_id)
    click.echo(say("Learners rebuilt: {number}.", number=len(everyone)))


def _file_trouble(error: OSError) -> Words:
    reason = str(error.strerror or error)
    if error.filename:
        return say("{file} could not be used: {reason}.", file=str(error.filename), reason=reason)
    return say("A file could not be used: {reason}.", reason=reason)


def main() -> None:
    from tutor.store.database import StorageError, trouble_sentence

    for stream in (sys.stdout, sys.stderr):
        # Names and dice come in every script, whatever the terminal's code page.
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        cli(prog_name="yahtzee-tutor")
    except Refusal as refusal:
        sys.exit(str(refusal))
    except OSError as error:
        sys.exit(str(_file_trouble(error)))
    except StorageError as error:
        sys.exit(str(trouble_sentence(error)))
