"""Classes, and what is assigned to them."""

import time
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime

from tutor.language import Text
from tutor.language.alphabet import alphabetical
from tutor.language.stored import read_text
from tutor.store.database import Database


@dataclass(frozen=True)
class Class:
    id: int
    teacher_id: int
    name: str
    code: str
    door_until: float = 0
    paused: bool = False
    epoch: int = 0
    """Raised to sign every pupil out."""
    archived_at: float = 0
    meets: str = "01234"
    """The days of the week, where Monday is 0."""
    unit_id: str = ""
    """The unit that its Start button offers. Empty for the built-in one."""
    language: str = ""
    """For its sign-in pages, and its pupils who have none of their own. Empty leaves it to each device."""

    @property
    def door_open(self) -> bool:
        return self.door_until > time.time()


@dataclass(frozen=True)
class Assignment:
    id: int
    class_id: int
    kind: str
    title: Text
    """Empty where the other columns name the work. `assignments.title_of` gives what people read."""
    target: str
    """A lesson's or a skill's id. Empty for practice and games, and once a written lesson is deleted."""
    level: int
    count: int
    rules: str
    due: str
    whole_class: bool
    at: float
    withdrawn_at: float = 0
    plan: str = ""
    """The lesson plan that it came with."""
    starts: str = ""
    """Pupils see nothing of it before this date. Empty for work that began when it was set."""
    shelved: bool = False
    """Off the tablets for now: its day is on paper, left out or a holiday."""
    dated_day_id: int | None = None
    """The day of a unit that it belongs to."""
    exit_ticket: bool = False
    """Of that day. Its `title` is then the day's."""
    called: bool = False
    """The teacher has opened this exit ticket for everyone."""
    series: int = 0
    """For work that repeats, the id of its first time."""
    repeats: str = ""
    until: str = ""

    @property
    def is_dated(self) -> bool:
        """It is one day's work, and not just work from that day on."""
        return bool(self.dated_day_id or self.series)

    @property
    def day_set(self) -> str:
        return self.starts or date.fromtimestamp(self.at).isoformat()

    @property
    def set_at(self) -> float:
        """When pupils first had it."""
        return max(self.at, datetime.fromisoformat(self.day_set).timestamp())


def add(db: Database, class_: Class) -> int:
    return db.insert("classes", class_)


def get(db: Database, class_id: int) -> Class | None:
    return db.one(Class, "SELECT * FROM classes WHERE id = ?", class_id)


def with_code(db: Database, code: str) -> Class | None:
    return db.one(Class, "SELECT * FROM classes WHERE code = ?", code)


def taught_by(db: Database, teacher_id: int) -> list[Class]:
    taught = db.all(Class, "SELECT * FROM classes WHERE teacher_id = ? ORDER BY id", teacher_id)
    return alphabetical(taught, lambda class_: class_.name)


def update(db: Database, class_id: int, **changes: object) -> None:
    db.update("classes", class_id, **changes)


def hand_over(db: Database, class_id: int, teacher_id: int) -> None:
    """Written lessons stay their author's. The new teacher reaches them through the class's assignments."""
    update(db, class_id, teacher_id=teacher_id)


def erase(db: Database, class_id: int) -> None:
    """An assignment that a pupil began before moving away goes to their class, withdrawn, for its results."""
    moved_to = (
        "SELECT min(l.class_id) FROM begun JOIN learners l ON l.id = learner_id "
        "WHERE assignment_id = assignments.id AND l.class_id != ?1"
    )
    db.change(
        f"UPDATE assignments SET class_id = ({moved_to}), whole_class = 0, "
        f"withdrawn_at = iif(withdrawn_at, withdrawn_at, ?2) WHERE class_id = ?1 AND ({moved_to}) NOTNULL",
        class_id,
        time.time(),
    )
    db.erase("classes", class_id)


def assign(db: Database, assignment: Assignment, learner_ids: Iterable[str]) -> int:
    with db.transaction():
        assignment_id = db.insert("assignments", assignment)
        for learner_id in learner_ids:
            db.change("INSERT INTO assigned VALUES (?, ?)", assignment_id, learner_id)
    return assignment_id


def update_assignment(db: Database, assignment_id: int, **changes: object) -> None:
    db.update("assignments", assignment_id, **changes)


def work_of_day(db: Database, dated_day_id: int) -> list[Assignment]:
    sql = "SELECT * FROM assignments WHERE dated_day_id = ? ORDER BY exit_ticket, id"
    return db.all(Assignment, sql, dated_day_id)


def assignments(db: Database, class_id: int) -> list[Assignment]:
    """The withdrawn ones too."""
    return db.all(Assignment, "SELECT * FROM assignments WHERE class_id = ? ORDER BY id", class_id)


def work_stamp(db: Database, class_id: int) -> str:
    """Changes whenever work is set, renamed, called for or withdrawn, and with each new day."""
    sql = (
        f"SELECT id, title, starts, called FROM assignments WHERE {_STARTED} AND NOT withdrawn_at ORDER BY id"
    )
    today = date.today().isoformat()
    return f"{zlib.crc32(repr((today, db.rows(sql, class_id, today))).encode()):x}"


