"""The app factory."""

import hashlib
import mimetypes
from datetime import timedelta

from flask import Flask, Response
from flask_wtf.csrf import CSRFProtect
from werkzeug.routing import IntegerConverter

from tutor.classroom.assignments import retitle
from tutor.paths import bundled
from tutor.play.results import settle_earlier_games
from tutor.practice import log
from tutor.web import art, assets, errors, language_switch, limits, speech, templating, waiting
from tutor.web.api import routes
from tutor.web.auth import access, joining
from tutor.web.learn import (
    checking,
    home,
    lessons,
    pairing,
    printing,
    profiles,
    progress,
    rounds,
    shelf,
    together,
)
from tutor.web.play import coach, following, friends, games, record, replay, reviews, scorepad
from tutor.web.site import Site
from tutor.web.teach import (
    assignments,
    calendar,
    classes,
    editor,
    growth,
    next_year,
    pairs,
    projector,
    reports,
    results,
    rosters,
    sheets,
    teachers,
    unit_editor,
    unit_pages,
)
from tutor.web.templating import TemplatedFlask
from tutor.web.warm_up import game, talks

PARTS = (
    *(home, lessons, rounds, progress, profiles, printing, shelf, together, pairing),
    *(games, following, friends, record, replay, reviews, coach, scorepad),
    *(teachers, classes, rosters, assignments, projector, pairs, results, reports, sheets, editor),
    *(calendar, next_year, growth, checking, unit_pages, unit_editor),
    *(talks, game, joining, language_switch, routes, assets),
)

HEADERS = {  # not read by people
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "font-src 'self'; img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
STATIC_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
"""Windows takes types from its registry, where other programs leave wrong ones that browsers then refuse."""


class RowId(IntegerConverter):
    """Never too large for SQLite."""

    regex = r"[0-9]{1,15}"


def create_app(site: Site) -> Flask:
    for ending, kind in STATIC_TYPES.items():
        mimetypes.add_type(kind, ending)
    app = TemplatedFlask("tutor", static_folder=bundled("static"), template_folder=bundled("templates"))
    secret = site.db.secret
    app.extensions["tutor"] = site
    log.rebuild_if_stale(site.db)
    settle_earlier_games(site.db)
    retitle(site.db, site.course.lessons)
    app.url_map.converters["int"] = RowId
    app.config.update(
        SECRET_KEY=secret,
        # Cookies ignore ports, so two tutors on one machine need different names.
        SESSION_COOKIE_NAME=f"tutor-{hashlib.sha256(secret.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=site.behind_proxy,
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        WTF_CSRF_TIME_LIMIT=None,
        SEND_FILE_MAX_AGE_DEFAULT=300,
    )
    speech.install(app)
    limits.install(app)
    waiting.install(app)
    csrf = CSRFProtect(app)
    access.install(app)
    errors.install(app)
    templating.install(app)
    art.install(app)
    for part in PARTS:
        app.register_blueprint(part.blueprint)
    csrf.exempt(app.blueprints["api"])
    app.after_request(_add_headers)
    return app


def _add_headers(response: Response) -> Response:
    response.headers.extend(HEADERS)
    # On a shared tablet, Back must not show the last pupil's page.
    response.headers.setdefault("Cache-Control", "no-store")
    return response
