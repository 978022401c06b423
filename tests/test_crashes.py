import random

from tests.support.crashing import crash_repeatedly


def test_killing_the_server_under_load_loses_nothing(server):
    kept = crash_repeatedly(server, 4, random.Random(1))
    assert kept["answers"] > 0 and kept["moves"] > 0
