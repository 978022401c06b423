"""The score pad for real dice."""

from flask import Blueprint

blueprint = Blueprint("scorepad", __name__)
