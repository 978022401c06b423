"""The log of answers. Rows are only ever added."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from tutor.language import Text
from tutor.language.english import in_english
from tutor.language.stored import read_text, write_text
from tutor.store.database import Database

Wording = tuple[str, str]
"""A question's prompt and what it showed, in English: the same in any language, and in a row of format 1."""


def wording_of(prompt: Text, shown: Text) -> Wording:
    return in_english(prompt), in_english(shown)


@dataclass(frozen=True)
class Answer:
    id: int
    learner_id: str
    token: str
    """Names the asking, so that an answer counts once however often it is sent."""
    at: float
    source: str
    skill: str
    level: int
    box: str
    fact: str
    prompt: Text
    shown: Text
    expected: Text
    given: str
    said: Text
    correct: bool
    mistake: str
    hints: int
    ms: int | None
    trivial: bool = False
    """The numbers fell so that the skill was not needed. Format 1 did not record this."""

    @property
    def wording(self) -> Wording:
        return wording_of(self.prompt, self.shown)

    @property
    def question(self) -> tuple[str, int, Wording]:
        return self.skill, self.level, self.wording


_TEXTS = ("prompt", "shown", "expected", "said")
# A round's earlier questions are read again before each new one.
_read_text = lru_cache(maxsize=4096)(read_text)


@lru_cache(maxsize=4096)
def _english(column: str) -> str:
    return in_english(read_text(column))


def _read(row: dict[str, Any]) -> Answer:
    row.update((name, _read_text(row[name])) for name in _TEXTS)
    return Answer(**row)


def _all(db: Database, sql: str, *values: object) -> list[Answer]:
    return [_read(row) for row in db.all(dict, sql, *values)]


def _one(db: Database, sql: str, *values: object) -> Answer | None:
    return next(iter(_all(db, sql, *values)), None)


def add(db: Database, answer: Answer) -> bool:
    """False if it was there already."""
    texts: dict[str, Any] = {name: write_text(getattr(answer, name)) for name in _TEXTS}
    return bool(db.insert("answers", replace(answer, **texts), "IGNORE"))


def get(db: Database, learner_id: str, token: str) -> Answer | None:
    return _one(db, "SELECT * FROM answers WHERE learner_id = ? AND token = ?", learner_id, token)


def under(db: Database, learner_id: str, prefix: str) -> list[Answer]:
    """Those whose token is `prefix.something`, oldest first."""
    sql = "SELECT * FROM answers WHERE learner_id = ? AND token > ? AND token < ? ORDER BY +id"
    return _all(db, sql, learner_id, f"{prefix}.", f"{prefix}/")


def wordings_under(db: Database, learner_id: str, prefix: str, count: int) -> list[Wording]:
    """Of the last `count` that `under` gives."""
    sql = "SELECT prompt, shown FROM answers WHERE learner_id = ? AND token > ? AND token < ? ORDER BY +id"
    rows = db.rows(sql, learner_id, f"{prefix}.", f"{prefix}/")
    return [(_english(prompt), _english(shown)) for prompt, shown in rows[-count:]]


def given(db: Database, learner_id: str, token: str) -> str | None:
    found: str | None = db.value(
        "SELECT given FROM answers WHERE learner_id = ? AND token = ?", learner_id, token
    )
    return found


def wrongs_among_last(db: Database, learner_id: str, prefix: str, count: int) -> int:
    """Of the last `count` that `under` gives."""
    sql = "SELECT correct FROM answers WHERE learner_id = ? AND token > ? AND token < ? ORDER BY +id"
    return sum(not correct for (correct,) in db.rows(sql, learner_id, f"{prefix}.", f"{prefix}/")[-count:])


def latest(db: Database, learner_id: str, count: int, before: int = 2**62) -> list[Answer]:
    sql = "SELECT * FROM answers WHERE learner_id = ? AND id < ? ORDER BY id DESC LIMIT ?"
    return _all(db, sql, learner_id, before, count)


def same_question(db: Database, answer: Answer, within: int) -> Answer | None:
    """The learner's latest answer to the same question, among their last `within` answers."""
    oldest = "SELECT id FROM answers WHERE learner_id = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2"
    sql = (
        f"SELECT * FROM answers WHERE learner_id = ?1 AND id > coalesce(({oldest}), 0) "
        "AND (skill, level) = (?3, ?4) AND prompt IN (?5, ?6) AND shown IN (?7, ?8) ORDER BY id DESC LIMIT 1"
    )
    # A row of format 1 holds the English, and a later one the message.
    forms = (form(text) for text in (answer.prompt, answer.shown) for form in (in_english, write_text))
    return _one(db, sql, answer.learner_id, within, answer.skill, answer.level, *forms)


def latest_mistakes(db: Database, learner_id: str, count: int) -> list[tuple[str, str, float]]:
    """The named slips among the last `count` answers, with their boxes and times."""
    recent = "SELECT mistake, box, at FROM answers WHERE learner_id = ? ORDER BY id DESC LIMIT ?"
    return db.rows(f"SELECT * FROM ({recent}) WHERE mistake != ''", learner_id, count)


def everything(db: Database, learner_id: str) -> list[Answer]:
    return _all(db, "SELECT * FROM answers WHERE learner_id = ? ORDER BY id", learner_id)


def from_class(db: Database, class_id: int, token: str) -> list[Answer]:
    sql = "SELECT a.* FROM learners l JOIN answers a ON a.learner_id = l.id AND token = ? WHERE class_id = ?"
    return _all(db, sql, token, class_id)
