"""Small changes to Flask's defaults, each found by profiling. The app works the same without them."""

import contextlib
import time
from collections.abc import Callable, MutableMapping
from copy import deepcopy
from functools import cache, lru_cache
from typing import Any

from flask import Flask, Request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.templating import Environment
from itsdangerous import BadSignature
from jinja2 import FileSystemBytecodeCache
from jinja2.bccache import Bucket
from werkzeug.routing import Rule

from tutor.paths import cache_folder


class _LazyRule(Rule):
    """Compiles a route's link builder when it is first used, and not at launch."""

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        compiled = cache(lambda: Rule._compile_builder(self, append_unknown))
        return lambda *arguments, **values: compiled()(*arguments, **values)


class _FlatEnvironment(Environment):
    """Our globals never change after launch, and a dict is quicker to copy than a chain of them."""

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}


class _TemplateCache(FileSystemBytecodeCache):
    """Keeps compiled templates between launches. A cache that fails costs only time."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(OSError):
            cache_folder().mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


class _Sessions(SecureCookieSessionInterface):
    """A tablet sends the same cookie every second, so its signature is checked once a minute."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        return self.session_class(deepcopy(_contents(app, cookie, int(time.time() // 60))))


@lru_cache(maxsize=4096)
def _contents(app: Flask, cookie: str, _minute: int) -> dict[str, Any]:
    serializer = SecureCookieSessionInterface().get_signing_serializer(app)
    assert serializer
    try:
        return dict(serializer.loads(cookie, max_age=int(app.permanent_session_lifetime.total_seconds())))
    except BadSignature:
        return {}


class TunedFlask(Flask):
    session_interface = _Sessions()
    url_rule_class = _LazyRule
    jinja_environment = _FlatEnvironment

    def create_jinja_environment(self) -> Environment:
        environment = super().create_jinja_environment()
        environment.bytecode_cache = _TemplateCache(str(cache_folder()), "%s.template")
        return environment
