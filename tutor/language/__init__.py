"""What people read, as values that are put into a language only when they are shown."""

from tutor.language.messages import (
    Text,
    Words,
    day,
    day_of_week,
    decimal,
    listed,
    moment,
    say,
    say_as,
    say_count,
    sentences,
    weekday,
)

__all__ = [
    "Text",
    "Words",
    "day",
    "day_of_week",
    "decimal",
    "listed",
    "moment",
    "say",
    "say_as",
    "say_count",
    "sentences",
    "weekday",
]
