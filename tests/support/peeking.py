"""Looks into a running server's database, to learn what a page is asking."""

from contextlib import closing

from tutor.play.table import find_table
from tutor.practice.rounds import recipe_at
from tutor.store.database import Database
from tutor.store.rounds import Round


def database(server):
    return closing(Database(server.data / "tutor.db"))


def value(server, sql):
    with database(server) as db:
        return db.value(sql)


def question_up(server, page):
    with database(server) as db:
        round_ = db.one(Round, "SELECT * FROM rounds WHERE id = ?", page.url.rsplit("/")[-1])
    return recipe_at(round_, round_.answered).question


def table(server, page):
    with database(server) as db:
        return find_table(db, page.url.rsplit("/")[-1])
