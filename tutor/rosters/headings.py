"""The column headings that are known. Any other costs the teacher a tap, so this list need not be whole."""

import re
import unicodedata
from collections import defaultdict
from enum import Enum, auto

from tutor.rosters.tables import Row


class Kind(Enum):
    FIRST = auto()
    PARTICLE = auto()
    LAST = auto()
    NAME = auto()
    """The whole name or, beside a column for one half, the other half."""
    SURNAME_FIRST = auto()
    PREFERRED = auto()
    ID = auto()
    ROLE = auto()
    STATUS = auto()
    GROUP = auto()
    SECRET = auto()
    OTHER = auto()
    """Known to be no part of the pupil's name."""


_PUPIL = (
    r"(?:student|pupil|child|children|learner|participant|person|eleve|alumn(?:[oa]|oa|ado)|estudiante|aluno"
    r"|schuler(?:in)?|leerling|elev)s?"
)
_FIRST = (
    r"(?:first|given|fore|christian)(?:names?)?|fname|othernames|vorname|(?:premier)?prenom|nombres|voornaam"
    r"|primernombre|nombredepila|roepnaam|fornamn|fornavn|etunimi|imie|prenume|имя"
)
_LAST = (
    r"(?:last|family)(?:name|initial)?|surname(?:initial)?|lname|longname|nachname|familienname|nomdefamille|achternaam"
    r"|(?:primer|segundo|1(?:er|o)|2d?o)?apellidos?(?:[12]|[pm]aterno)?|(?:ap?)?[pm]aterno"
    r"|efternamn|e[ft]ternavn|sukunimi|nazwisko|cognome|sobrenome|prijmeni|soyadı?|фамилия"
)
_NAME = r"names?|nom|nombre|nome|naam|namn|navn|nimi|nume|nama|jmeno|adı?"
_PATTERNS = {
    Kind.FIRST: _FIRST,
    Kind.PARTICLE: r"tussenvoegsels?|voorvoegsels?|namenszusatz",
    Kind.LAST: _LAST,
    Kind.NAME: rf"(?:full|display|sortable)?(?:{_NAME})(?:complet[oe]?|firstlast)?|{_PUPIL}"
    rf"|(?:{_FIRST}|{_NAME})(?:{_LAST})|prenomnom|nev|hovaten|hoten|фио|ονοματεπωνυμο|שם|שםמלא|الاسم"
    r"|姓名|氏名|名前|이름|성명",
    Kind.SURNAME_FIRST: rf"(?:{_LAST})(?:{_FIRST}|{_NAME})|(?:{_NAME})(?:{_FIRST}|lastfirst)",
    Kind.PREFERRED: r"preferred(?:first|fore)?name",
    Kind.ID: rf"{_PUPIL}(?:id|number|no)(?:number)?|sourcedid|sisid|upn|adm(?:ission)?(?:no|number)|id"
    r"|idnumber|sisuserid|localid|userid|identifiant|matricula|nia",
    Kind.ROLE: r"(?:user)?roles?1?|rol|(?:user|account|member)?type",
    Kind.STATUS: r"(?:enrol+ment)?status|enabled(?:user)?|active|estado",
    Kind.GROUP: r"class|section|group|homeroom|form|reg|klasse|classe|grupo|clase|seccion",
    Kind.SECRET: r".*(?:passw|kennwort|motdepasse|contrasena|wachtwoord|senha|пароль).*|pass|pwd|pin",
    Kind.OTHER: r".*(?:parent|guardian|teacher|contact|user|login|mail|middle|preferred|nickname|school|birth"
    r"|address|madre|padre|tutor|apoderad|acudiente|correo|nacimiento).*"
    r"|notes?|comments?|remarks?|gender|sex|house|dob|no|nr|number|age|grade|year|deuxiemeprenom"
    r"|segundonombre|sexo|genero|edad|curso|grado|observaciones",
}
_ANY = "|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in _PATTERNS.items())
_KNOWN = re.compile(unicodedata.normalize("NFKD", _ANY))
_WHOSE = re.compile(rf"^(?:{_PUPIL})?(?:legal)?|(?:of|del?|des|do|van)?(?:the|l)?{_PUPIL}$")
_JOINING_WORD = re.compile(r"(?i) (?:and|und|et|y|e|i|a|[sșş]i|ve|en|och|og|и) ")
_BRACKETS = re.compile(r"[(\[](.*)[)\]]")


def plain(text: str) -> str:
    """Only its letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:80]).casefold()))


def kind_of(heading: str) -> Kind | None:
    """A heading may have a remark in brackets, or a school system's own code for it."""
    heading = _JOINING_WORD.sub("", heading[:80])
    codes = [text for text in _BRACKETS.findall(heading) if "_" in text]
    for text in map(plain, dict.fromkeys((*codes, heading, _BRACKETS.sub("", heading)))):
        if found := _KNOWN.fullmatch(text) or _KNOWN.fullmatch(_WHOSE.sub("", text)):
            return Kind[str(found.lastgroup)]
    return None


def names_two_surnames(heading: str) -> bool:
    """As “Apellidos y nombres” does."""
    return "apellidos" in plain(heading)


def columns_by_kind(header: Row) -> dict[Kind | None, list[int]]:
    columns = defaultdict(list)
    for column, heading in enumerate(header.cells):
        columns[kind_of(heading)].append(column)
    return columns
