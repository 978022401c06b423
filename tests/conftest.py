import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.people import School, Visitor
from tests.support.serving import Server
from tutor.course.catalog import Course
from tutor.store.files import open_database
from tutor.web.app import create_app
from tutor.web.site import Site

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# As in a real server. NumPy's helper threads would spin on the other worker's core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """New for each run, and shared by its workers, so that a table is solved once.

    Where Python may not keep bytecode beside the source, the tests' servers and commands keep theirs here.
    """
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    os.environ["YAHTZEE_TUTOR_CACHE"] = str(shared / "cache")
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(shared / "bytecode")


@pytest.fixture(scope="session")
def course():
    return Course()


@pytest.fixture
def db(tmp_path):
    database = open_database(tmp_path / "data")
    yield database
    database.close()


@pytest.fixture
def app(db, course):
    made = create_app(Site(db, course))
    made.testing = True
    return made


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def school(app, db):
    return School(app, db)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "served") as running:
        yield running
        assert "Traceback" not in running.errors
