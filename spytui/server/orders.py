"""How the host's commands reach a running server: through its database, which only they can open.

A socket would need a second way on Windows, and rules of its own about who may use it.
"""

import json
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from time import sleep, time
from typing import Any

from spytui.rules.errors import BadInput
from spytui.server.database import Database, writing

LOCK = "server.lock"
_PATIENCE_SECONDS = 15
_LAST_MOMENT = 5
"""An order is taken no later than this before its sender gives up, so none is obeyed unseen."""
_POLL_SECONDS = 0.05


def send(database: sqlite3.Connection, words: Sequence[object]) -> Any:
    """Blocks until the server has answered. Raises `BadInput`."""
    deadline = time() + _PATIENCE_SECONDS
    with writing(database):
        database.execute("DELETE FROM orders WHERE due < ?", (time() - _PATIENCE_SECONDS,))
        row = (json.dumps(words), deadline - _LAST_MOMENT)
        key = (database.execute("INSERT INTO orders VALUES (NULL, ?, ?, NULL)", row).lastrowid,)
    try:
        while time() < deadline:
            query = "SELECT answer FROM orders WHERE id = ? AND answer != ''"
            for (answer,) in database.execute(query, key).fetchall():
                result, refusal = json.loads(answer)
                if refusal:
                    raise BadInput(refusal)
                return result
            sleep(_POLL_SECONDS)
        raise BadInput("the server does not answer; restart it if it is from an older spytui")
    finally:
        with writing(database):
            database.execute("DELETE FROM orders WHERE id = ?", key)


async def answer_all(database: Database, obey: Callable[[Sequence[Any]], Awaitable[Any]]) -> None:
    query = "SELECT id, words FROM orders WHERE due > ? AND answer IS NULL ORDER BY id"
    for number, words in database.execute(query, (time(),)).fetchall():
        with writing(database):  # first, so that nothing is obeyed twice
            database.execute("UPDATE orders SET answer = '' WHERE id = ?", (number,))
        try:
            answer = await obey(json.loads(words)), ""
        except BadInput as refusal:
            answer = None, str(refusal)
        await database.unlocked()
        with writing(database):
            change = "UPDATE orders SET answer = ? WHERE id = ?"
            database.execute(change, (json.dumps(answer), number))
