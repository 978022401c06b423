"""Starts the tutor, and says in the terminal how to reach it."""

import gc
import signal
import sys
import threading
from pathlib import Path

import click

from tutor.classroom import accounts, network
from tutor.course.catalog import Course
from tutor.store import teachers
from tutor.store.files import open_database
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
    site = Site(db, course, network.shared_urls(host, port), behind_proxy)
    app = create_app(site)
    here = network.url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
    teach = "/teach" if teachers.names(db) else f"/teach/welcome/{accounts.invite(db, None)}"

    for fault in course.faults:
        click.echo(f"Left out: {fault}", err=True)
    click.echo(f"Yahtzee Tutor is running at {here}\nYour data is in {data}")
    click.echo(
        f"Teachers {'sign in at' if teach == '/teach' else 'start with this one-time link:'} {here}{teach}"
    )
    if classroom or site.shared_urls:
        show_network(site.shared_urls)
    click.echo("Press Ctrl+C to stop.")
    if browse:
        threading.Thread(target=_browse, args=(here + teach if classroom else here,), daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
    try:
        serve(app, listener, site.threads, behind_proxy)
    finally:
        db.close()


def _browse(address: str) -> None:
    import webbrowser

    webbrowser.open(address)


def show_network(urls: list[str]) -> None:
    import segno

    if not urls:
        click.echo(
            "This computer has no network address for tablets to use. Join the Wi-Fi, and start again."
        )
        return
    click.echo(f"\nTablets open {' or '.join(f'{url}/join' for url in urls)}")
    segno.make(f"{urls[0]}/join", micro=False).terminal(compact=True, border=2)
    click.echo("\n".join(("If a tablet cannot connect:", *(f"  - {tip}" for tip in network.TROUBLESHOOTING))))
