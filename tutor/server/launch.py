"""Starts the tutor, and says in the terminal how to reach it."""

import gc
import os
import sys
import threading
from functools import partial
from pathlib import Path

import click
from uvicorn import Server

from tutor.accounts import teacher_accounts
from tutor.classroom.units import folders
from tutor.course.catalog import Course
from tutor.language import listed, say
from tutor.language.languages import offer_also
from tutor.server import network
from tutor.server.front import Front
from tutor.server.serving import listen, make_server, serve, share_the_cores, stop_on_signals
from tutor.store import teachers
from tutor.store.files import open_database
from tutor.web.addresses import TROUBLESHOOTING
from tutor.web.app import create_app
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
    share_the_cores()
    offer_also(lessons)
    course, listener, db = Course(lessons), listen(host, port), open_database(data)
    port = int(listener.getsockname()[1])
    site = Site(db, course, partial(network.addresses, host, port), behind_proxy)
    server: Server = make_server(Front(create_app(site), lambda: server.should_exit), behind_proxy)
    here = network.url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
    teach = "/teach" if teachers.names(db) else f"/teach/welcome/{teacher_accounts.invite(db, None)}"

    for fault in (*course.faults, *folders.left_out(course)):
        click.echo(say("Left out: {fault}", fault=fault), err=True)
    click.echo(say("Yahtzee Tutor is running at {address}", address=here))
    click.echo(say("Your data is in {folder}", folder=str(data)))
    if teach == "/teach":
        click.echo(say("Teachers sign in at {address}", address=here + teach))
    else:
        click.echo(say("Teachers start with this one-time link: {address}", address=here + teach))
    if (offered := site.offered_addresses()) or classroom:
        show_network([address.url for address in offered])
    stop_on_signals(server)
    click.echo(say("Press Ctrl+C to stop."))
    if browse:
        first_page = "" if not classroom else "/teach/today" if teach == "/teach" else teach
        threading.Thread(target=_browse, args=(here + first_page,), daemon=True).start()
    # What was made while starting lives for good, so the collector need not look at it again.
    gc.freeze()
    serve(server, listener)
    # The database is closed. A request that was cut off, or the solver, must not keep the process alive.
    sys.stdout.flush()
    os._exit(0)


def _browse(address: str) -> None:
    import webbrowser

    webbrowser.open(address)


def show_network(urls: list[str]) -> None:
    import segno

    if not urls:
        click.echo(
            say("This computer has no address for tablets yet. Join the Wi-Fi, and the class page shows one.")
        )
        return
    click.echo()
    click.echo(say("Tablets open {addresses}", addresses=listed((f"{url}/join" for url in urls), "or")))
    segno.make(f"{urls[0]}/join", micro=False).terminal(compact=True, border=2)
    click.echo(say("If a tablet cannot connect:"))
    for tip in TROUBLESHOOTING:
        click.echo("  - " + str(tip))
