"""A teacher's form that meets an ended sign-in is held in the sign-in page, and goes on from there."""

from flask import redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import teacher_accounts
from tutor.errors import Refusal
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.site import SIGN_IN, db

NAME, PASSWORD = "sign-in-name", "sign-in-password"


def sign_in_first() -> ResponseReturnValue | None:
    """None once the form has brought a right name and password with it."""
    if request.method != "POST" or SIGN_IN not in session or "password" in request.form:
        return redirect(url_for("teachers.sign_in"), 303)
    problem = None
    if PASSWORD in request.form:
        try:
            identity.sign_in_teacher(teacher_accounts.sign_in(db(), inputs.text(NAME), inputs.text(PASSWORD)))
            return None
        except Refusal as refusal:
            problem = refusal
    held = [(name, value) for name, value in request.form.items(multi=True) if name not in (NAME, PASSWORD)]
    lost_file = any(request.files.values())
    return render_template("teach/held_form.html", held=held, lost_file=lost_file, problem=problem), 403
