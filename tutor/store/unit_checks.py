"""A class's pairs of checks, and what its pupils did in them."""

from dataclasses import dataclass

from tutor.store.database import Database


@dataclass(frozen=True)
class Pair:
    id: int
    class_id: int | None
    """None once the class is deleted, while a pupil who moved away has a result here."""
    unit_id: str
    """Empty for the standard check."""
    rules: str
    edition: int
    """Seeds the numbers."""
    at: float
    count: int
    stamp: str
    """The same for pairs with the very same questions."""
    questions: str
    """Both forms, written out in full."""


@dataclass(frozen=True)
class CheckAnswer:
    learner_id: str
    pair_id: int
    form: str
    number: int
    given: str
    """Empty for “I don’t know”."""
    correct: bool
    at: float


@dataclass(frozen=True)
class Mark:
    learner_id: str
    pair_id: int
    form: str
    mark: int
    at: float


def add(db: Database, pair: Pair) -> int:
    return db.insert("check_pairs", pair)


def of_class(db: Database, class_id: int) -> list[Pair]:
    return db.all(Pair, "SELECT * FROM check_pairs WHERE class_id = ? ORDER BY id", class_id)


def taken_by(db: Database, learner_id: str) -> list[Pair]:
    """In any class, the oldest first."""
    sql = (
        "SELECT * FROM check_pairs WHERE id IN (SELECT pair_id FROM check_answers WHERE learner_id = ?1 "
        "UNION SELECT pair_id FROM check_marks WHERE learner_id = ?1) ORDER BY id"
    )
    return db.all(Pair, sql, learner_id)


def first_taken(db: Database, pair_id: int, form: str) -> float:
    """When anyone first had an answer or a mark in this form, or 0."""
    sql = (
        "SELECT min(at) FROM (SELECT at FROM check_answers WHERE pair_id = ?1 AND form = ?2 "
        "UNION ALL SELECT at FROM check_marks WHERE pair_id = ?1 AND form = ?2)"
    )
    return db.value(sql, pair_id, form) or 0


def of_assignment(db: Database, assignment_id: int) -> Pair | None:
    sql = "SELECT p.* FROM check_pairs p JOIN check_work ON pair_id = p.id WHERE assignment_id = ?"
    return db.one(Pair, sql, assignment_id)


def take_on_work(db: Database, pair: Pair) -> None:
    """The class's assigned checks that belong to no pair yet now belong to this one."""
    loose = (
        "FROM assignments WHERE class_id = ?1 AND kind = 'check' "
        "AND id NOT IN (SELECT assignment_id FROM check_work)"
    )
    if db.value(f"SELECT 1 {loose}", pair.class_id):
        db.change(f"INSERT INTO check_work SELECT id, ?2 {loose}", pair.class_id, pair.id)


def let_work_go(db: Database, pair_id: int, form: str) -> None:
    sql = "DELETE FROM check_work WHERE pair_id = ? AND assignment_id IN "
    db.change(f"{sql} (SELECT id FROM assignments WHERE target = ?)", pair_id, form)


def add_answer(db: Database, answer: CheckAnswer) -> None:
    """The first answer to a question stays."""
    db.insert("check_answers", answer, "IGNORE")


def answers_of(db: Database, learner_id: str) -> list[CheckAnswer]:
    sql = "SELECT * FROM check_answers WHERE learner_id = ? ORDER BY pair_id, form, number"
    return db.all(CheckAnswer, sql, learner_id)


def save_mark(db: Database, mark: Mark) -> None:
    db.insert("check_marks", mark, "REPLACE")


def clear_mark(db: Database, learner_id: str, pair_id: int, form: str) -> None:
    db.change(
        "DELETE FROM check_marks WHERE learner_id = ? AND pair_id = ? AND form = ?", learner_id, pair_id, form
    )


def marks_of(db: Database, learner_id: str) -> list[Mark]:
    return db.all(Mark, "SELECT * FROM check_marks WHERE learner_id = ?", learner_id)
