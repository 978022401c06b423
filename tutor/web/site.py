"""What one running app holds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from flask import current_app

from tutor.course.catalog import Course
from tutor.store import settings
from tutor.store.database import Database
from tutor.web.addresses import Address

CHOSEN_ADDRESS = "address"
SIGN_IN = "sign-in"
"""The cookie's key for a teacher's token. It stays when the sign-in ends, to mark a teacher's browser."""


@dataclass
class Site:
    db: Database
    course: Course
    addresses: Callable[[], list[Address]] = list
    """Where other devices reach this server now. A laptop changes networks while it runs."""
    behind_proxy: bool = False

    def offered_addresses(self) -> list[Address]:
        """The one that a teacher chose comes first, for as long as the computer has it."""
        chosen = settings.get(self.db, CHOSEN_ADDRESS)
        return sorted(self.addresses(), key=lambda address: address.url != chosen)


def site() -> Site:
    return cast(Site, current_app.extensions["tutor"])


def db() -> Database:
    return site().db
