"""The tour of all pages, in a made-up right-to-left language with longer words."""

import os

import pytest

from tests.support import made_up
from tests.support.serving import Server
from tests.support.tour import class_tour, learner_tour

# What people typed, codes and a lesson's own text are marked as such, by an element or by isolates.
UNTRANSLATED = """() => {
  const found = [];
  const check = (text, part) => {
    let own = text;
    while (/\u2068[^\u2068\u2069]*\u2069/.test(own)) own = own.replace(/\u2068[^\u2068\u2069]*\u2069/g, "");
    if (/[A-Za-z]{2}/.test(own) && !part.closest("bdi, [lang=en], [translate=no], textarea, #news")) found.push(own.trim());
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) check(texts.currentNode.data, texts.currentNode.parentElement);
  for (const name of ["aria-label", "alt", "placeholder", "title"]) {
    for (const part of document.querySelectorAll(`[${name}]`)) check(part.getAttribute(name), part);
  }
  return [...new Set(found)].map((text) => `untranslated: ${text.slice(0, 70)}`);
}"""
UNFITTING = """() => [...document.body.querySelectorAll("button, .button, summary, label, h1, h2, p, th, td, li")]
  .filter((part) => part.checkVisibility() && !part.closest(".unseen, .skip") && part.clientWidth)
  .filter((part) => part.scrollWidth > part.clientWidth + 2 && getComputedStyle(part).textOverflow !== "ellipsis")
  .map((part) => `does not fit: ${part.outerHTML.slice(0, 70)}`)
  .concat(document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [])"""
# The first and last of a row of dice, or of the digits of a sum, on one line.
BACKWARDS = r"""() => {
  const isBackwards = (first, last) => first.width && Math.abs(first.top - last.top) < 9 && first.left > last.left;
  const rows = [...document.querySelectorAll(".dice, .dice-row, .pad")].filter((row) => row.children.length > 1);
  const found = rows.filter((row) => isBackwards(...[0, 1].map((n) => row.children[n].getBoundingClientRect())))
    .map((row) => `backwards: ${row.className}`);
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const { 0: sum, index } of texts.currentNode.data.matchAll(/\d+( [+−×=] \d+)+|\d(-\d)+/g)) {
      const ends = [index, index + sum.length - 1].map((place) => {
        const range = document.createRange();
        range.setStart(texts.currentNode, place);
        range.setEnd(texts.currentNode, place + 1);
        return range.getBoundingClientRect();
      });
      if (isBackwards(...ends)) found.push(`backwards: ${sum}`);
    }
  }
  return found;
}"""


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
    return [fault for check in (UNTRANSLATED, UNFITTING, BACKWARDS) for fault in page.evaluate(check)]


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
