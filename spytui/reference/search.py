"""Ranking the entries that answer a question."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import log
from typing import NamedTuple

from spytui.reference.book import Book, Entry
from spytui.reference.words import question_words, stem, terms_of

_SYNONYM, _PREFIX, _TYPO = 0.7, 0.8, 0.8
"""What a term counts for, when it is not quite the word that was typed."""
_LIKENESS = 1.0
"""The worth of reading like the entry's title or one of its questions, beside having the words."""
_NAMES_IT = 0.3
"""The worth of holding the entry's whole title."""
_UNASKED_EXAMPLE = 0.75
_SHORTLIST = 20
_MOST_WORDS = 24


class Hit(NamedTuple):
    score: float
    book: Book
    entry: Entry
    named: bool
    """The question is the entry's name, or part of it."""


Meanings = dict[str, float]
"""The terms that one typed word may stand for."""


def search(books: Sequence[Book], question: str, typing: bool = False) -> list[Hit]:
    """Best first. While `typing`, the last word may be unfinished."""
    words = list(dict.fromkeys(question_words(question)))[:_MOST_WORDS]
    meanings = [_meanings(books, word, typing and word == words[-1]) for word in words]
    if sum(map(bool, meanings)) * 3 < len(words):
        return []
    hits = [hit for book in books for hit in _search_book(book, meanings, len(books) > 1)]
    return sorted(hits, key=lambda hit: -hit.score)


def _meanings(books: Sequence[Book], word: str, unfinished: bool) -> Meanings:
    term = stem(word)

    def known(term: str) -> bool:
        return any(term in book.terms for book in books)

    def with_synonyms(term: str, worth: float) -> Meanings:
        groups = {group for book in books for group in book.synonyms if term in group.split()}
        alike = (other for group in groups for other in group.split())
        return {**dict.fromkeys(alike, worth * _SYNONYM), term: worth}

    meanings = {t: worth for t, worth in with_synonyms(term, 1).items() if known(t)}
    if meanings and not unfinished:
        return meanings
    vocabulary = {term for book in books for term in book.terms}
    if unfinished or len(word) >= 4:
        meanings = {t: _PREFIX for t in vocabulary if t.startswith(word)} | meanings
    if not meanings and len(word) >= 3:
        for near in _misspelt_from(word, term, vocabulary):
            meanings |= with_synonyms(near, _TYPO)
    return meanings


def _misspelt_from(word: str, term: str, vocabulary: Iterable[str]) -> list[str]:
    """The terms a slip away, or failing those, for a long word, two slips."""
    nearby = sorted(t for t in vocabulary if abs(len(t) - len(term)) <= 2 and len(t) >= 3)
    for slips in (1, 2) if len(word) >= 7 else (1,):
        spellings = [(t, s) for t in nearby for s in (t, f"{t}e") if len(set(s) ^ set(term)) <= 4]
        if found := [t for t, s in spellings if _within(slips, term, s) or _within(slips, word, s)]:
            return [t for t in found if sorted(t) == sorted(term)] or found
    return []


def _within(slips: int, typed: str, meant: str) -> bool:
    """A slip is a letter missed, added, mistaken, or swapped with the next."""
    if abs(len(typed) - len(meant)) > slips:
        return False
    while typed and meant and typed[0] == meant[0]:
        typed, meant = typed[1:], meant[1:]
    if not typed or not meant:
        return True
    rests = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:])]
    if typed[:2] == meant[1::-1]:
        rests.append((typed[2:], meant[2:]))
    return slips > 0 and any(_within(slips - 1, *rest) for rest in rests)


def _search_book(book: Book, meanings: Sequence[Meanings], among_others: bool) -> list[Hit]:
    @cache
    def rarity(term: str) -> float:
        uses = book.terms.get(term, "").count(":")
        return log(1 + (len(book.entries) - uses + 0.5) / (uses + 0.5)) / log(len(book.entries))

    title = {term for term in terms_of(book.spec.title) if len(term) > 3}
    names_game = [word for word in meanings if among_others and title & word.keys()]
    if len(names_game) < len(meanings):
        meanings = [word for word in meanings if word not in names_game]
    else:
        names_game = []

    scores: dict[int, float] = {}
    stakes = []
    for word in meanings:
        best: dict[int, float] = {}
        present = [term for term in word if term in book.terms]
        stake = rarity(max(present, key=lambda t: (word[t], -rarity(t)))) if present else 0.5
        stakes.append(stake)
        for term in present:
            for place, weight in book.weights(term).items():
                best[place] = max(best.get(place, 0), word[term] * weight * stake)
        for place, score in best.items():
            scores[place] = scores.get(place, 0) + score

    wanted = {term for word in meanings for term in word}

    def likeness(phrase: str) -> float:
        """How much of the question the phrase has, and of the phrase the question."""
        terms = set(phrase.split())
        if terms.isdisjoint(wanted):
            return 0
        shared = [max((word.get(t, 0) for t in terms), default=0) for word in meanings]
        asked = sum(s * stake for s, stake in zip(shared, stakes, strict=True)) / sum(stakes)
        covered = sum(rarity(t) * max(word.get(t, 0) for word in meanings) for t in terms)
        covered /= sum(map(rarity, terms))
        return 2 * asked * covered / (asked + covered)

    hits = []
    for place in sorted(scores, key=lambda place: (-scores[place], place))[:_SHORTLIST]:
        entry = book.entries[place]
        own_title, *asks = map(likeness, entry.phrases)
        score = scores[place] / sum(stakes) + _LIKENESS * max(own_title * 1.1, *asks, 0)
        if all(any(term in word for word in meanings) for term in entry.phrases[0].split() or [""]):
            score += _NAMES_IT * own_title
        if entry.section == "Example" and not any(stem("example") in word for word in meanings):
            score *= _UNASKED_EXAMPLE
        named = all(
            any(word.get(term, 0) >= _TYPO for term in entry.phrases[0].split())
            for word in meanings
        )
        hits.append(Hit(score * (1.3 if names_game else 1), book, entry, named))
    return hits
