"""Chooses each request's language, and gives templates their messages."""

from collections.abc import Callable, Iterable
from datetime import date, datetime
from functools import wraps
from typing import Any

from flask import Flask, Response, request
from markupsafe import Markup, escape

from tutor.language import Words, day, day_of_week, listed, moment, say, say_as, say_count, weekday
from tutor.language.languages import ENGLISH, Language, on_offer, speaking, spoken
from tutor.language.messages import Filler, Message
from tutor.web.aloud import spoken_signs
from tutor.web.auth import reader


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


def _in_language(language: Language, caller: Callable[[], str]) -> Markup:
    """For `{% call in_language(…) %}`, around a sheet that someone else will read."""
    with speaking(language):
        return Markup(caller())


def _lang() -> Markup:
    """The attributes of such a sheet."""
    return Markup('lang="{0.tag}" dir="{0.direction}"').format(spoken.get())


def _choose() -> None:
    """Programs that call the API are always answered in English."""
    if request.path.startswith("/api/"):
        return
    # First the browser's, in which to say so if the database cannot be read.
    spoken.set(reader.browsers_language())
    if request.blueprint != "assets" and request.endpoint != "static":
        spoken.set(reader.language())


def _label(response: Response) -> Response:
    if response.mimetype == "text/html":
        response.content_language.add(spoken.get().tag)
        response.vary.update(("Accept-Language", "Cookie"))
    return response


def _forget(_: BaseException | None) -> None:
    spoken.set(ENGLISH)


def install(app: Flask) -> None:
    app.before_request(_choose)
    app.after_request(_label)
    app.teardown_request(_forget)
    app.jinja_env.globals.update(
        language=spoken.get,
        languages=lambda: on_offer().values(),
        in_language=_in_language,
        lang=_lang,
        say=_as_html(say),
        say_as=_as_html(say_as),
        say_count=_as_html(say_count),
        listed=_listed,
        spoken_signs=spoken_signs,
    )
    app.jinja_env.filters.update(
        bdi=lambda text: Markup("<bdi>{}</bdi>").format(escape(text)),
        day=_day,
        weekday=lambda when: weekday(date.fromisoformat(when)),
        day_of_week=lambda when: day_of_week(date.fromisoformat(when)),
        moment=lambda at: moment(datetime.fromtimestamp(at)),
        points=lambda number: Filler(spoken.get()).format_field(number, ".1f"),
    )
