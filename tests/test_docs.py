import re
from pathlib import Path

import pytest

from tutor.course.source import slug
from tutor.practice.skills import SKILLS
from tutor.rules.rulesets import HOUSE_RULES, RULE_SETS

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
}


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda path: path.name)
def test_links_and_named_files_exist(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (page.parent / target).resolve() if target else page
        assert path.exists(), target
        assert not anchor or anchor in map(slug, re.findall(r"(?m)^#+ (.*)", PAGES[path]))
    for name in re.findall(r"`((?:tutor|tests|templates|static|docs)/[\w/.-]*)`", PAGES[page]):
        assert (ROOT / name).exists(), name


def test_every_public_id_and_benchmark_is_documented():
    assert [
        n for n in (*RULE_SETS, *HOUSE_RULES, *SKILLS) if f"`{n}`" not in PAGES[ROOT / "docs/api.md"]
    ] == []
    runnable = {path.stem for path in (ROOT / "benchmarks").glob("[a-z]*.py")} - {"common", "bare"}
    assert set(re.findall(r"benchmarks\.(\w+)", PAGES[ROOT / "docs/speed.md"])) == runnable
