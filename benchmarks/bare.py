"""The baselines: bare Flask on the tutor's server, with a page and a route that makes one durable insert."""

import sqlite3
import sys
import threading

from flask import Flask, request

from tutor.server.lanes import Lanes
from tutor.server.serving import listen, make_server, serve, share_the_cores

SETUP = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS log (answer)"

app, local, writing = Flask(__name__), threading.local(), threading.Lock()


@app.get("/")
def page():
    return "<h1>Hello</h1>"


@app.post("/insert")
def insert():
    if not hasattr(local, "db"):
        local.db = sqlite3.connect(sys.argv[2], timeout=30)
        with writing:
            local.db.executescript(SETUP)
    with writing, local.db:
        local.db.execute("INSERT INTO log VALUES (?)", (request.form["answer"],))
    return "saved"


lane = Lanes(app).classroom


async def front(scope, receive, send):
    if scope["type"] == "http":
        body, message = b"", {"more_body": True}
        while message["more_body"]:
            message = await receive()
            body += message["body"]
        for message in await lane.run(scope, body, send):
            await send(message)


if __name__ == "__main__":
    share_the_cores()
    serve(make_server(front), listen("127.0.0.1", int(sys.argv[1])))
