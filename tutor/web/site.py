"""What one running app holds."""

from dataclasses import dataclass, field
from typing import cast

from flask import current_app

from tutor.course.catalog import Course
from tutor.store.database import Database
from tutor.web.threads import Threads


@dataclass
class Site:
    db: Database
    course: Course
    shared_urls: list[str] = field(default_factory=list)
    """Where other devices reach this server."""
    behind_proxy: bool = False
    threads: Threads = field(default_factory=Threads)


def site() -> Site:
    return cast(Site, current_app.extensions["tutor"])


def db() -> Database:
    return site().db
