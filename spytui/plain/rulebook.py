"""The rules, as sentences: nothing wrapped, and no tables."""

from collections.abc import Iterator

from spytui.plain.dialogue import Command, Commands, Dialogue
from spytui.reference.book import Book, Entry
from spytui.reference.layout import as_text, body_rows
from spytui.reference.question import Question, read_question
from spytui.rules.text import listed, quoted
from spytui.spec import Catalog, GameSpec

_UNWRAPPED = 100_000
_RUNNERS_UP = 4


def rules_command(
    dialogue: Dialogue, within: GameSpec | Catalog, edition: int | None = None
) -> Commands:
    def rules(words: str) -> None:
        dialogue.say(*look_up(within, words, edition))

    return {"rules": Command("how to play, or the rule that you ask for", rules, "[WORDS]")}


def look_up(within: GameSpec | Catalog, words: str, edition: int | None = None) -> Iterator[str]:
    """In one game's book, or else in the book or books that the words point to."""
    if isinstance(within, Catalog) and not words:
        yield "Follow rules with a game's name, a question in your own words, or both."
        return
    if isinstance(within, Catalog):
        question = read_question(within, [words])
    else:
        question = Question([Book(within, edition)], words)
    book = question.books[0]
    if not question.text:
        yield from _entry(book, book.summary)
        yield "For more, follow rules with a card, a topic or a question in your own words."
    elif hits := question.hits():
        yield from _entry(hits[0].book, hits[0].entry)
        if caveat := question.caveat:
            yield caveat
        if others := [hit.entry.title for hit in hits[1:] if hit.book is hits[0].book]:
            yield f"See also: {'; '.join(others[:_RUNNERS_UP])}."
    else:
        yield f"No rule matches {quoted(question.text)}."
        if len(question.books) == 1:
            yield f"Try {listed((each[0].id for each in book.sections().values()), 'or')}."


def _entry(book: Book, entry: Entry) -> Iterator[str]:
    yield f"{book.title}: {entry.title} {entry.house_note}".strip() + "."
    for block in filter(None, entry.body.split("\n\n")):
        yield from _table(block) if block.startswith("|") else _paragraphs(block)


def _paragraphs(markdown: str) -> Iterator[str]:
    """Items lose their marks, or a numbered one would pass for a choice."""
    for line in as_text(body_rows(markdown, _UNWRAPPED), styled=False).splitlines():
        mark, _, item = line.partition(" ")
        if mark.endswith(".") and mark[:-1].isdigit():
            yield f"Step {mark[:-1]}: {item}"
        elif line:
            yield item if mark == "-" else " ".join(line.split())


def _table(markdown: str) -> Iterator[str]:
    """A sentence a row, with each cell after its heading."""
    headings, _, *rows = (line.strip("|").split("|") for line in markdown.splitlines())
    for row in rows:
        cells = (
            f"{heading.strip()}: {cell.strip().rstrip('.')}".removeprefix(": ")
            for heading, cell in zip(headings, row, strict=True)
            if cell.strip()
        )
        yield from _paragraphs(f"{'; '.join(cells)}.")
