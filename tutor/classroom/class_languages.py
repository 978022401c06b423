"""The languages of a class and of its pupils, as their teacher sets and sees them."""

from collections import Counter
from collections.abc import Iterable

from tutor.language.languages import Language, first_on_offer, spoken
from tutor.store import classes, learners
from tutor.store.classes import Class
from tutor.store.database import Database
from tutor.store.learners import Learner


def on_paper(roll: Iterable[Learner], class_: Class) -> dict[str, Language]:
    """By id. Paper has no device to ask, so where nobody has chosen, it takes the language of who prints."""
    return {pupil.id: first_on_offer(pupil.language, class_.language) or spoken.get() for pupil in roll}


def in_use(db: Database, class_: Class) -> dict[Language, int]:
    """How many pupils read each on paper, the commonest first. An empty class still has its own."""
    counts = Counter(on_paper(learners.in_class(db, class_.id), class_).values())
    return dict(counts.most_common()) or {first_on_offer(class_.language) or spoken.get(): 0}


def differing(roll: Iterable[Learner], class_: Class) -> dict[str, Language]:
    """By id, the pupils whose own language is not their class's."""
    return {
        pupil.id: own
        for pupil in roll
        if (own := first_on_offer(pupil.language)) and own.code != class_.language
    }


def set_for_class(db: Database, class_: Class, code: str, *, for_everyone: bool) -> None:
    """Pupils who have their own keep it, unless it is for everyone."""
    with db.transaction():
        classes.update(db, class_.id, language=code)
        for pupil_id in learners.with_own_language(db, class_.id) if for_everyone else ():
            learners.update(db, pupil_id, language="")
