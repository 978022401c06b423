"""Each test file here names its folder in `RELEASE`. Never remake the files in those folders."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tutor.course.catalog import Course
from tutor.language.languages import offer_also
from tutor.store.files import open_database, restore


@pytest.fixture(params=["as the database", "as a backup"])
def db(request, tmp_path):
    copy = Path(shutil.copy(request.module.RELEASE / "tutor.db", tmp_path))
    if request.param == "as a backup":
        restore(tmp_path := tmp_path / "restored", copy)
    with closing(open_database(tmp_path)) as opened:
        yield opened


@pytest.fixture(scope="module")
def course(request):
    offer_also(request.module.RELEASE / "lessons")
    yield Course(request.module.RELEASE / "lessons")
    offer_also(None)
