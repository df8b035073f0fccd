"""Ranking the entries that answer a question."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from spytui.reference.book import Book, Entry
from spytui.reference.index import PHRASES_AN_ENTRY
from spytui.reference.words import corrections, regular_words, terms_of

_SYNONYM, _PREFIX, _TYPO = 0.7, 0.8, 0.75
"""What a term counts for, when it is not quite the word that was typed."""
_KEYWORDS, _TITLE, _BEST_PHRASE, _BEST_PAIRS, _EACH_WORD = 0.75, 0.55, 0.25, 0.55, 3.0
"""The weights of the parts of a score, beside the entry's whole text. See docs/rulebooks.md."""
_UNASKED_EXAMPLE = 0.8
_WHOLE_TITLE = 1.6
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
    wording = regular_words(question[:_LONGEST_QUESTION])[:_MOST_WORDS]
    hits = [hit for book in books for hit in _search_book(book, spellings, wording, len(books) > 1)]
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


def _search_book(
    book: Book, words: dict[str, Meanings], wording: list[str], among_others: bool
) -> list[Hit]:
    game = {term for term in terms_of(book.spec.title) if among_others and len(term) > 3}
    rest = {word: spellings for word, spellings in words.items() if not game & spellings.keys()}
    boost = _NAMES_THE_GAME if 0 < len(rest) < len(words) else 1
    words = rest or words

    scores: dict[int, float] = defaultdict(float)
    phrases: dict[int, float] = defaultdict(float)
    words_in_phrase: Counter[int] = Counter()
    phrase_scores = cache(book.index.phrase_scores)
    for spellings in words.values():
        synonyms = _synonyms(book, spellings)
        for place, score in _scores(book.index.entry_scores, spellings, synonyms).items():
            scores[place] += score + _EACH_WORD
        for place, score in _scores(book.index.keyword_scores, spellings, synonyms).items():
            scores[place] += _KEYWORDS * score
        for row, score in _scores(phrase_scores, spellings, synonyms).items():
            phrases[row] += score
        words_in_phrase.update({row for term in spellings for row, _ in phrase_scores(term)})
    best_phrase = _best_of_each_entry(phrases.items())
    best_pairs = _best_of_each_entry(book.index.pair_scores(wording))

    hits = []
    for place, score in sorted(scores.items()):
        entry, title = book.entries[place], place * PHRASES_AN_ENTRY
        score += _TITLE * phrases[title]
        score += _BEST_PHRASE * best_phrase[place] + _BEST_PAIRS * best_pairs[place]
        if entry.section == "Example" and not {"example", "examples"} & words.keys():
            score *= _UNASKED_EXAMPLE
        named = words_in_phrase[title] == len(words)
        if named and len(terms_of(entry.title)) == len(words):
            score *= _WHOLE_TITLE
        hits.append(Hit(score * boost, book, entry, named))
    return hits


def _best_of_each_entry(phrases: Iterable[tuple[int, float]]) -> dict[int, float]:
    best: dict[int, float] = defaultdict(float)
    for row, score in phrases:
        place = row // PHRASES_AN_ENTRY
        best[place] = max(best[place], score)
    return best
