"""The tour of all pages, in a made-up right-to-left language with longer words."""

import os
from pathlib import Path

import pytest

from tests.support import made_up
from tests.support.serving import Server
from tests.support.tour import class_tour, learner_tour

CHECKS = Path(__file__).with_name("language_checks.js").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    return made_up.write_catalogue(tmp_path_factory.mktemp("catalogues")).parent


@pytest.fixture
def server(tmp_path, catalogues):
    with Server(tmp_path, env=os.environ | {"YAHTZEE_TUTOR_CATALOGUES": str(catalogues)}) as running:
        yield running
        assert "Traceback" not in running.errors


@pytest.fixture
def phone(new_page):
    return lambda: new_page(360, locale=made_up.CODE, reduced_motion="reduce", has_touch=True)


def faults_on(page):
    assert page.evaluate("[document.documentElement.lang, document.dir]") == [made_up.CODE, "rtl"]
    return page.evaluate(f"() => {{ {CHECKS} return [...untranslated(), ...unfitting(), ...backwards()] }}")


def test_every_learners_page(server, phone):
    page = phone()
    assert [(name, fault) for name in learner_tour(server, page) for fault in faults_on(page)] == []


def test_every_classroom_page(server, phone):
    tour = class_tour(server, phone(), phone())
    assert [(name, fault) for page, name in tour for fault in faults_on(page)] == []


def test_the_checks_can_fail_and_no_language_is_cached(server, phone, page):
    visitor = phone()
    for reader in (page, visitor, page):
        reader.goto(f"{server.url}/print/worksheet?skill=score:1&seed=1")
        assert ("What do these dice score" in reader.inner_text("main")) == (reader is page)
    visitor.evaluate(
        f"document.querySelector('main').innerHTML = '<p>Hello</p><p>9 − 2 = 7</p><h1>{'א' * 99}'"
    )
    visitor.evaluate("document.querySelector('h1').style.whiteSpace = 'nowrap'")
    assert {fault.split(":")[0] for fault in faults_on(visitor)} >= {
        "untranslated",
        "does not fit",
        "backwards",
    }
