"""The drawings that templates place: icons, faces, and a picture for each box and lesson.

They hold no words, so each is drawn once and kept. Whatever places one names it for a screen reader.
"""

from functools import cache
from typing import Any

from flask import Flask, get_template_attribute
from markupsafe import Markup

from tutor.accounts.pupils import face_of
from tutor.course.pictures import icons
from tutor.rules.boxes import FACE_OF, Box


def _draw(template: str, macro: str, *values: Any, **named: Any) -> Markup:
    return Markup(get_template_attribute(template, macro)(*values, **named))


@cache
def icon(name: str) -> Markup:
    return _draw("art/icon.html", "icon", name, icons()[name])


@cache
def face(who: str, mood: str = "calm") -> Markup:
    """`who` is "coach", an opponent's id or a learner's face. A mood is also happy, wow, sad or thinking."""
    return _draw("art/faces.html", "face", who, mood)


@cache
def box_picture(box: str) -> Markup:
    if pips := FACE_OF.get(Box(box)):
        return _draw("parts/dice.html", "die", pips, named=False)
    return _draw("art/boxes.html", "pattern", box)


def picture(name: str) -> Markup:
    """A lesson's: an icon, a box, or else a few characters."""
    if name in icons():
        return icon(name)
    if name in tuple(Box):
        return box_picture(name)
    return Markup('<b class="lettering" dir="ltr" translate="no" aria-hidden="true">{}</b>').format(name)


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        icon=icon, face=face, face_of=face_of, box_picture=box_picture, picture=picture
    )
