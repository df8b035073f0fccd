"""What is said, at a table or to the whole club."""

import sqlite3
from collections import deque
from typing import NamedTuple, Protocol

from spytui.rules.errors import BadInput
from spytui.rules.text import harmless
from spytui.server.database import writing

CHAT_KEPT = 200


class ChatMessage(NamedTuple):
    user_id: str | None
    """`None` for the server's own announcements."""
    name: str
    text: str
    after_events: int = 0
    """Where it falls in the game's log."""


class Room(Protocol):
    """One person's part in a chat."""

    @property
    def chat_length(self) -> int: ...

    def visible_chat(self) -> list[ChatMessage]: ...

    async def say(self, text: str) -> None: ...


def checked_line(text: str, longest: int, what: str = "a chat line") -> str:
    if len(line := harmless(text).strip()) > longest:
        raise BadInput(f"{what} has at most {longest} characters")
    return line


def read_chat(database: sqlite3.Connection, code: str) -> deque[ChatMessage]:
    query = "SELECT player, name, text, after_events FROM chat WHERE code = ? ORDER BY id"
    return deque((ChatMessage(*row) for row in database.execute(query, (code,))), CHAT_KEPT)


def store_message(database: sqlite3.Connection, code: str, message: ChatMessage) -> None:
    with writing(database):
        database.execute("INSERT INTO chat VALUES (NULL, ?, ?, ?, ?, ?)", (code, *message))
        database.execute(
            "DELETE FROM chat WHERE code = ?1 AND id NOT IN"
            " (SELECT id FROM chat WHERE code = ?1 ORDER BY id DESC LIMIT ?2)",
            (code, CHAT_KEPT),
        )
