"""Starts the tutor, and says in the terminal how to reach it."""

import gc
import signal
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from tutor.classroom import accounts, network
from tutor.course.catalog import Course
from tutor.store import teachers
from tutor.store.files import open_database
from tutor.store.housekeeping import housekeeping
from tutor.web.app import create_app
from tutor.web.server import listen, serve
from tutor.web.site import Site


def launch(
    host: str,
    port: int | None,
    data: Path,
    lessons: Path | None,
    classroom: bool,
    behind_proxy: bool,
    browse: bool,
) -> None:
    course, listener, db = Course(lessons), listen(host, port), open_database(data)
    port = int(listener.getsockname()[1])
    site = Site(db, course, partial(network.addresses, host, port), behind_proxy)
    app = create_app(site)
    here = network.url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
    teach = "/teach" if teachers.names(db) else f"/teach/welcome/{accounts.invite(db, None)}"

    for fault in course.faults:
        click.echo(f"Left out: {fault}", err=True)
    click.echo(f"Yahtzee Tutor is running at {here}\nYour data is in {data}")
    click.echo(
        f"Teachers {'sign in at' if teach == '/teach' else 'start with this one-time link:'} {here}{teach}"
    )
    if (offered := site.offered_addresses()) or classroom:
        show_network([address.url for address in offered])
    _stop_tidily_on_signals()
    click.echo("Press Ctrl+C to stop.")
    if browse:
        threading.Thread(target=_browse, args=(here + teach if classroom else here,), daemon=True).start()
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
    with closing(db), housekeeping(db):
        serve(app, listener, site.threads, behind_proxy)


def _stop_tidily_on_signals() -> None:
    """Closing the terminal sends SIGHUP, or SIGBREAK on Windows. Under `nohup` it stays ignored."""
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _stop)


def _stop(number: int, _: object) -> None:
    # A closing terminal sends its signal twice, and the second must not cut the tidying short.
    signal.signal(number, signal.SIG_IGN)
    sys.exit()


def _browse(address: str) -> None:
    import webbrowser

    webbrowser.open(address)


def show_network(urls: list[str]) -> None:
    import segno

    if not urls:
        click.echo(
            "This computer has no network address for tablets to use. Join the Wi-Fi, and the class page will show one."
        )
        return
    click.echo(f"\nTablets open {' or '.join(f'{url}/join' for url in urls)}")
    segno.make(f"{urls[0]}/join", micro=False).terminal(compact=True, border=2)
    click.echo("\n".join(("If a tablet cannot connect:", *(f"  - {tip}" for tip in network.TROUBLESHOOTING))))
