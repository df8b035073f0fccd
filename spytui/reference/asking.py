"""Telling the game's name from the question, in `[GAME] [WORDS...]`."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.reference.book import Book
from spytui.reference.search import Hit, search
from spytui.reference.words import is_filler, stem, terms_of, words_of
from spytui.rules import catalog
from spytui.rules.catalog import Listing

_LONGEST_TITLE = 5
"""In words."""


class Question(NamedTuple):
    books: list[Book]
    text: str

    def hits(self, typing: bool = False) -> list[Hit]:
        """A topic's own name always finds its entry first."""
        topic = "-".join(words_of(self.text))
        exact = [Hit(3, b, entry, True) for b in self.books if (entry := b.entry(topic))]
        found = search(self.books, self.text, typing)
        if not exact and not found and not typing and topic and not terms_of(self.text):
            return [Hit(1, book, book.summary, False) for book in self.books]
        entries = [hit.entry for hit in exact]
        best = max((hit.score for hit in found), default=1)
        return [
            *(hit._replace(score=best) for hit in exact),
            *(hit for hit in found if hit.entry not in entries),
        ]


def read_question(arguments: Sequence[str], game_only: bool = False) -> Question:
    words = " ".join(arguments).split()
    if game_only and words:
        return Question([Book(catalog.find(" ".join(words)))], "")
    game, length = _game_at_the_start(words)
    if game and (length == len(words) or length > 1 or not _is_common(words[0])):
        return Question([Book(game)], " ".join(words[length:]))
    everywhere = Question([Book(listing) for listing in catalog.GAMES], " ".join(words))
    if game:
        # "secret recruit" is a card of one game, though "secret" is part of another's title.
        if any(book.entry("-".join(words_of(everywhere.text))) for book in everywhere.books):
            return everywhere
        return Question([Book(game)], " ".join(words[length:]))
    if words and not _is_known(words[0], everywhere.books) and (near := catalog.near(words[0])):
        if len(words) == 1 and not everywhere.hits():
            catalog.find(words[0])  # which asks "did you mean"
        if len(words) > 1:
            return Question([Book(near)], " ".join(words[1:]))
    return everywhere


def _game_at_the_start(words: Sequence[str]) -> tuple[Listing | None, int]:
    """The game that the most opening words name, and how many they are."""
    for length in range(min(len(words), _LONGEST_TITLE), 0, -1):
        name = words_of(" ".join(words[:length]))
        games = catalog.matching("".join(name))
        if len(games) != 1:
            continue
        title = words_of(games[0].title)
        starts_a_word = any(word.startswith(name[-1]) for word in title) and not is_filler(name[-1])
        if (starts_a_word and len(name[-1]) > 2) or len("".join(name)) > 4 or len(words) == 1:
            if length == 1 or not is_filler(name[-1]):
                return games[0], length
    return None, 0


def _is_common(word: str) -> bool:
    """Is it anything less than the word that the game is known by?"""
    letters = "".join(words_of(word))
    return not any(
        letters in (game.id.replace("-", ""), game.id.rpartition("-")[2]) for game in catalog.GAMES
    )


def _is_known(word: str, books: Sequence[Book]) -> bool:
    return all(is_filler(w) or any(stem(w) in book.terms for book in books) for w in words_of(word))
