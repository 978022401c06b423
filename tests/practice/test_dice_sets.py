"""The sets of dice: what wins each, and how it is drawn."""

import re
from itertools import combinations

import pytest

from tutor.paths import bundled
from tutor.practice.dice_sets import DICE_SETS
from tutor.practice.skills import SKILLS

SHEET = (bundled("static") / "css" / "dice-sets.css").read_text(encoding="utf-8").replace("%23", "#")
DRAWN = {
    found[0]: found[1:]
    for found in re.findall(r'\[data-dice="([\w-]+)"\] \{ --die-pip: (#\w+); --die-face: (.*); \}', SHEET)
}
GRADIENT_WORDS = {"repeating", "linear", "radial", "conic", "gradient", "circle", "at", "from", "deg"}


def channels(colour):
    assert len(colour) == 7, f"{colour} is not an opaque colour"
    return list(bytes.fromhex(colour[1:]))


def luminance(rgb):
    linear = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgb)
    return sum(weight * light for weight, light in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_skill_and_every_unit_has_a_set_of_its_own(course):
    sets = DICE_SETS.values()
    assert sorted(dice.skill for dice in sets if dice.skill) == sorted(SKILLS)
    units = [{lesson.id for lesson in unit if not lesson.is_page} for unit in course.units.values()]
    for dice, unit in zip((dice for dice in sets if dice.lessons), filter(None, units), strict=True):
        assert set(dice.lessons) <= unit
    assert set(DRAWN) == set(DICE_SETS)
    assert len({str(dice.name) for dice in sets}) == len({face for _, face in DRAWN.values()}) == len(sets)


@pytest.mark.parametrize("name", DICE_SETS)
def test_pips_stand_out_from_every_colour_of_the_face_and_every_blend(name):
    pip, face = DRAWN[name]
    outside_drawings = re.sub(r'url\(".*?"\)|#\w+', "", face)
    assert set(re.findall("[a-z]+", outside_drawings)) <= GRADIENT_WORDS | {"transparent"}
    assert not re.findall(r"(?:fill|stroke)='(?!#|none)|opacity", face)
    colours = [channels(colour) for colour in re.findall(r"#\w+", face)]
    blends = [[(a + b) / 2 for a, b in zip(*pair, strict=True)] for pair in combinations(colours, 2)]
    assert min(contrast(channels(pip), colour) for colour in colours + blends) >= 4.5
