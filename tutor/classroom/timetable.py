"""The days on which a class meets, and the dates that a teacher types."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count

from tutor.errors import Refusal, quoted
from tutor.language import Words, say, weekday
from tutor.store import calendars
from tutor.store.classes import Class
from tutor.store.database import Database

WEEKDAYS = "0123456"
MAX_DAYS_AWAY = 366


def today() -> str:
    return date.today().isoformat()


def after(when: str, days: int = 1) -> str:
    return (date.fromisoformat(when) + timedelta(days)).isoformat()


def in_words(when: str) -> Words:
    """With its day of the week."""
    return weekday(date.fromisoformat(when))


def read_date(typed: str) -> str:
    try:
        return date.fromisoformat(typed.strip()).isoformat()
    except ValueError:
        raise Refusal(
            say("{typed} is not a date. Write it as year-month-day.", typed=quoted(typed))
        ) from None


def read_near_date(typed: str) -> str:
    when = read_date(typed)
    if not after(today(), -MAX_DAYS_AWAY) <= when <= after(today(), MAX_DAYS_AWAY):
        raise Refusal(say("{typed} is more than a year away. Check the year.", typed=quoted(typed)))
    return when


def read_start(typed: str) -> str:
    """Today, if nothing is typed."""
    when = read_near_date(typed) if typed.strip() else today()
    if when < today():
        gone = in_words(when)
        raise Refusal(say("{day} has gone by. Start today or later.", day=gone))
    return when


def read_weekdays(ticked: Iterable[str]) -> str:
    meets = "".join(sorted(set(ticked) & set(WEEKDAYS)))
    if not meets:
        raise Refusal(say("Tick at least one day of the week on which the class meets."))
    return meets


@dataclass(frozen=True)
class Timetable:
    meets: str
    gaps: Mapping[str, bool]
    """The dates that take no lesson, and whether each is a holiday."""

    @classmethod
    def of(cls, db: Database, class_: Class) -> "Timetable":
        return cls(class_.meets, calendars.gaps(db, class_.id))

    def is_holiday(self, when: str) -> bool:
        return self.gaps.get(when, False)

    def meets_on(self, when: str) -> bool:
        return str(date.fromisoformat(when).weekday()) in self.meets and not self.is_holiday(when)

    def lesson_dates(self, first: str) -> Iterator[str]:
        dates = (after(first, days) for days in count())
        return (when for when in dates if self.meets_on(when) and when not in self.gaps)

    def meeting_before(self, when: str) -> str:
        return next(filter(self.meets_on, (after(when, -days) for days in count(1))))
