"""What people read, as values that are put into a language only when they are shown."""

from tutor.language.messages import Text, Words, day, listed, moment, say, say_as, say_count, sentences

__all__ = ["Text", "Words", "day", "listed", "moment", "say", "say_as", "say_count", "sentences"]
