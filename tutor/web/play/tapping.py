"""Reads the real dice that were tapped into the `dice_entry` macro."""

from flask import request

from tutor.rules.dice import Dice, read_dice


def tapped_dice() -> Dice:
    """Without a script, each key sends the dice as they are after it."""
    return read_dice(request.values.get("tapped", request.values.get("dice", "")))
