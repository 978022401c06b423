"""Walks every route as each kind of person, and with every kind of bad input."""

import io
import random
import re

import pytest

from tests.support.pads import Pad
from tests.support.people import School, Visitor
from tests.support.units import SAMPLE
from tests.web.test_games import play_out
from tutor.play.table import find_table, set_up
from tutor.rules.rulesets import read_rules
from tutor.store import answers, games, units
from tutor.store.games import Seat
from tutor.web.auth.access import Rule, rule_of

SHORT = read_rules("c2406.upper-only")
EVERYONE = {"visitor", "code holder", "pupil", "classmate", "teacher", "other teacher", "other pupil"}
ALLOWED = {
    Rule.ANYONE: EVERYONE,
    Rule.LEARNER: EVERYONE,
    Rule.CLASS_CODE: {"code holder", "pupil", "classmate", "other pupil"},
    Rule.PUPIL: {"pupil", "classmate", "other pupil"},
    Rule.TEACHER: {"teacher", "other teacher"},
}
OWNERS = {
    "game_id": {"pupil"},
    "room_id": {"pupil"},
    "round_id": {"pupil"},
    "assignment_id": {"pupil"},
    "class_id": {"teacher"},
    "written_id": {"teacher"},
    "own_unit_id": {"teacher"},
    "pupil_id": {"teacher", "code holder", "pupil", "classmate"},
}


@pytest.fixture
def world(app, db, school):
    pupil = school.pupil()
    school.teacher.post(f"{school.path}/assign", what="practice", pupil=pupil.id).post("/teach/lessons")
    school.teacher.post(f"{school.path}/switch", do="close")
    units.add(db, units.WrittenUnit(0, school.class_.teacher_id, SAMPLE, SAMPLE))
    ids = {
        "game_id": play_out(pupil.post("/play", house="upper-only"), db).stored.id,
        "round_id": pupil.post("/rounds", skill="score").path.rsplit("/")[-1],
        "pad_id": Pad(pupil, db, ["Sam Okoro", "Jo"], own_sums=["1"]).id,
        "room_id": pupil.post("/friends", house="upper-only").path.rsplit("/")[-1],
        "pupil_id": pupil.id,
        "own_unit_id": 1,
        **{"class_id": school.class_id, "assignment_id": 1, "written_id": 1, "filename": "style.css"},
        **{
            "lesson_id": "upper-section",
            "key": "one-is-enough",
            "version": "1",
            "token": "used",
            "unit_id": "three-weeks",
            "day_id": "first-roll",
            "card_code": "NOPE",
        },
    }
    at_table = [pupil.id, school.roll[2].id]
    school.teacher.post(f"{school.path}/pairs", pupil=at_table, shown=school.roll[1].id, house="upper-only")
    other = School(app, db, "Mr Li", ["Al Other"])
    people = {
        "visitor": Visitor(app),
        "code holder": school.with_code(),
        "pupil": pupil,
        "classmate": school.pupil(1),
        "teacher": school.teacher,
        "other teacher": other.teacher,
        "other pupil": other.pupil(),
    }
    Pad(people["classmate"], db)  # Someone at another table.
    seats = [Seat(learner_id=one.id) for one in (people["classmate"], school.roll[2])]
    set_up(db, "another", SHORT, seats)
    people["classmate"].post("/friends", house="upper-only")
    return people, ids


def requests(app, ids):
    """Whatever signs people out comes last."""
    last = {"next_year.archive": 1, "joining.leave": 2, "teachers.sign_out": 2}
    for rule in sorted(app.url_map.iter_rules(), key=lambda rule: last.get(rule.endpoint, 0)):
        own = ids | {"game_id": ids["pad_id"]} if rule.endpoint.startswith("scorepad.") else ids
        path = app.url_map.bind("").build(rule.endpoint, {name: own[name] for name in rule.arguments})
        for method in sorted(rule.methods & {"GET", "POST"}):
            yield rule, method, path


def test_every_route_keeps_to_its_stated_rule(app, world):
    people, ids = world
    for rule, method, path in requests(app, ids):
        stated = rule_of(app, rule.endpoint)
        assert stated, f"{rule} states no rule"
        assert stated is Rule.TEACHER or not re.match(r"/teach(?!/(sign-|welcome))", path)
        allowed = ALLOWED[stated].intersection(*(OWNERS.get(name, EVERYONE) for name in rule.arguments))
        for who, person in people.items():
            response = person.client.open(
                path, method=method, data=person.identity if method == "POST" else None
            )
            turned_away = response.status_code in (403, 404) or response.location in (
                "/join",
                "/join/names",
                "/teach/sign-in",
            )
            if stated is not Rule.ANYONE:
                assert turned_away != (who in allowed), f"{method} {path} as {who}: {response.status}"
            knows_names = who in ("pupil", "teacher") or (
                stated is Rule.CLASS_CODE and who in OWNERS["pupil_id"]
            )
            assert knows_names or b"Sam Okoro" not in response.get_data(), f"{path} shows a name to {who}"


