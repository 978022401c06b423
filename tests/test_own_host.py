"""The entry point for a school's own host, run as the manual says, twice on one data folder."""

import contextlib
import os
import subprocess
import sys
import time

from tests.support.driving import PASSWORD
from tests.support.people import small_class
from tests.support.serving import free_port, request
from tests.support.wire import Wire, listen


@contextlib.contextmanager
def worker(data):
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "uvicorn",
        "tutor.server.asgi:app",
        "--port",
        str(port),
        "--no-access-log",
    ]
    environment = os.environ | {"YAHTZEE_TUTOR_DATA": str(data)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with contextlib.suppress(OSError):
                    request(port, "/healthz")
                    break
                time.sleep(0.1)
            yield port
        finally:
            process.kill()


def test_a_tablet_on_one_worker_hears_what_the_teacher_does_on_another(db):
    class_id, (sam, _) = small_class(db)
    with worker(db.path.parent) as one, worker(db.path.parent) as other:
        news = listen(one, Wire(other).send(f"/card/{sam.code}").cookie)
        assert not next(news)["paused"]
        teacher = Wire(other).send("/teach/sign-in")
        teacher.send(teacher.path, teacher.identity | {"name": "Ms Marlow", "password": PASSWORD})
        teacher.send(f"/teach/class/{class_id}/switch", teacher.identity | {"do": "pause"})
        assert next(news)["paused"]
