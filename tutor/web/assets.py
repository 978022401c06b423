"""Sending less: text is compressed, and a browser keeps styles and scripts until they change."""

import gzip
import hashlib
from functools import cache

from flask import Blueprint, Response, current_app, request, url_for

from tutor.paths import bundled
from tutor.web.auth.access import Load, Rule, route
from tutor.web.typeface import typeface

blueprint = Blueprint("assets", __name__)

SHARED_SHEETS = ("css/tokens", "style", "css/art", "css/frame", "css/controls", "css/panels")
SMALLEST_COMPRESSED = 1_000
_TEXT = ("text/html", "text/css", "text/javascript", "image/svg+xml", "application/json")


@cache
def _version() -> str:
    """One for all the files, so that a script's imports, which are relative, get it too."""
    files = sorted(path for path in bundled("static").rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


@blueprint.app_template_global()
def asset(name: str) -> str:
    return url_for("assets.file", version=_version(), filename=name)


def _kept(response: Response, version: str) -> Response:
    if version == _version():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@route(blueprint, "/assets/<version>/<path:filename>", Rule.ANYONE, load=Load.WAY_IN)
def file(version: str, filename: str) -> Response:
    return _kept(current_app.send_static_file(filename), version)


@cache
def _all_sheets() -> bytes:
    """The shared ones in order, then those of single pages."""
    shared = [bundled("static") / f"{name}.css" for name in SHARED_SHEETS]
    sheets = dict.fromkeys([*shared, *sorted((bundled("static") / "css").glob("*.css"))])
    return b"".join(path.read_bytes() for path in sheets)


@route(blueprint, "/assets/<version>/all.css", Rule.ANYONE, load=Load.WAY_IN)
def styles(version: str) -> Response:
    return _kept(Response(_all_sheets(), mimetype="text/css"), version)


@route(blueprint, "/assets/<version>/nunito.woff", Rule.ANYONE, load=Load.WAY_IN)
def font(version: str) -> Response:
    return _kept(Response(typeface(), mimetype="font/woff"), version)


@blueprint.after_app_request
def _compress(response: Response) -> Response:
    if response.mimetype in _TEXT and (response.content_length or 0) >= SMALLEST_COMPRESSED:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"] and response.status_code not in (206, 304):
            response.direct_passthrough = False
            response.set_data(gzip.compress(response.get_data(), compresslevel=4, mtime=0))
            response.content_encoding = "gzip"
    return response
