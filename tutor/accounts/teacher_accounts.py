"""Teachers' accounts. Passwords, sign-ins and invitation links are stored only as hashes."""

import hashlib
import hmac
import secrets
import time

from werkzeug.security import check_password_hash, generate_password_hash

from tutor.errors import Refusal, quoted
from tutor.language import Words, listed, say, say_count
from tutor.names import name_key, new_code, read_name
from tutor.store import sent_forms, teachers
from tutor.store.database import Database
from tutor.store.guesses import Throttle
from tutor.store.teachers import Teacher

INVITATION_DAYS = 7
SIGN_IN_DAYS = 30
PASSWORD_LENGTHS = range(8, 201)


def _locked_out(minutes: int) -> Words:
    return say_count(
        "That was too many wrong tries. Wait a minute.",
        "That was too many wrong tries. Wait {count} minutes.",
        minutes,
    )


PASSWORD_GUESSES = Throttle("password", 10, 10 * 60, _locked_out)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def invite(db: Database, invited_by: int | None) -> str:
    token = secrets.token_urlsafe(16)
    teachers.invite(db, _hashed(token), invited_by, time.time() + INVITATION_DAYS * 86400)
    return token


def invite_once(db: Database, teacher: Teacher, sign_in_token: str, form_id: str) -> str:
    """The same form gets the same link, which is worked out from the sign-in since it is not stored."""
    token = hmac.new(sign_in_token.encode(), form_id.encode(), "sha256").hexdigest()[:32]
    expires_at = time.time() + INVITATION_DAYS * 86400
    sent_forms.once(db, _hashed(token), lambda: teachers.invite(db, _hashed(token), teacher.id, expires_at))
    return token


def require_invitation(db: Database, token: str) -> None:
    if not teachers.is_invited(db, _hashed(token)):
        raise Refusal(say("This link has been used, or is too old. Sign in, or ask a teacher for a new one."))


def _password_hash(password: str) -> str:
    if len(password) not in PASSWORD_LENGTHS:
        raise Refusal(
            say(
                "A password needs {least} to {most} characters.",
                least=PASSWORD_LENGTHS[0],
                most=PASSWORD_LENGTHS[-1],
            )
        )
    return generate_password_hash(password)


def accept(db: Database, token: str, name: str, password: str) -> Teacher:
    teacher = Teacher(0, read_name(name), name_key(name), _password_hash(password))
    with db.transaction():
        require_invitation(db, token)
        teacher_id = teachers.add(db, teacher)
        if not teacher_id:
            raise Refusal(
                say(
                    "A teacher called {name} is here already. Choose another name.", name=quoted(teacher.name)
                )
            )
        teachers.use_invitation(db, _hashed(token))
    return Teacher(teacher_id, teacher.name, teacher.login, teacher.password_hash)


def sign_in(db: Database, name: str, password: str) -> Teacher:
    teacher = teachers.with_login(db, name_key(read_name(name)))
    if teacher:
        PASSWORD_GUESSES.spend(db, teacher.id)
    if not teacher or not check_password_hash(teacher.password_hash, password[: PASSWORD_LENGTHS[-1] + 1]):
        raise Refusal(say("That name and password do not match."))
    PASSWORD_GUESSES.clear(db, teacher.id)
    return teacher


def begin_sign_in(db: Database, teacher: Teacher) -> str:
    """The token is random, so unlike an id it names nobody else after a restore."""
    token = secrets.token_urlsafe(16)
    teachers.add_sign_in(db, _hashed(token), teacher, time.time() + SIGN_IN_DAYS * 86400)
    return token


def signed_in(db: Database, token: str) -> Teacher | None:
    return teachers.with_sign_in(db, _hashed(token))


def end_sign_in(db: Database, token: str) -> None:
    teachers.end_sign_in(db, _hashed(token))


def change_password(db: Database, teacher: Teacher, password: str) -> None:
    """Ends the teacher's sign-ins too."""
    teachers.set_password(db, teacher, _password_hash(password))
    PASSWORD_GUESSES.clear(db, teacher.id)


def replace_password(db: Database, teacher: Teacher, old: str, new: str) -> None:
    sign_in(db, teacher.name, old)
    change_password(db, teacher, new)


def reset_password(db: Database, name: str) -> str:
    teacher = teachers.with_login(db, name_key(name))
    if teacher is None:
        if known := teachers.names(db).values():
            raise Refusal(
                say(
                    "There is no teacher called {name}. The teachers are: {teachers}.",
                    name=quoted(name),
                    teachers=listed(known),
                )
            )
        raise Refusal(
            say("There is no teacher called {name}. The teachers are: none yet.", name=quoted(name))
        )
    password = "-".join(new_code(4) for _ in range(3)).lower()
    change_password(db, teacher, password)
    return password
