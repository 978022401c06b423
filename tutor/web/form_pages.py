"""A page whose forms post back to it."""

from collections.abc import Callable

from flask import request
from flask.typing import ResponseReturnValue

from tutor.errors import Refusal
from tutor.web.errors import status_of


def show_or_act(
    page: Callable[[Refusal | None], str], action: Callable[[], ResponseReturnValue]
) -> ResponseReturnValue:
    """A refused action shows the page again, with the reason."""
    if request.method != "POST":
        return page(None)
    try:
        return action()
    except Refusal as refusal:
        return page(refusal), status_of(refusal)
