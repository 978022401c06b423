"""`python -m tutor.language.extract` gathers every message into the catalogues, in a checkout."""

# not read by people

from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from tutor.language.languages import CATALOGUES, MESSAGES

ROOT = Path(__file__).parents[2]
TEMPLATE = MESSAGES
_SOURCES = (("tutor", "**.py", "python"), ("templates", "**.html", "jinja2"))


def gathered() -> Catalog:
    catalogue = Catalog(project="Yahtzee Tutor", header_comment="")
    for folder, pattern, method in _SOURCES:
        found = extract_from_dir(
            ROOT / folder,
            [(pattern, method)],
            {pattern: {"silent": "false"}},
            {"say": (1,), "say_count": (1, 2), "say_as": ((1, "c"), 2)},
            comment_tags=("Translators:",),
        )
        for name, _, english, comments, context in found:
            catalogue.add(
                english, locations=[(f"{folder}/{name}", 0)], auto_comments=comments, context=context
            )
    return catalogue


def main() -> None:
    catalogue = gathered()
    with TEMPLATE.open("wb") as template:
        pofile.write_po(template, catalogue, omit_header=True, include_lineno=False, width=110)
    for path in CATALOGUES.glob("*.po"):
        with path.open("rb") as source:
            translated = pofile.read_po(source)
        translated.update(catalogue, update_creation_date=False)
        with path.open("wb") as target:
            pofile.write_po(target, translated, include_lineno=False, ignore_obsolete=True, width=110)


if __name__ == "__main__":
    main()
