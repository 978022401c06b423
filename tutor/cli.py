"""The commands. Each imports what it needs when it runs, which keeps the others quick."""

import json
import os
import sys
from contextlib import closing
from pathlib import Path

import click

from tutor.errors import Refusal
from tutor.paths import bundled, default_data_folder

MAX_QUESTIONS = 100_000
MAX_GAMES = 1_000_000

PATH = click.Path(path_type=Path)
data_option = click.option(
    "--data", type=PATH, default=default_data_folder, help="The folder that holds all that users store."
)
rules_option = click.option("--rules", default="c2406", help="A rule set, with any house rules after dots.")
seed_option = click.option("--seed", type=int, help="The same seed gives the same result.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group(invoke_without_command=True)
@click.version_option(package_name="yahtzee-tutor")
@click.pass_context
def cli(context: click.Context) -> None:
    """Learn Yahtzee, and mental math through it. With no command, serves the app."""
    if context.invoked_subcommand is None:
        context.invoke(serve, data=default_data_folder())


@cli.command()
@click.option("--host", help="The address to listen on. By default, this computer only.")
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8063, or the next free one.")
@data_option
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--classroom", is_flag=True, help="Serve the local network, for a class's tablets.")
@click.option("--lessons", type=PATH, help="A folder of lessons to add to the course.")
@click.option("--behind-proxy", is_flag=True, help="Trust an HTTPS proxy on this computer.")
def serve(
    host: str | None,
    port: int | None,
    data: Path,
    no_browser: bool,
    classroom: bool,
    lessons: Path | None,
    behind_proxy: bool,
) -> None:
    """Serve the app, and open it in the browser."""
    from tutor.server.launch import launch

    host = host or ("0.0.0.0" if classroom else "127.0.0.1")
    launch(host, port, data, lessons, classroom=classroom, behind_proxy=behind_proxy, browse=not no_browser)


@cli.command()
@click.argument("folder", type=PATH, required=False)
def check(folder: Path | None) -> None:
    """Check a folder of lessons, by default the built-in ones."""
    from tutor.course.catalog import read_folder

    readings = list(read_folder(folder or bundled("lessons"), check=True))
    faults = [line for reading in readings for line in reading.report]
    if not readings:
        raise Refusal(f"There are no lessons in {folder}. A lesson is a file whose name ends in .md.")
    if faults:
        click.echo("\n".join(faults))
        raise Refusal(f"Faults found: {len(faults)}.")
    click.echo(f"Lessons checked: {len(readings)}. No faults.")


@cli.command()
@click.option("--list", "list_skills", is_flag=True, help="Print the skills' ids.")
@click.option("--skill", help="The skill to ask about.")
@rules_option
@click.option("--level", type=click.IntRange(1), help="By default the questions climb through all levels.")
@click.option("--count", type=click.IntRange(1, MAX_QUESTIONS), default=10, help="How many questions.")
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
    """Print questions with their answers."""
    from tutor.practice.skills import SKILLS, quiz_recipes, read_skill
    from tutor.questions.export import as_data, as_line
    from tutor.rules.rulesets import read_rules

    if list_skills:
        click.echo("\n".join(SKILLS))
        return
    if skill is None:
        raise Refusal("Name a skill with --skill. `quiz --list` shows them.")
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


@cli.command()
@rules_option
@click.option("--rolls", type=click.IntRange(1, 10), help="Rolls in a turn.")
@click.option("--forced-order", is_flag=True, help="Fill the boxes from top to bottom.")
@click.option("--fresh", is_flag=True, help="Ignore any cached table.")
def solve(rules: str, rolls: int | None, forced_order: bool, fresh: bool) -> None:
    """Print the best average score."""
    from tutor.coach.tables import load_or_solve
    from tutor.rules.rulesets import read_rules

    chosen = read_rules(f"{rules}.forced-order" if forced_order else rules)
    if chosen.several_columns:
        raise Refusal("Triple is too large to solve. `simulate` measures how the coach's estimate plays it.")
    table = load_or_solve(chosen.with_rolls(rolls) if rolls else chosen, fresh)
    click.echo(f"The best average score is {table[0]:.4f}")


@cli.command()
@click.option(
    "--player", required=True, type=click.Choice(["beginner", "casual", "expert"]), help="Who plays."
)
@rules_option
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=200, help="How many solo games.")
@seed_option
@json_option
def simulate(player: str, rules: str, games: int, seed: int | None, as_json: bool) -> None:
    """Have a computer player play solo games."""
    from tutor.coach import opponents
    from tutor.rules.rulesets import read_rules

    mean, sd = opponents.simulate(opponents.OPPONENTS[player], read_rules(rules), games, _seeded(seed))
    figures = {"games": games, "mean": round(mean, 3), "sd": round(sd, 3)}
    click.echo(json.dumps(figures) if as_json else ", ".join(f"{name} {n}" for name, n in figures.items()))


@cli.group()
def roster() -> None:
    """Work with class lists."""


@roster.command("read")
@click.argument("file", type=PATH)
def roster_read(file: Path) -> None:
    """Print the pupils' names as an import would read them."""
    from tutor.rosters.reading import read_roster
    from tutor.rosters.tables import MAX_BYTES

    with file.open("rb") as opened:
        found = read_roster(opened.read(MAX_BYTES + 1))
    for warning in found.warnings:
        click.echo(warning, err=True)
    if not found.pupils:
        raise Refusal("No row of this list looks like a pupil.")
    click.echo("\n".join(entry.name for entry in found.pupils))


@cli.command()
@click.argument("file", type=PATH)
@data_option
def backup(file: Path, data: Path) -> None:
    """Write a whole copy of the data to FILE. It is safe while serving."""
    from tutor.store.files import back_up

    back_up(data, file)
    click.echo(f"Backed up to {file}")


@cli.command()
@click.argument("file", type=PATH)
@data_option
def restore(file: Path, data: Path) -> None:
    """Bring back a backup. What it replaces is kept."""
    from tutor.store import files

    kept = files.restore(data, file)
    click.echo(f"Restored. The data from before is kept in {kept}" if kept else "Restored.")


@cli.command("reset-password")
@click.argument("name")
@data_option
def reset_password(name: str, data: Path) -> None:
    """Give a teacher a new password, and print it."""
    from tutor.accounts import teacher_accounts
    from tutor.store.files import open_existing

    with closing(open_existing(data)) as db:
        click.echo(f"The new password is {teacher_accounts.reset_password(db, name)}")


@cli.command()
@data_option
def rebuild(data: Path) -> None:
    """Work out mastery and review dates again from the stored answers."""
    from tutor.practice import log
    from tutor.store import learners
    from tutor.store.files import open_existing

    with closing(open_existing(data)) as db:
        everyone = learners.ids(db)
        for learner_id in everyone:
            log.rebuild(db, learner_id)
    click.echo(f"Learners rebuilt: {len(everyone)}.")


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
        sys.exit(f"{error.filename or 'A file'} could not be used: {error.strerror or error}.")
    except StorageError as error:
        sys.exit(trouble_sentence(error))
