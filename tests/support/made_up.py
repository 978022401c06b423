"""A made-up right-to-left language: English in Hebrew letters, with every vowel doubled."""

import re
import string
from functools import cache

from babel.messages import Catalog, pofile

from tutor.language.extract import gathered

CODE = "he"
_LETTERS = {
    ord(letter): chr(0x5D0 + place) * (1 + (letter.lower() in "aeiou"))
    for alphabet in (string.ascii_lowercase, string.ascii_uppercase)
    for place, letter in enumerate(alphabet)
}


def translate(english):
    """Values, markup and entities stay as they are."""
    parts = re.split(r"(\{[^}]*\}|<[^>]*>|&\w+;)", english)
    return "".join(part if place % 2 else part.translate(_LETTERS) for place, part in enumerate(parts))


@cache
def _catalogue():
    catalogue = Catalog(CODE, fuzzy=False)
    for message in filter(lambda message: message.id, gathered()):
        if message.pluralizable:
            one, several = map(translate, message.id)
            made_up = (one, *[several] * (catalogue.num_plurals - 1))
        else:
            made_up = translate(message.id)
        catalogue.add(message.id, made_up, context=message.context)
    return catalogue


def write_catalogue(folder):
    with (folder / f"{CODE}.po").open("wb") as target:
        pofile.write_po(target, _catalogue())
    return folder / f"{CODE}.po"
