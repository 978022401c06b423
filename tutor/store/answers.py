"""The log of answers. Rows are only ever added."""

from dataclasses import dataclass

from tutor.store.database import Database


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
    prompt: str
    shown: str
    expected: str
    given: str
    said: str
    correct: bool
    mistake: str
    hints: int
    ms: int | None
    trivial: bool = False
    """The numbers fell so that the skill was not needed. Format 1 did not record this."""

    @property
    def question(self) -> tuple[str, int, str, str]:
        return self.skill, self.level, self.prompt, self.shown


def add(db: Database, answer: Answer) -> bool:
    """False if it was there already."""
    return bool(db.insert("answers", answer, "IGNORE"))


def get(db: Database, learner_id: str, token: str) -> Answer | None:
    return db.one(Answer, "SELECT * FROM answers WHERE learner_id = ? AND token = ?", learner_id, token)


def under(db: Database, learner_id: str, prefix: str) -> list[Answer]:
    """Those whose token is `prefix.something`, oldest first."""
    sql = "SELECT * FROM answers WHERE learner_id = ? AND token > ? AND token < ? ORDER BY +id"
    return db.all(Answer, sql, learner_id, f"{prefix}.", f"{prefix}/")


def latest(db: Database, learner_id: str, count: int, before: int = 2**62) -> list[Answer]:
    sql = "SELECT * FROM answers WHERE learner_id = ? AND id < ? ORDER BY id DESC LIMIT ?"
    return db.all(Answer, sql, learner_id, before, count)


def same_question(db: Database, answer: Answer, within: int) -> Answer | None:
    """The learner's latest answer to the same question, among their last `within` answers."""
    oldest = "SELECT id FROM answers WHERE learner_id = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2"
    sql = (
        f"SELECT * FROM answers WHERE learner_id = ?1 AND id > coalesce(({oldest}), 0) "
        "AND (skill, level, prompt, shown) = (?3, ?4, ?5, ?6) ORDER BY id DESC LIMIT 1"
    )
    return db.one(Answer, sql, answer.learner_id, within, *answer.question)


def latest_mistakes(db: Database, learner_id: str, count: int) -> list[tuple[str, float]]:
    """The named slips among the last `count` answers, with their times."""
    recent = "SELECT mistake, at FROM answers WHERE learner_id = ? ORDER BY id DESC LIMIT ?"
    return db.rows(f"SELECT * FROM ({recent}) WHERE mistake != ''", learner_id, count)


def everything(db: Database, learner_id: str) -> list[Answer]:
    return db.all(Answer, "SELECT * FROM answers WHERE learner_id = ? ORDER BY id", learner_id)


def from_class(db: Database, class_id: int, token: str) -> list[Answer]:
    sql = "SELECT a.* FROM learners l JOIN answers a ON a.learner_id = l.id AND token = ? WHERE class_id = ?"
    return db.all(Answer, sql, token, class_id)
