"""The languages in which a sheet with no name on it is printed."""

from dataclasses import dataclass, replace
from urllib.parse import urlencode

from flask import request

from tutor.classroom import class_languages
from tutor.language.languages import Language, first_on_offer, spoken
from tutor.store import classes
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.site import db

LANGUAGE, FOR_CLASS = "language", "for_class"


@dataclass(frozen=True)
class Copies:
    pupils: dict[Language, int]
    """One copy in each language, and how many pupils need it, if that is known."""
    class_: Class | None = None
    """The one that they are for."""
    classes: tuple[Class, ...] = ()
    """Those that they could be for."""
    in_address: bool = False
    """The page is no one class's, so its address has to name the class."""

    def address(self, language: Language | None = None, class_: Class | None = None) -> str:
        query = request.args.to_dict(flat=False) | {
            LANGUAGE: [language.code] if language else [],
            FOR_CLASS: [str(class_.id)] if class_ and self.in_address else [],
        }
        return f"{request.path}?{urlencode(query, doseq=True)}"


def _asked() -> Language | None:
    return first_on_offer(inputs.text(LANGUAGE))


def for_one_reader(usual: str = "") -> Copies:
    return Copies({_asked() or first_on_offer(usual) or spoken.get(): 0})


def for_class(class_: Class) -> Copies:
    if asked := _asked():
        return Copies({asked: 0}, classes=(class_,))
    return Copies(class_languages.in_use(db(), class_), class_, (class_,))


def for_anyone() -> Copies:
    """A class that the address names counts only for its own teacher, so the address can be shared."""
    teacher = identity.teacher()
    taught = tuple(c for c in classes.taught_by(db(), teacher.id) if not c.archived_at) if teacher else ()
    named = next((class_ for class_ in taught if str(class_.id) == inputs.text(FOR_CLASS)), None)
    return replace(for_class(named) if named else for_one_reader(), classes=taught, in_address=True)
