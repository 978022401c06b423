"""What every template may use."""

from collections.abc import MutableMapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from flask import Flask, flash, g, get_flashed_messages, request, session
from flask.templating import Environment
from flask_wtf.csrf import generate_csrf
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from markupsafe import Markup, escape

from tutor.accounts.pupils import PICTURES
from tutor.classroom.pulse import Pulse, pulse_of
from tutor.language import Text, say
from tutor.language.stored import read_text, write_text
from tutor.names import new_id
from tutor.paths import cache_folder
from tutor.practice.skills import GROUPS, SKILLS
from tutor.rules.rulesets import HOUSE_RULES, RULE_SETS, read_rules
from tutor.rules.words import box_name, faces_name, rules_name
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.store.teachers import Teacher
from tutor.web import charts, hops
from tutor.web.addresses import TROUBLESHOOTING, Address
from tutor.web.auth import identity
from tutor.web.play import cardview
from tutor.web.site import db, site


@dataclass(frozen=True)
class Shell:
    """What the frame around every page needs."""

    learner: Learner
    class_: Class | None = None
    teacher: Teacher | None = None
    pulse: Pulse | None = None

    @property
    def theme(self) -> str:
        """Until a learner chooses, a cookie from the first release may hold the browser's choice."""
        return self.learner.theme or session.get("theme") or "auto"


def _shell() -> Shell:
    if "storage_failed" in g:
        return Shell(Learner(""))
    if signed_in := identity.pupil_and_class():
        return Shell(*signed_in, pulse=g.get("pulse") or pulse_of(db(), signed_in[1]))
    return Shell(identity.learner(), teacher=identity.teacher())


def _csrf() -> str:
    """The token that a request came with has been checked, and serves again."""
    checked = g.get("csrf_valid") and request.form.get("csrf_token")
    return str(checked or generate_csrf())


def _form_fields() -> Markup:
    fields = {"csrf_token": _csrf(), "who": identity.learner().id, "token": new_id()}
    return Markup("".join(f'<input type="hidden" name="{k}" value="{escape(v)}">' for k, v in fields.items()))


def say_deleted(sentence: Text) -> None:
    flash(write_text(sentence))
    if db().wipe_due:
        later = say("The last traces leave the data file at the next quiet time, or when the tutor stops.")
        flash(write_text(later))


def _qr(text: str) -> str:
    """Every mask gives a valid code, and trying all eight would be most of the cost."""
    import segno

    return segno.make(text, micro=False, mask=2).png_data_uri(scale=1, border=4)


def _on_this_machine() -> bool:
    return request.host.startswith(("localhost", "127.", "[::1]", "0.0.0.0"))


def _addresses() -> list[Address]:
    if "addresses" not in g:
        g.addresses = site().offered_addresses() if _on_this_machine() else []
    found: list[Address] = g.addresses
    return found


def _reachable() -> bool:
    return bool(_addresses() or not _on_this_machine())


def _base_url() -> str:
    """The address to give to another device."""
    return _addresses()[0].url if _addresses() else request.host_url[:300].rstrip("/")


def _messages() -> list[Any]:
    """A page that only polls must not use up a message that is meant for another window.

    One that outlives its reader's profile or sign-in is kept by `write_text`, for the next page's language.
    """
    polling = request.headers.get("X-Swap") == "poll"
    return [] if polling else [read_text(str(message)) for message in get_flashed_messages()]


class _CompiledTemplates(FileSystemBytecodeCache):
    """Keeps them between launches. A cache that fails costs only time."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            cache_folder().mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


class _Environment(Environment):
    """The globals never change after launch, and `{% from %}` reads a dict faster than a chain of them."""

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}


class TemplatedFlask(Flask):
    jinja_environment = _Environment


def install(app: Flask) -> None:
    app.jinja_env.bytecode_cache = _CompiledTemplates(str(cache_folder()), "%s.template")
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        shell=_shell,
        swapping=lambda: "X-Swap" in request.headers,
        csrf=_csrf,
        form_fields=_form_fields,
        base_url=_base_url,
        reachable=_reachable,
        other_addresses=lambda: _addresses()[1:],
        messages=_messages,
        TROUBLESHOOTING=TROUBLESHOOTING,
        card_view=cardview.card_view,
        number_line=charts.number_line,
        hop_line=hops.hop_line,
        box_name=box_name,
        faces_name=faces_name,
        GROUPS=GROUPS,
        SKILLS=SKILLS,
        RULE_SETS=RULE_SETS,
        HOUSE_RULES=HOUSE_RULES,
        PICTURES=PICTURES,
    )
    app.jinja_env.filters.update(
        qr=_qr,
        looked_up=lambda key, mapping: mapping[key],
        rules_name=lambda key: rules_name(read_rules(key)),
        spaced=lambda code: f"{code[: len(code) // 2]}-{code[len(code) // 2 :]}",
    )
