"""The switch on every page, which changes the reader's language and brings them back to that page."""

import re
from contextlib import suppress
from urllib.parse import quote, unquote, urlsplit

from flask import Blueprint, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from tutor.language.languages import on_offer
from tutor.web import inputs, limits
from tutor.web.auth import identity, reader
from tutor.web.auth.access import Load, Rule, route

blueprint = Blueprint("language", __name__)

MAX_ADDRESS_LENGTH = 8_000
MAX_ID_LENGTH = 40
_OWN_ADDRESS = re.compile(r"/(?!/)[!-\[\]-~]*")
"""No second slash, backslash, space or control character, which a browser might read as another host."""


@route(blueprint, "/language", Rule.ANYONE, "POST", load=Load.WAY_IN)
def switch() -> ResponseReturnValue:
    limits.action(identity.learner().id)
    arriving = request.form.get("arriving")
    reader.choose(inputs.pick("language", on_offer()), arriving and arriving[:MAX_ID_LENGTH])
    back = inputs.text("return-to")
    is_own = len(back) <= MAX_ADDRESS_LENGTH and _OWN_ADDRESS.fullmatch(back)
    return redirect(back if is_own else url_for("home.home"), 303)


def _opens(path: str) -> bool:
    with suppress(HTTPException):
        return bool(current_app.url_map.bind("").match(path, "GET"))
    return False


def _address(path: str, query: str) -> str:
    return quote(path) + (f"?{quote(query, safe='%&=+:,/')}" if query else "")


@blueprint.app_template_global()
def this_page() -> str:
    """An address that shows it again and sends no form. A reply that has none leads to its form's page."""
    if request.method != "POST" or _opens(request.path):
        return _address(request.path, request.query_string.decode(errors="replace"))
    with suppress(ValueError):
        came_from = urlsplit(request.referrer or "")
        if came_from.netloc == request.host and _opens(unquote(came_from.path)):
            return _address(unquote(came_from.path), came_from.query)
    above = request.path
    while above and not _opens(above):
        above = above.rpartition("/")[0]
    return _address(above or "/", "")


blueprint.add_app_template_global(reader.arriving)
