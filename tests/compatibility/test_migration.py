"""A kill at any point of the migration leaves a release's database as it was, or whole."""

import os
import sqlite3
from contextlib import closing
from functools import partial
from multiprocessing import get_context

from spytui.server import database
from spytui.storage.folders import Folders
from tests.platforms import posix_only


def contents(folder):
    with closing(sqlite3.connect(folder / database.FILE)) as connection:
        return connection.execute("PRAGMA user_version").fetchone(), list(connection.iterdump())


def die_before_statement(folder, number):
    connect, left = sqlite3.connect, iter(range(number))

    def traced(*args, **settings):
        connection = connect(*args, **settings)
        connection.set_trace_callback(lambda _: next(left, None) is None and os._exit(9))
        return connection

    sqlite3.connect = traced
    database.connect(folder).close()
    os._exit(0)


@posix_only
def test_a_kill_before_any_statement_changes_nothing(expected):
    folder = Folders.locate().server
    before = contents(folder)
    for number in range(200):
        process = get_context("fork").Process(target=partial(die_before_statement, folder, number))
        process.start()
        process.join()
        if process.exitcode == 0:
            break
        assert (process.exitcode, contents(folder)) == (9, before)
    version, rows = contents(folder)
    assert version == (len(database._MIGRATIONS),)
    assert version == before[0] or number > 10
    assert sum(r.startswith("INSERT") for r in rows) >= sum(
        r.startswith("INSERT") for r in before[1]
    )
