"""The stream on which a device hears that its game, or its waiting room, has changed."""

from flask import Blueprint, make_response, request
from flask.typing import ResponseReturnValue

from tutor.play import presence, rooms
from tutor.play.table import find_table
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.learn import together
from tutor.web.site import db
from tutor.web.waiting import Watching, table_event, watch

blueprint = Blueprint("following", __name__)


@route(blueprint, "/play/events", Rule.ANYONE)
def events() -> ResponseReturnValue:
    """A pupil's tablet asks for its class's news too, and so still holds only one connection."""
    table_id, learner_id = inputs.text("table")[:100], identity.learner().id
    if table := find_table(db(), table_id):
        presence.note(db(), table, learner_id)
    if stamp := rooms.stamps_at(db(), table_id).get(learner_id, ""):
        watch(Watching(table_id, learner_id, stamp))
    of_class = make_response(together.events()).get_data(as_text=True) if "class" in request.args else ""
    return f"retry: 1000\n{of_class}{table_event(table_id, stamp)}", together.EVENT_STREAM
