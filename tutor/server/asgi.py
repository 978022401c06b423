"""The entry point for a school's own ASGI host. docs/running.md gives its settings."""

import os
from pathlib import Path

from tutor.course.catalog import Course
from tutor.language.languages import offer_also
from tutor.paths import default_data_folder
from tutor.server.front import Front
from tutor.server.serving import share_the_cores
from tutor.store.files import open_existing
from tutor.web.app import create_app
from tutor.web.site import Site

share_the_cores()
_data = Path(os.environ.get("YAHTZEE_TUTOR_DATA") or default_data_folder())
_lessons = Path(_named) if (_named := os.environ.get("YAHTZEE_TUTOR_LESSONS")) else None
offer_also(_lessons)

_site = Site(open_existing(_data), Course(_lessons), behind_proxy=True)

flask_app = create_app(_site)
app = Front(flask_app)
