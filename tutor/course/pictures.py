"""What can stand for a lesson on the path."""

import json
from functools import cache

from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.paths import bundled
from tutor.rules.boxes import Box

USUAL_PICTURE = "learn"
MOST_CHARACTERS = 3


@cache
def icons() -> dict[str, str]:
    """Each one's SVG path, on a grid of 24."""
    return dict(json.loads((bundled("static") / "icons.json").read_text(encoding="utf-8")))


def read_picture(text: str) -> str:
    name = text.lower()
    if name in (*icons(), *Box):
        return name
    if len(text) > MOST_CHARACTERS:
        raise Refusal(
            say(
                "There is no picture {name}. Use a box, up to {most} characters, or one of these: {icons}.",
                name=quoted(text),
                most=MOST_CHARACTERS,
                icons=", ".join(sorted(icons())),
            )
        )
    return text or USUAL_PICTURE
