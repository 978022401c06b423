"""The baselines: bare Flask on the tutor's server, with a page and a route that makes one durable insert."""

import sqlite3
import sys
import threading

from a2wsgi import WSGIMiddleware
from flask import Flask, request

from tutor.server.serving import listen, make_server, serve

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


if __name__ == "__main__":
    serve(make_server(WSGIMiddleware(app, 2)), listen("127.0.0.1", int(sys.argv[1])))