_STARTED = "class_id = ?1 AND starts <= ?2 AND NOT shelved"
_SET_FOR = f"{_STARTED} AND (whole_class OR id IN (SELECT assignment_id FROM assigned WHERE learner_id = ?3))"


def assignments_for(db: Database, class_id: int, learner_id: str) -> list[Assignment]:
    """The work that is set for a pupil now, and so none that starts on a later day."""
    sql = f"SELECT * FROM assignments WHERE {_SET_FOR} AND NOT withdrawn_at ORDER BY id"
    return db.all(Assignment, sql, class_id, date.today().isoformat(), learner_id)


def history_of(db: Database, class_id: int, learner_id: str) -> list[Assignment]:
    """All that has been set for a pupil in this class so far, and all that they began in another."""
    begun = "id IN (SELECT assignment_id FROM begun WHERE learner_id = ?3)"
    sql = f"SELECT * FROM assignments WHERE {_SET_FOR} OR {begun} ORDER BY id"
    return db.all(Assignment, sql, class_id, date.today().isoformat(), learner_id)


def assigned(db: Database, assignment_id: int) -> set[str]:
    return {
        row[0] for row in db.rows("SELECT learner_id FROM assigned WHERE assignment_id = ?", assignment_id)
    }


def begin(db: Database, learner_id: str, assignment_id: int, lesson_done: bool = False) -> None:
    sql = f"INSERT OR {'REPLACE' if lesson_done else 'IGNORE'} INTO begun VALUES (?, ?, ?)"
    db.change(sql, learner_id, assignment_id, lesson_done)


def begun_by(db: Database, learner_id: str) -> dict[int, bool]:
    """For each assignment begun: whether it is a lesson that was done."""
    return dict(db.rows("SELECT assignment_id, lesson_done FROM begun WHERE learner_id = ?", learner_id))


def is_begun(db: Database, assignment_id: int) -> bool:
    return bool(db.value("SELECT 1 FROM begun WHERE assignment_id = ?", assignment_id))


def leavers(db: Database, class_id: int) -> set[str]:
    """Pupils who began some of the class's work, and are now in another."""
    sql = (
        "SELECT l.id FROM assignments a JOIN begun ON assignment_id = a.id "
        "JOIN learners l ON l.id = learner_id WHERE a.class_id = ?1 AND l.class_id != ?1"
    )
    return {row[0] for row in db.rows(sql, class_id)}


def withdraw(db: Database, class_id: int, assignment_id: int) -> None:
    sql = "UPDATE assignments SET withdrawn_at = ? WHERE id = ? AND class_id = ? AND NOT withdrawn_at"
    db.change(sql, time.time(), assignment_id, class_id)


def take_back(db: Database, assignment: Assignment) -> None:
    """Withdraws it if it has results to keep, and otherwise leaves no trace."""
    if is_begun(db, assignment.id):
        withdraw(db, assignment.class_id, assignment.id)
    else:
        db.change("DELETE FROM assignments WHERE id = ?", assignment.id)


def lessons_assigned(db: Database, teacher_id: int) -> set[str]:
    """The ids of the lessons ever set in any of a teacher's classes."""
    sql = "SELECT target FROM assignments JOIN classes c ON c.id = class_id WHERE kind = 'lesson'"
    return {row[0] for row in db.rows(f"{sql} AND teacher_id = ?", teacher_id)}


def with_lesson(db: Database, lesson_id: str) -> list[Class]:
    """The classes for which a lesson is set now."""
    ids = "SELECT class_id FROM assignments WHERE kind = 'lesson' AND target = ? AND NOT withdrawn_at"
    return db.all(Class, f"SELECT * FROM classes WHERE id IN ({ids}) ORDER BY id", lesson_id)


def lesson_titles(db: Database) -> list[tuple[str, str, Text]]:
    """Each assigned lesson's id, the rules that it is set under, and the title that it goes by."""
    rows = db.rows("SELECT DISTINCT target, rules, title FROM assignments WHERE kind = 'lesson'")
    return [(lesson_id, rules, read_text(title)) for lesson_id, rules, title in rows]


def retitle(db: Database, lesson_id: str, rules: str, title: Text) -> None:
    sql = "UPDATE assignments SET title = ? WHERE kind = 'lesson' AND target = ? AND rules = ?"
    db.change(sql, title, lesson_id, rules)


def drop_lesson(db: Database, lesson_id: str, teacher_id: int) -> None:
    """Withdraws it from a teacher's classes, which keep its title and their results."""
    db.change(
        "UPDATE assignments SET target = '', withdrawn_at = iif(withdrawn_at, withdrawn_at, ?) "
        "WHERE kind = 'lesson' AND target = ? AND class_id IN (SELECT id FROM classes WHERE teacher_id = ?)",
        time.time(),
        lesson_id,
        teacher_id,
    )


def pass_lesson_on(db: Database, written_id: int, class_: Class) -> None:
    """A written lesson becomes that of the class's teacher, without its author's draft."""
    db.change(
        "UPDATE lessons SET teacher_id = ?, draft = published WHERE id = ?", class_.teacher_id, written_id
    )
