"""Reading a `rulebook.md` into entries. docs/rulebooks.md has the format."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from spytui.reference.words import words_of

HOUSE_MARK = "(H)"
_FIELDS = ("id", "covers", "house", "words", "asks", "synonyms")


class Entry(NamedTuple):
    id: str
    section: str
    title: str
    body: str
    """In the Markdown that `layout` knows, with house rules marked `HOUSE_MARK`."""
    house: bool
    """All of it is a house rule."""
    covers: list[str]
    """The cards, options and steps that it is the entry for, beside its id."""

    @property
    def house_note(self) -> str:
        if self.house:
            return "(house rule)"
        return "(includes a house rule)" if HOUSE_MARK in self.body else ""

    @property
    def markdown(self) -> str:
        """The title and the text for any Markdown renderer, with house rules spelt out."""
        title = f"{self.title} {HOUSE_MARK}" if self.house else self.title
        return f"## {title}\n\n{self.body}\n".replace(HOUSE_MARK, "*(house\xa0rule)*")


class ParsedEntry(NamedTuple):
    entry: Entry
    words: str
    asks: list[str]


class ParsedBook(NamedTuple):
    entries: list[ParsedEntry]
    synonyms: list[str]


def table(*rows: Sequence[object]) -> str:
    """A Markdown table, for a game's `facts`. The first row is its heading."""
    lines = [f"| {' | '.join(map(str, row))} |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def parse(template: str, facts: Mapping[str, object]) -> ParsedBook:
    """The template is Mustache, filled in from the facts."""
    from pystache import Renderer  # only when an index is built, for a look-up's budget

    text = Renderer(escape=str, missing_tags="strict").render(template, dict(facts))
    preamble, *parts = re.split(r"^(?=###? )", text, flags=re.MULTILINE)
    entries = list(_entries(parts))
    topics = Counter(topic for entry, *_ in entries for topic in {entry.id, *entry.covers})
    if twice := [topic for topic, count in topics.items() if count > 1]:
        raise ValueError(f"more than one entry for {twice}")
    return ParsedBook(entries, _fields(preamble)[0].get("synonyms", "").split(";"))


def _entries(parts: Iterable[str]) -> Iterator[ParsedEntry]:
    section = ""
    for part in parts:
        heading, _, rest = part.partition("\n")
        marks, _, title = heading.partition(" ")
        if marks == "##":
            section = title
            continue
        fields, body = _fields(rest)
        entry = Entry(
            id=fields.get("id") or "-".join(words_of(title)),
            section=section,
            title=title,
            body=body,
            house=fields.get("house") == "yes",
            covers=fields.get("covers", "").replace(",", " ").split(),
        )
        asks = [ask for ask in fields.get("asks", "").split("?") if ask.strip()]
        yield ParsedEntry(entry, fields.get("words", ""), asks)


def _fields(text: str) -> tuple[dict[str, str], str]:
    """The `name: value` lines of the comment that opens a part, and the text after it."""
    comment = re.search(r"<!--(.*?)-->", text, re.DOTALL)
    if not comment:
        return {}, text.strip()
    _, *pieces = re.split(rf"^\s*({'|'.join(_FIELDS)}):", comment[1], flags=re.MULTILINE)
    values = (" ".join(value.split()) for value in pieces[1::2])
    return dict(zip(pieces[::2], values, strict=True)), text[comment.end() :].strip()
