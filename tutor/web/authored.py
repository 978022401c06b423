"""Marks a lesson's or a unit's text with its language, for screen readers and the voice."""

from markupsafe import Markup

from tutor.language import Text
from tutor.language.languages import spoken
from tutor.language.pieces import Authored, language_of

_ATTRIBUTES = Markup('lang="{0.code}" dir="{0.direction}"')  # not read by people


def lang_of(text: Text) -> Markup:
    """The attributes of the element that holds it."""
    return _ATTRIBUTES.format(language_of(text, spoken.get()))


def is_authored(text: object) -> bool:
    """A string is a teacher's own text, or English that was stored."""
    return isinstance(text, str | Authored)
