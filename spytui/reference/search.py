"""Ranking the entries that answer a question."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from spytui.reference.book import Book, Entry
from spytui.reference.index import PHRASES_AN_ENTRY
from spytui.reference.spelling import corrections
from spytui.reference.words import terms_of

_SYNONYM, _PREFIX, _TYPO = 0.7, 0.8, 0.75
"""What a term counts for, when it is not quite the word that was typed."""
_BEST_PHRASE = 0.45
"""The weight of an entry's title or question that fits best, beside that of its whole text."""
_TITLE = 1.1
_UNASKED_EXAMPLE = 0.75
_NAMES_THE_GAME = 1.3
_LONGEST_QUESTION = 400
_MOST_WORDS = 24
_LONGEST_NAME = 3
"""In words."""
_MOST_COMPLETIONS = 12


class Hit(NamedTuple):
    score: float
    book: Book
    entry: Entry
    named: bool
    """The question is the entry's name, or part of it."""


Meanings = dict[str, float]
"""The terms that one typed word may stand for, and what each counts for."""
Lookup = Callable[[str], list[tuple[int, float]]]


def search(books: Sequence[Book], question: str, typing: bool = False) -> list[Hit]:
    """Best first. While `typing`, the last word may be unfinished."""
    words = list(dict.fromkeys(terms_of(question[:_LONGEST_QUESTION])))[:_MOST_WORDS]
    spellings = {word: _spellings(books, word, typing and word == words[-1]) for word in words}
    if sum(map(bool, spellings.values())) * 3 < len(words):
        return []
    hits = [hit for book in books for hit in _search_book(book, spellings, len(books) > 1)]
    return sorted(hits, key=lambda hit: -hit.score)


def unknown_words(books: Sequence[Book], question: str) -> list[str]:
    """In a question short enough to be a thing's name, the words that no book has."""
    words = terms_of(question[:_LONGEST_QUESTION])
    if len(words) > _LONGEST_NAME:
        return []
    return [word for word in words if not _spellings(books, word, unfinished=False)]


def _spellings(books: Sequence[Book], word: str, unfinished: bool) -> Meanings:
    """The word itself if a book has it; or else those that it begins, or is a slip for."""
    known = any(book.index.has(word) or book.index.synonyms(word) for book in books)
    found = {word: 1.0} if known else {}
    if known and not unfinished:
        return found
    vocabulary = {term for book in books for term in book.index.vocabulary()}
    if unfinished or len(word) >= 4:
        completions = sorted((len(term), term) for term in vocabulary if term.startswith(word))
        found = {term: _PREFIX for _, term in completions[:_MOST_COMPLETIONS]} | found
    if not found and len(word) >= 3:
        found = dict.fromkeys(corrections(word, vocabulary), _TYPO)
    return found


def _synonyms(book: Book, spellings: Meanings) -> Meanings:
    return {
        other: weight * _SYNONYM
        for term, weight in spellings.items()
        for other in book.index.synonyms(term)
        if other not in spellings
    }


def _scores(lookup: Lookup, spellings: Meanings, synonyms: Meanings) -> dict[int, float]:
    """Each row's score for the meaning of one word that fits it best."""
    best: dict[int, float] = {}

    def add(rows: list[tuple[int, float]], weight: float) -> None:
        for row, score in rows:
            best[row] = max(best.get(row, 0), weight * score)

    for term, weight in spellings.items():
        add(lookup(term), weight)
    ceiling = max(best.values(), default=inf)
    for term, weight in synonyms.items():
        # BM25 favours rare terms, but a rare synonym says no more than the word that was typed.
        if rows := lookup(term):
            add(rows, weight * min(1, ceiling / max(score for _, score in rows)))
    return best


def _search_book(book: Book, words: dict[str, Meanings], among_others: bool) -> list[Hit]:
    game = {term for term in terms_of(book.listing.title) if among_others and len(term) > 3}
    rest = {word: spellings for word, spellings in words.items() if not game & spellings.keys()}
    boost = _NAMES_THE_GAME if 0 < len(rest) < len(words) else 1
    words = rest or words

    texts: dict[int, float] = defaultdict(float)
    phrases: dict[int, float] = defaultdict(float)
    shared: Counter[int] = Counter()
    for spellings in words.values():
        synonyms = _synonyms(book, spellings)
        for place, score in _scores(book.index.entry_scores, spellings, synonyms).items():
            texts[place] += score
        for row, score in _scores(book.index.phrase_scores, spellings, synonyms).items():
            phrases[row] += score
        shared.update(_scores(book.index.phrase_scores, spellings, {}).keys())

    best_phrase: dict[int, float] = defaultdict(float)
    for row, score in phrases.items():
        place, number = divmod(row, PHRASES_AN_ENTRY)
        best_phrase[place] = max(best_phrase[place], score * (1 if number else _TITLE))

    hits = []
    for place in sorted(texts):
        entry = book.entries[place]
        score = boost * (texts[place] + _BEST_PHRASE * best_phrase[place])
        if entry.section == "Example" and not {"example", "examples"} & words.keys():
            score *= _UNASKED_EXAMPLE
        hits.append(Hit(score, book, entry, shared[place * PHRASES_AN_ENTRY] == len(words)))
    return hits
