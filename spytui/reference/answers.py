"""What `spytui rules` says, here or over SSH."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spytui.reference.book import Book, Entry
from spytui.reference.layout import BOLD, DIM, HOUSE, PLAIN, TITLE, Row, Span, body_rows, wrapped
from spytui.reference.question import Question, read_question
from spytui.reference.search import Hit
from spytui.rules.text import quoted
from spytui.spec import Catalog

_RUNNERS_UP = 4
_MOST_IN_FULL = 3


class Answer(NamedTuple):
    rows: list[Row]
    found: bool = True


def answer(catalog: Catalog, words: Sequence[str], whole_book: bool, width: int) -> Answer:
    """Raises `BadInput` for a game that is not there."""
    if not words and not whole_book:
        return Answer(list(_games(catalog, width)))
    question = read_question(catalog, words, whole_book)
    if whole_book:
        return Answer([row for book in question.books for row in _whole(book, width)][:-1])
    if not question.text:
        book = question.books[0]
        return Answer([*entry_rows(book, book.summary, width), [], *_topics(book, width)])
    hits = question.hits()
    if not hits:
        return Answer(list(_nothing(question, width)), found=False)
    return Answer(list(_results(question, hits, width)))


def entry_rows(book: Book, entry: Entry, width: int) -> Iterator[Row]:
    house = [(f" {entry.house_note}", HOUSE)] if entry.house else []
    yield from wrapped([(entry.title, TITLE), *house, (f" · {book.spec.title}", DIM)], width)
    yield from body_rows(entry.body, width)


def _games(catalog: Catalog, width: int) -> Iterator[Row]:
    longest = max(len(game.id) for game in catalog) + 2
    for game in catalog:
        about = [(game.title, BOLD), (f", {game.seat_range} seats", PLAIN)]
        yield from wrapped(about, width, game.id.ljust(longest) if width > 50 else "")
    yield []
    for usage, meaning in (
        ("GAME", "the summary and the topics"),
        ("GAME WORDS...", "one rule, asked for in your own words"),
        ("WORDS...", "the same, across all the games"),
        ("GAME --all", "the whole book"),
    ):
        yield from wrapped([(f"spytui rules {usage}", BOLD), (f": {meaning}", DIM)], width)


def _whole(book: Book, width: int) -> Iterator[Row]:
    for section, entries in book.sections().items():
        yield from ([(section.upper(), BOLD)], [])
        for entry in entries:
            yield from (*entry_rows(book, entry, width), [])


def _topics(book: Book, width: int) -> Iterator[Row]:
    yield from wrapped([("Topics", TITLE), (f" · spytui rules {book.spec.id} TOPIC", DIM)], width)
    for section, entries in list(book.sections().items())[1:]:
        ids = ", ".join(entry.id for entry in entries)
        yield from wrapped([(f"{section}: ", BOLD), (ids, PLAIN)], width, "  ")


def _nothing(question: Question, width: int) -> Iterator[Row]:
    yield from wrapped([(f"No rule matches {quoted(question.text)}.", BOLD)], width)
    if len(question.books) == 1:
        yield from _topics(question.books[0], width)
        return
    yield [("Try one of these topics:", PLAIN)]
    for book in question.books:
        ids = ", ".join(entries[0].id for entries in list(book.sections().values())[1:-1])
        yield from wrapped([(f"{book.spec.id}: ", BOLD), (ids, PLAIN)], width, "  ")


def _results(question: Question, hits: Sequence[Hit], width: int) -> Iterator[Row]:
    """The best entry in full; and each other game's too, if it has an entry of that very name."""
    best: dict[str, Hit] = {}
    for hit in hits:
        best.setdefault(hit.book.spec.id, hit)
    first, *others = best.values()
    namesakes = [hit for hit in others if hit.named and hit.score > 0.6 * first.score]
    in_full = [first, *namesakes][:_MOST_IN_FULL]
    for number, hit in enumerate(in_full):
        yield from [[]] * bool(number)
        yield from entry_rows(hit.book, hit.entry, width)
    if caveat := question.caveat:
        yield from ([], *wrapped([(caveat, BOLD)], width))
    several_games = len(question.books) > 1
    close = [
        hit for hit in (*others, *hits) if hit.score > 0.3 * first.score and hit not in in_full
    ]
    runners_up = list({id(hit): hit for hit in close}.values())[: max(_RUNNERS_UP, len(others))]
    if runners_up:
        yield from ([], [("See also", DIM)])
    for hit in sorted(runners_up, key=lambda hit: -hit.score):
        game: list[Span] = [(f" · {hit.book.spec.title}", DIM)] if several_games else []
        note = (f" {hit.entry.house_note}", HOUSE)
        yield from wrapped([(hit.entry.title, PLAIN), note, *game], width, "  ")