@pytest.mark.parametrize("moves", ["", "roll::44412", "roll::44412 fill:fours:0"], ids=["roll", "box", "sum"])
def test_no_route_lets_a_player_act_out_of_turn_or_at_another_table(app, db, school, moves):
    up, waiting, elsewhere = (school.pupil(number) for number in range(3))
    for game_id, pair in (("g", (up, waiting)), ("another", (elsewhere, up))):
        set_up(db, game_id, SHORT, [Seat(learner_id=one.id) for one in pair], own_card=True)
    games.save_moves(db, find_table(db, "g").stored, f"start:61 {moves}".strip())
    before = find_table(db, "g")
    forms = [{"do": button} for button in ("roll", "watch", "skip", "hand", "undo")]
    forms += [{"answer": "fill:fours:0"}, {"sum": 0, "answer": 12}, {"sum": 0, "skip": ""}]
    for rule in (rule for rule in app.url_map.iter_rules() if rule.arguments == {"game_id"}):
        path = rule.rule.replace("<game_id>", "g")
        for form in forms if "POST" in rule.methods else ():
            assert waiting.post(path, form, at=before.moves_made, seat=0).status < 500
            assert elsewhere.post(path, form, at=before.moves_made, seat=0, sure="").status == 404
        assert elsewhere.get(path).status == 404
    assert find_table(db, "g") == before and not list(answers.everything(db, up.id))


def test_a_route_with_no_rule_is_refused(app):
    app.add_url_rule("/forgotten", "forgotten", lambda: "secret")
    assert app.test_client().get("/forgotten").status_code == 403


JUNK = [
    "",
    " ",
    "0",
    "-1",
    "1",
    "2",
    "7",
    "9" * 30,
    "²",
    "٣",
    "\x00",
    "1e9",
    "é😀",
    "<x>'\"",
    "a:b",
    "a b",
    "x" * 3000,
    "../..",
]
SENSIBLE = {
    "do": "save add switch resume coach back mode skip watch write undo first sums cancel "
    "hand begin remove drop swap out seat next tally estimate end show-names pause open unlock invite class "
    "reopen later earlier leave-out put-back meets paper tablets exit-ticket",
    "kind": "quiz daily practice sprint placement game",
    "skill": "score score:9 puzzle par:0 best-box chance:3 groups",
    "theme": "save-chance endgame",
    "day": "first-roll final",
    "date": "2030-01-01 0001-01-01 9999-12-31",
    "repeats": "meetings weekly",
    "what": "placement work practice game lesson answers score:0 groups:1",
    "answer": "fill:ones:0 fill:ones:2 fill:one-pair:0 keep:123 keep:9 24",
    "rules": "c2406 yatzy.triple scandinavian c2406.upper-only",
    "house": "triple upper-only forced-order",
    "box": "ones one-pair chance",
    "seat": "person expert",
    "dice": "12345 66666 1",
    "lesson": "rules of-a-kind own:1 own:99",
    "plan": "groups",
    "way": "own shared pad",
    "by": "random level",
    "coach": "always costly",
    "language": "en xx",
    "return-to": "/play //example.org",
    "due": "2030-01-01 20300101 0000-00-00",
}
OTHER_FIELDS = """name names id other row count level number sum at ms hints hint die side seed left code
player missed game text class pupil picture stage versions before theme profile assignment time-up
seen skip sums
asking compare ones separator turn points alike tapped own-sums activity latecomer shown everyone
step stars called hands collecting needs tablets window
starts until meets series arriving was-language for_class answered shown-in"""


@pytest.mark.parametrize("seed", range(3))
def test_no_request_gives_a_500(app, world, seed):
    (people, ids), rng = world, random.Random(seed)
    if seed:
        ids["game_id"] = (
            people["pupil"].post("/play", {"own-card": ""} if seed == 2 else {}).path.rsplit("/")[-1]
        )
    statuses = set()
    for rule, method, path in requests(app, ids):
        person = people["teacher" if path.startswith("/teach") else "pupil"]
        for _ in range(40):
            fields = {
                name: rng.choice(JUNK[2:7] + JUNK * (rng.random() < 0.3))
                for name in OTHER_FIELDS.split()
                if rng.random() < 0.4
            }
            for name, values in SENSIBLE.items():
                if rng.random() < 0.6:
                    fields[name] = rng.choice(values.split() if rng.random() < 0.85 else JUNK)
            if rule.endpoint == "rosters.preview" and rng.random() < 0.5:
                fields["file"] = (io.BytesIO(rng.randbytes(99)), "x")
            target = re.sub(r"[^/]+$", "9" * 40, path) if rng.random() < 0.05 else path
            sent = {"data": fields | person.identity} if method == "POST" else {"query_string": fields}
            statuses.add(person.client.open(target, method=method, follow_redirects=True, **sent).status_code)
    assert max(statuses) < 500 and {200, 400} <= statuses
