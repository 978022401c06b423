"""The shelf of dice that a learner has earned."""

from flask import Blueprint

blueprint = Blueprint("shelf", __name__)
