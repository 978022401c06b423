"""The errors that are meant for people to read."""


class Refusal(Exception):
    """Something cannot be done. The message is a whole sentence that names the cause."""


class TooMany(Refusal):
    """A limit of rate was reached."""


class Busy(TooMany):
    """There is no room for this work now. Asking again later does no harm."""


def quoted(value: object, limit: int = 40) -> str:
    """What someone sent, short and printable enough to repeat in a message."""
    text = "".join(char if char.isprintable() else "?" for char in str(value)[: limit + 1])
    return f"“{text[:limit]}…”" if len(text) > limit else f"“{text}”"
