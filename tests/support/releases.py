"""Compares what a release stored with what is there once it has been opened."""

import sqlite3
from contextlib import closing


def tables_with_lost_rows(release, db, but=()):
    with closing(sqlite3.connect(f"{(release / 'tutor.db').as_uri()}?immutable=1", uri=True)) as original:
        tables = [name for (name,) in original.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]

        def is_whole(table):
            cursor = original.execute(f"SELECT * FROM {table}")
            columns = ", ".join(column[0] for column in cursor.description)
            return set(cursor) <= set(db.rows(f"SELECT {columns} FROM {table}"))

        return [table for table in tables if table not in but and not is_whole(table)]
