import json

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.paths import bundled
from tutor.rules.boxes import Box
from tutor.rules.rulesets import RULE_SETS

DOCUMENT = json.loads((bundled("static") / "openapi.json").read_text(encoding="utf-8"))
DICE = {"dice": [6, 6, 6, 4, 2]}
FULL_CARD = dict.fromkeys(RULE_SETS["c2406"].boxes, 0)


def validate(value, described):
    if "$ref" in described:
        described = DOCUMENT["components"]["responses"][described["$ref"].rsplit("/")[-1]]
    jsonschema.validate(
        value, {**described["content"]["application/json"]["schema"], "components": DOCUMENT["components"]}
    )


@pytest.fixture
def call(app):
    """Holds every reply to the OpenAPI document."""
    client = app.test_client(use_cookies=False)

    def post(route, body):
        response = client.post(f"/api/v1/{route}", data=body if isinstance(body, bytes) else json.dumps(body))
        validate(
            response.json,
            DOCUMENT["paths"][f"/api/v1/{route}"]["post"]["responses"][str(response.status_code)],
        )
        assert "Set-Cookie" not in response.headers
        return response.json

    return post


def test_score(call):
    body = {"rules": "c2406", "dice": [4] * 5, "card": {"yahtzee": 50, "fours": 12}}
    assert call("score", body) == {"boxes": {"three-of-a-kind": 20, "four-of-a-kind": 20}, "bonus": 100}


@pytest.mark.parametrize(
    ("answer", "verdict", "mistake"),
    [
        ("18", "wrong", "matching-only"),
        ("20", "wrong", None),
        (24, "right", None),
        ("3x4", "unreadable", None),
    ],
)
def test_check(call, answer, verdict, mistake):
    reply = call("check", {**DICE, "box": "three-of-a-kind", "answer": answer})
    assert (reply["verdict"], reply["points"], reply["mistake"]) == (verdict, 24, mistake)


def test_advise(call):
    choices = call("advise", {"dice": [5, 2, 3, 4, 5], "card": {}, "rolls_left": 1})["choices"]
    assert (choices[0]["keep"], choices[0]["aim"]) == ([2, 3, 4, 5], "large-straight")
    small = next(choice for choice in choices if choice.get("box") == "small-straight")
    assert [choices[0]["expected"], small["expected"]] == pytest.approx([251.24, 246.14], abs=0.01)
    assert len(choices) == 13 + 23
    assert choices == sorted(choices, key=lambda choice: -choice["expected"])


def test_advice_includes_this_turns_extra_bonus(call):
    card = {box: points for box, points in FULL_CARD.items() if box != "fours"} | {"yahtzee": 50}
    choices = call("advise", {"dice": [4] * 5, "card": card, "rolls_left": 0})["choices"]
    assert choices == [{"box": "fours", "points": 20, "expected": pytest.approx(170)}]


@pytest.mark.parametrize("route", ["score", "check", "advise"])
@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"dice": [1] * 6}, "five dice, not 6"),
        ({"dice": [1, 2, 3, 4, 7]}, "not “7”"),
        ({"dice": [1, 2, 3, 4, True]}, "not “True”"),
        ({"dice": None}, "“dice” is missing"),
        ({"card": {"sevens": 7}}, "no box called"),
        ({"card": {"fours": 11}}, "cannot hold “11”"),
        ({"card": FULL_CARD}, "card is full"),
        ({"card": []}, "must be an object"),
        ({"rules": "poker"}, "no rule set"),
    ],
)
def test_requests_that_cannot_be_right(call, route, change, words):
    assert words in call(route, {**DICE, "box": "chance", "answer": "1", "rolls_left": 1, **change})["error"]


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b"[" * 60_000, b'{"dice": [%s]}' % (b"9" * 9000), b" " * 70_000], ids=len
)
def test_bodies_that_are_not_requests(call, body):
    assert call("score", body)["error"]


def test_a_filled_box_and_too_many_rolls(call):
    assert (
        "already filled"
        in call("check", {**DICE, "card": {"ones": 3}, "box": "ones", "answer": "0"})["error"]
    )
    assert "0 to 2 rolls" in call("advise", {**DICE, "rolls_left": 3})["error"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)
BOXES = st.sampled_from([box.value for box in Box])
VALID = {
    "rules": st.sampled_from(list(RULE_SETS)),
    "dice": st.lists(st.integers(1, 6), min_size=5, max_size=5),
    "card": st.dictionaries(BOXES, st.sampled_from([0, 0, 0, 12, 25, 50]), max_size=4),
    "box": BOXES,
    "answer": st.text() | st.integers(0, 50).map(str),
    "rolls_left": st.integers(0, 2),
}


@pytest.mark.parametrize("route", ["score", "check", "advise"])
@given(
    body=st.fixed_dictionaries(VALID), spoiled=st.dictionaries(st.sampled_from(list(VALID)), JSON, max_size=1)
)
def test_any_body_gets_a_documented_reply(call, route, body, spoiled):
    assert call(route, body | spoiled)


def test_the_document_lists_every_json_route_and_its_examples_work(app, call):
    routes = {rule.rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("api.")}
    assert routes == set(DOCUMENT["paths"])
    assert app.test_client().get("/api/v1/openapi.json").json == DOCUMENT
    validate(app.test_client().get("/healthz").json, DOCUMENT["paths"]["/healthz"]["get"]["responses"]["200"])
    for route in ("score", "check", "advise"):
        described = DOCUMENT["paths"][f"/api/v1/{route}"]["post"]["requestBody"]
        validate(example := described["content"]["application/json"]["example"], described)
        assert "error" not in call(route, example)


def test_explain_adds_the_coachs_words_and_changes_nothing_else(call):
    body = {"dice": [2, 3, 4, 5, 5], "rolls_left": 1}
    plain, (best, *others) = (call("advise", body | more)["choices"] for more in ({}, {"explain": True}))
    assert best.pop("says").startswith("Keep 2-3-4-5 and go for Large Straight.")
    assert all(other.pop("says").startswith("That gives up") for other in others)
    assert [best, *others] == plain
    assert "true or false" in call("advise", body | {"explain": "yes"})["error"]


def test_a_keep_for_an_extra_yahtzee_gives_its_chance(call):
    card = {box: 0 for box in FULL_CARD if box != "ones"} | {"yahtzee": 50}
    best = call("advise", {"dice": [3, 3, 3, 3, 5], "card": card, "rolls_left": 1})["choices"][0]
    assert (best["keep"], best["aim"], best["extra_yahtzee"]) == ([3] * 4, "ones", 0.1667)
