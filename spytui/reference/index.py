"""A rulebook as an SQLite database with FTS5 tables, and its copy in the user's cache folder."""

import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from spytui.reference.parsing import HOUSE_MARK, Entry, ParsedBook
from spytui.reference.synonyms import COMMON
from spytui.reference.words import terms_of

_SCHEMA = """
CREATE TABLE entries (id, section, title, body, house, covers);
CREATE TABLE vocabulary (words);
CREATE VIRTUAL TABLE texts USING fts5(title, words, asks, body, content='', tokenize=porter);
CREATE VIRTUAL TABLE phrases USING fts5(terms, content='', tokenize=porter);
CREATE VIRTUAL TABLE synonyms USING fts5(terms, tokenize=porter);
"""
PHRASES_AN_ENTRY = 100
"""A phrase's row is its entry's place times this, plus 0 for the title or 1 on for its `asks`."""
_COLUMN_WEIGHTS = "4, 2, 0.7, 0.5"


class Index:
    """Entries go by their place in the book. A term is one word of `terms_of`."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def entries(self) -> list[Entry]:
        rows = self._database.execute("SELECT * FROM entries ORDER BY rowid")
        return [
            Entry(topic, section, title, body, bool(house), covers.split())
            for topic, section, title, body, house, covers in rows
        ]

    def vocabulary(self) -> list[str]:
        """Every term, as it was written."""
        words: str = self._database.execute("SELECT words FROM vocabulary").fetchone()[0]
        return words.split()

    def has(self, term: str) -> bool:
        return bool(self._match("SELECT 1 FROM texts(?) LIMIT 1", term))

    def has_in_a_title(self, term: str) -> bool:
        return bool(self._match("SELECT 1 FROM texts WHERE title MATCH ? LIMIT 1", term))

    def synonyms(self, term: str) -> set[str]:
        groups = self._match("SELECT terms FROM synonyms(?)", term)
        return {other for (group,) in groups for other in group.split()}

    def entry_scores(self, term: str) -> list[tuple[int, float]]:
        """BM25 for each entry that has the term."""
        return self._match(f"SELECT rowid, -bm25(texts, {_COLUMN_WEIGHTS}) FROM texts(?)", term)

    def phrase_scores(self, term: str) -> list[tuple[int, float]]:
        """BM25 for each title or question that has the term."""
        return self._match("SELECT rowid, -bm25(phrases) FROM phrases(?)", term)

    def _match(self, query: str, term: str) -> list[Any]:
        # Quoted, so that nothing typed is read as FTS5's query language.
        return self._database.execute(query, [f'"{term}"']).fetchall()


def cached_index(file: Path, sources: Iterable[Path], read: Callable[[], ParsedBook]) -> Index:
    """Built afresh if the copy is missing or damaged, or a file in a source folder has changed."""
    stamp = _stamp(sources)
    with suppress(sqlite3.Error):
        if database := _load(file, stamp):
            return Index(database)
    database = _build(read(), stamp)
    with suppress(OSError, sqlite3.Error):  # with nowhere to write, each run builds its own
        _store(database, file)
    return Index(database)


def _stamp(folders: Iterable[Path]) -> int:
    files = sorted(
        (file.path, file.stat().st_mtime_ns, file.stat().st_size)
        for folder in folders
        for file in os.scandir(folder)
        if file.name.endswith((".py", ".md"))
    )
    return crc32(ascii(files).encode()) >> 1


def _in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", check_same_thread=False)


def _load(file: Path, stamp: int) -> sqlite3.Connection | None:
    """The file is only ever replaced whole, so reading it takes no lock."""
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1&mode=ro", uri=True)) as stored:
        if stored.execute("PRAGMA user_version").fetchone() != (stamp,):
            return None
        database = _in_memory()
        stored.backup(database)
    return database if database.execute("PRAGMA quick_check").fetchone() == ("ok",) else None


def _store(database: sqlite3.Connection, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}.tmp")
    try:
        with closing(sqlite3.connect(draft)) as stored:
            database.backup(stored)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _build(book: ParsedBook, stamp: int) -> sqlite3.Connection:
    database = _in_memory()
    database.executescript(f"{_SCHEMA} PRAGMA user_version = {stamp};")
    vocabulary: set[str] = set()

    def terms(text: str) -> str:
        found = terms_of(text)
        vocabulary.update(found)
        return " ".join(found)

    for place, (entry, words, asks) in enumerate(book.entries):
        row = (*entry[:-1], " ".join(entry.covers))
        database.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", row)
        body = entry.body.replace(HOUSE_MARK, "house")
        database.execute(
            "INSERT INTO texts (rowid, title, words, asks, body) VALUES (?, ?, ?, ?, ?)",
            (place, *map(terms, (entry.title, f"{entry.id} {words}", " ".join(asks), body))),
        )
        database.executemany(
            "INSERT INTO phrases (rowid, terms) VALUES (?, ?)",
            enumerate(map(terms, (entry.title, *asks)), place * PHRASES_AN_ENTRY),
        )
    groups = [[terms(group)] for group in (*COMMON, *book.synonyms)]
    database.executemany("INSERT INTO synonyms VALUES (?)", groups)
    database.execute("INSERT INTO vocabulary VALUES (?)", [" ".join(sorted(vocabulary))])
    database.commit()
    return database
