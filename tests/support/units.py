"""The unit that docs/units.md shows, and longer ones made from it."""

import re
from pathlib import Path

GUIDE = (Path(__file__).parents[2] / "docs/units.md").read_text(encoding="utf-8")
SAMPLE = re.search(r"(?s)````markdown\n(.*?)````", GUIDE)[1]
HEAD, DAY = SAMPLE[: SAMPLE.index("## Make")], SAMPLE[SAMPLE.index("## Make") :]


def unit_of(*day_ids):
    return HEAD + "".join(DAY.replace("{#make-a-ten}", f"{{#{day_id}}}") for day_id in day_ids)


def changed(old, new, text=SAMPLE):
    assert old in text
    return text.replace(old, new, 1)
