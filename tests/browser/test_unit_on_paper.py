import io
import re

from pypdf import PdfReader

from tests.support.driving import become_teacher


def test_each_day_is_two_sides_of_plan_its_tickets_and_its_sheet(server, page):
    become_teacher(page, server.url, server.welcome_path)
    page.goto(page.url.removesuffix("/pupils") + "/unit/three-weeks/print")
    # Letter is the shorter paper, so a plan runs over there first.
    _cover, *sides = PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
    assert len(sides) == 15 * 4
    for day, plan in enumerate(sides[::4], 1):
        assert re.search(rf"Day{day}:.*Aim:", "".join(plan.extract_text().split())), day
