"""Teachers, their sign-ins, the links that admit them, and the lessons that they write."""

import time
from dataclasses import dataclass

from tutor.store.database import Database


@dataclass(frozen=True)
class Teacher:
    id: int
    name: str
    login: str
    password_hash: str
    epoch: int = 0
    """Counts the changes of password."""
    language: str = ""


@dataclass(frozen=True)
class WrittenLesson:
    id: int
    teacher_id: int
    draft: str
    published: str
    """The last text that passed the checker."""


def add(db: Database, teacher: Teacher) -> int:
    """0 if the login is taken."""
    return db.insert("teachers", teacher, "IGNORE")


def get(db: Database, teacher_id: int) -> Teacher | None:
    return db.one(Teacher, "SELECT * FROM teachers WHERE id = ?", teacher_id)


def with_login(db: Database, login: str) -> Teacher | None:
    return db.one(Teacher, "SELECT * FROM teachers WHERE login = ?", login)


def names(db: Database) -> dict[int, str]:
    return dict(db.rows("SELECT id, name FROM teachers ORDER BY id"))


def set_password(db: Database, teacher: Teacher, password_hash: str) -> None:
    with db.transaction():
        db.update("teachers", teacher.id, password_hash=password_hash, epoch=teacher.epoch + 1)
        db.change("DELETE FROM sign_ins WHERE teacher_id = ?", teacher.id)


def set_language(db: Database, teacher_id: int, language: str) -> None:
    db.update("teachers", teacher_id, language=language)


def add_sign_in(db: Database, token_hash: str, teacher: Teacher, expires_at: float) -> None:
    """Adds nothing if the password has changed since it was checked."""
    with db.transaction():
        db.change("DELETE FROM sign_ins WHERE expires_at < ?", time.time())
        sql = "INSERT INTO sign_ins SELECT ?, id, ? FROM teachers WHERE id = ? AND epoch = ?"
        db.change(sql, token_hash, expires_at, teacher.id, teacher.epoch)


def with_sign_in(db: Database, token_hash: str) -> Teacher | None:
    whose = "SELECT teacher_id FROM sign_ins WHERE token_hash = ? AND expires_at > ?"
    return db.one(Teacher, f"SELECT * FROM teachers WHERE id = ({whose})", token_hash, time.time())


def end_sign_in(db: Database, token_hash: str) -> None:
    db.change("DELETE FROM sign_ins WHERE token_hash = ?", token_hash)


def invite(db: Database, token_hash: str, invited_by: int | None, expires_at: float) -> int:
    with db.transaction():
        db.change("DELETE FROM invitations WHERE expires_at < ?", time.time())
        return db.change("INSERT INTO invitations VALUES (?, ?, ?)", token_hash, invited_by, expires_at)


def is_invited(db: Database, token_hash: str) -> bool:
    sql = "SELECT 1 FROM invitations WHERE token_hash = ? AND expires_at > ?"
    return bool(db.value(sql, token_hash, time.time()))


def use_invitation(db: Database, token_hash: str) -> None:
    """The terminal's links end with it, since they are only for the first teacher."""
    db.change("DELETE FROM invitations WHERE token_hash = ? OR invited_by IS NULL", token_hash)


def add_lesson(db: Database, lesson: WrittenLesson) -> int:
    return db.insert("lessons", lesson)


def lesson(db: Database, lesson_id: int) -> WrittenLesson | None:
    return db.one(WrittenLesson, "SELECT * FROM lessons WHERE id = ?", lesson_id)


def lessons_by(db: Database, teacher_id: int) -> list[WrittenLesson]:
    return db.all(WrittenLesson, "SELECT * FROM lessons WHERE teacher_id = ? ORDER BY id", teacher_id)


def save_lesson(db: Database, lesson_id: int, **changes: str) -> None:
    db.update("lessons", lesson_id, **changes)


def erase_lesson(db: Database, lesson_id: int) -> None:
    db.erase("lessons", lesson_id)
