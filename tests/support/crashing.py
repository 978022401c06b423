"""Kills a loaded server at random moments, and checks what it had acknowledged."""

import http.client
import re
import threading
import time
from collections import Counter

from tests.support import peeking
from tests.support.wire import Wire
from tutor.play.table import find_table

CLIENTS = 6


class Client:
    """Answers and plays by turns. What gets no reply is sent again, as a page does."""

    def __init__(self, port):
        self.quiz, self.game = Wire(port).send("/practise"), Wire(port).send("/play")
        self.learner, self.identity = (
            self.quiz.form["who"],
            {"quiz": self.quiz.identity, "game": self.game.identity},
        )
        self.acknowledged, self.moves, self.started = [], {}, 0
        self.stop, self.failure = False, None

    def insist(self, wire, path, fields=None):
        while True:
            try:
                return wire.send(path, fields)
            except (OSError, http.client.HTTPException):
                time.sleep(0.05)

    def fresh(self, kind, **fields):
        self.started += 1
        return {**self.identity[kind], "token": self.started, **fields}

    def answer(self):
        if "number" not in self.quiz.form:
            self.insist(self.quiz, "/rounds", self.fresh("quiz", skill="groups"))
        form = self.quiz.form
        assert "feedback" in self.insist(self.quiz, self.quiz.path, form | {"answer": "12"}).html
        self.acknowledged.append(f"{self.quiz.path.rsplit('/')[-1]}.{form['number']}")
        self.insist(self.quiz, self.quiz.path)

    def move(self):
        if "at" not in self.game.form:
            self.insist(self.game, "/play", self.fresh("game"))
        form, offer = (
            self.game.form,
            re.search(r'name="answer" value="([^"]+)"[^>]*data-write="Write \d', self.game.html),
        )
        self.insist(self.game, self.game.path, form | ({"answer": offer[1]} if offer else {}))
        self.moves[self.game.path.rsplit("/")[-1]] = int(form["at"]) + 1

    def run(self):
        try:
            while not self.stop:
                self.answer()
                self.move()
        except AssertionError as failure:
            self.failure = failure


def crash_repeatedly(server, kills, rng):
    clients = [Client(server.port) for _ in range(CLIENTS)]
    threads = [threading.Thread(target=client.run, daemon=True) for client in clients]
    for thread in threads:
        thread.start()
    for _ in range(kills):
        time.sleep(rng.uniform(0.3, 1.2))
        server.stop(kill=True)
        server.start()
    for client, thread in zip(clients, threads, strict=True):
        client.stop = True
        thread.join()
    assert [client.failure for client in clients if client.failure] == []

    with peeking.database(server) as db:
        assert db.rows("PRAGMA integrity_check") == [("ok",)] and db.rows("PRAGMA foreign_key_check") == []
        answers = Counter(db.rows("SELECT learner_id, token FROM answers"))
        assert answers == Counter(
            (client.learner, token) for client in clients for token in client.acknowledged
        )
        assert (
            db.value("SELECT sum(answers) FROM weeks")
            == db.value("SELECT sum(answered) FROM rounds")
            == len(answers)
        )
        tables = [find_table(db, game_id) for (game_id,) in db.rows("SELECT id FROM games")]
    moves = {game: count for client in clients for game, count in client.moves.items()}
    assert {table.stored.id: len(table.history) for table in tables} == moves
    for client in clients:
        for game in client.moves:
            client.insist(client.game, f"/play/{game}")
    return {"answers": len(answers), "games": len(tables), "moves": sum(moves.values())}
