"""A rulebook as an SQLite database with FTS5 tables."""

import sqlite3
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from spytui.reference.parsing import HOUSE_MARK, Entry, ParsedBook
from spytui.reference.synonyms import COMMON
from spytui.reference.words import regular_words, terms_of

_SCHEMA = """
CREATE TABLE entries (id, section, title, body, house, covers);
CREATE TABLE vocabulary (words);
CREATE VIRTUAL TABLE texts USING fts5(title, words, asks, body, content='', tokenize=porter);
CREATE VIRTUAL TABLE phrases USING fts5(terms, content='', tokenize=porter);
CREATE VIRTUAL TABLE wordings USING fts5(words, content='', tokenize=porter);
CREATE VIRTUAL TABLE keywords USING fts5(terms, content='', tokenize=porter);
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

    def keyword_scores(self, term: str) -> list[tuple[int, float]]:
        """BM25 for each entry that has the term among its `words`."""
        return self._match("SELECT rowid, -bm25(keywords) FROM keywords(?)", term)

    def pair_scores(self, words: Sequence[str]) -> list[tuple[int, float]]:
        """BM25 for each title or question that shares a pair of neighbouring words."""
        pairs = dict.fromkeys(map(" ".join, pairwise(words)))
        query = "SELECT rowid, -bm25(wordings) FROM wordings(?)"
        return self._match(query, *pairs) if pairs else []

    def _match(self, query: str, *any_of: str) -> list[Any]:
        # Quoted, so that nothing typed is read as FTS5's query language.
        return self._database.execute(
            query, [" OR ".join(f'"{term}"' for term in any_of)]
        ).fetchall()


def build(book: ParsedBook) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.executescript(_SCHEMA)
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
        database.execute("INSERT INTO keywords (rowid, terms) VALUES (?, ?)", (place, terms(words)))
        for number, phrase in enumerate((entry.title, *asks), place * PHRASES_AN_ENTRY):
            searched, whole = terms(phrase), " ".join(regular_words(phrase))
            database.execute("INSERT INTO phrases (rowid, terms) VALUES (?, ?)", (number, searched))
            database.execute("INSERT INTO wordings (rowid, words) VALUES (?, ?)", (number, whole))
    groups = [[terms(group)] for group in (*COMMON, *book.synonyms)]
    database.executemany("INSERT INTO synonyms VALUES (?)", groups)
    database.execute("INSERT INTO vocabulary VALUES (?)", [" ".join(sorted(vocabulary))])
    for table in ("texts", "phrases", "wordings", "keywords", "synonyms"):
        database.execute(f"INSERT INTO {table} ({table}) VALUES ('optimize')")
    database.commit()
    return database
