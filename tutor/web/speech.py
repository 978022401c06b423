"""Chooses each request's language, and gives templates their messages."""

from collections.abc import Callable, Iterable
from datetime import date, datetime
from functools import wraps
from typing import Any

from flask import Flask, request
from markupsafe import Markup, escape

from tutor.language import Words, day, day_of_week, listed, moment, say, say_as, say_count, weekday
from tutor.language.languages import ENGLISH, on_offer, spoken
from tutor.language.messages import Filler, Message
from tutor.web.aloud import spoken_signs


class _HtmlFiller(Filler):
    """A template's message may hold markup, such as `<b>`. Its values are text, unless they are `Markup`."""

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        converted = super().convert_field(value, conversion)
        return Markup(converted) if isinstance(value, Markup) else converted

    def format_field(self, value: Any, format_spec: str) -> str:
        return value if isinstance(value, Markup) else escape(super().format_field(value, format_spec))


def _as_html(make: Callable[..., Words]) -> Callable[..., Markup]:
    @wraps(make)
    def render(*arguments: Any, **values: Any) -> Markup:
        message, language = make(*arguments, **values), spoken.get()
        assert isinstance(message, Message)
        pattern = message.pattern(language)
        return Markup(
            _HtmlFiller(language).vformat(pattern, (), dict(message.values)) if message.values else pattern
        )

    return render


def _listed(items: Iterable[Any], joined: Any = "and") -> Markup:
    return Markup(str(listed(map(escape, items), joined)))


def _day(when: str | float) -> Words:
    return day(date.fromisoformat(when) if isinstance(when, str) else date.fromtimestamp(when))


def _choose() -> None:
    """Programs that call the API are always answered in English."""
    languages = on_offer()
    asked = request.accept_languages.best_match(languages) if len(languages) > 1 else None
    spoken.set(languages[asked] if asked and request.blueprint != "api" else ENGLISH)


def _forget(_: BaseException | None) -> None:
    spoken.set(ENGLISH)


def install(app: Flask) -> None:
    app.before_request(_choose)
    app.teardown_request(_forget)
    app.jinja_env.globals.update(
        language=spoken.get,
        say=_as_html(say),
        say_as=_as_html(say_as),
        say_count=_as_html(say_count),
        listed=_listed,
        spoken_signs=spoken_signs,
    )
    app.jinja_env.filters.update(
        bdi=Markup("<bdi>{}</bdi>").format,
        day=_day,
        weekday=lambda when: weekday(date.fromisoformat(when)),
        day_of_week=lambda when: day_of_week(date.fromisoformat(when)),
        moment=lambda at: moment(datetime.fromtimestamp(at)),
        points=lambda number: Filler(spoken.get()).format_field(number, ".1f"),
    )
