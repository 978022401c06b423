"""The errors that are meant for people to read."""

from tutor.language import Text, Words, say

LONGEST_QUOTE = 40


class Refusal(Exception):
    """Something cannot be done. The message is a whole sentence that names the cause."""

    def __init__(self, words: Text) -> None:
        super().__init__(words)
        self.words = words


class TooMany(Refusal):
    """A limit of rate was reached."""


class Busy(TooMany):
    """There is no room for this work now. Asking again later does no harm."""


def quoted(value: object) -> Words:
    """What someone sent, short and printable enough to repeat in a message."""
    text = "".join(char if char.isprintable() else "?" for char in str(value)[: LONGEST_QUOTE + 1])
    text = f"{text[:LONGEST_QUOTE]}…" if len(text) > LONGEST_QUOTE else text
    return say("“{text}”", text=text)
