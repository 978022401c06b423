import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support.serving import Server

ROOT = Path(__file__).parents[1]


def test_a_wheel_serves_every_lesson_outside_the_checkout(tmp_path, course):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    where = "from tutor.paths import bundled; print(bundled('lessons'))"
    assert str(tmp_path) in subprocess.check_output([sys.executable, "-c", where], text=True, **options)

    with Server(tmp_path / "data", **options) as server:
        for rules in ("c2406", "yatzy"):
            server.request("/api/v1/advise", {"rules": rules, "dice": [1] * 5, "rolls_left": 0})
        paths = [
            f"/learn/{lesson.id}" if lesson.is_page else f"/learn/{lesson.id}/{lesson.screens[0].key}"
            for lesson in course.lessons.values()
        ]
        paths += ["/", "/static/style.css", "/static/js/main.js", "/api/v1/openapi.json"]
        assert {server.request(path)[0] for path in paths} == {200}
