"""Sending less: text is compressed, and a browser keeps styles and scripts until they change."""

import gzip
import hashlib
from functools import cache

from flask import Blueprint, Response, current_app, request, url_for

from tutor.paths import bundled
from tutor.web.auth.access import Load, Rule, route

blueprint = Blueprint("assets", __name__)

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


@route(blueprint, "/assets/<version>/<path:filename>", Rule.ANYONE, load=Load.WAY_IN)
def file(version: str, filename: str) -> Response:
    response = current_app.send_static_file(filename)
    if version == _version():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@blueprint.after_app_request
def _compress(response: Response) -> Response:
    if response.mimetype in _TEXT and (response.content_length or 0) >= SMALLEST_COMPRESSED:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"] and response.status_code not in (206, 304):
            response.direct_passthrough = False
            response.set_data(gzip.compress(response.get_data(), compresslevel=4, mtime=0))
            response.content_encoding = "gzip"
    return response
