"""Telling the game's name from the question, in `[GAME] [WORDS...]`."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.reference.book import Book, Entry
from spytui.reference.search import Hit, search, unknown_words
from spytui.reference.words import corrections, is_filler, terms_of, words_of
from spytui.rules.errors import BadInput
from spytui.rules.text import listed, quoted
from spytui.spec import Catalog, GameSpec

_LONGEST_TITLE = 5
"""In words."""
_LONGEST_QUESTION = 2000
"""In characters. The rest is not read."""


class Question(NamedTuple):
    books: list[Book]
    text: str

    @property
    def is_a_topic(self) -> bool:
        return any(_entry_named(book, self.text) for book in self.books)

    @property
    def caveat(self) -> str:
        """So that a card which is not in this version does not pass for the nearest one that is."""
        unknown = [] if self.is_a_topic else unknown_words(self.books, self.text)
        if not unknown:
            return ""
        words = listed(map(quoted, unknown), "or")
        return f"No rule mentions {words}. The topic left-out has what this version lacks."

    def hits(self, typing: bool = False) -> list[Hit]:
        """An entry's own id or title always finds it first."""
        named = ((book, _entry_named(book, self.text)) for book in self.books)
        exact = [Hit(1, book, entry, True) for book, entry in named if entry]
        found = search(self.books, self.text, typing)
        if (
            not exact
            and not found
            and not typing
            and words_of(self.text)
            and not terms_of(self.text)
        ):
            return [Hit(1, book, book.summary, False) for book in self.books]
        entries = [hit.entry for hit in exact]
        best = max((hit.score for hit in found), default=1)
        return [
            *(hit._replace(score=best) for hit in exact),
            *(hit for hit in found if hit.entry not in entries),
        ]


def _entry_named(book: Book, text: str) -> Entry | None:
    words = words_of(text)
    if not words:
        return None
    likely = (entry for entry in book.entries if words[0][0] in entry.title[:2].casefold())
    return book.entry("-".join(words)) or next(
        (entry for entry in likely if words_of(entry.title) == words), None
    )


def read_question(catalog: Catalog, arguments: Sequence[str], game_only: bool = False) -> Question:
    words = " ".join(arguments)[:_LONGEST_QUESTION].split()
    game, length = _game_at_the_start(catalog, words)
    rest = " ".join(words[length:])
    if game_only and words:
        if game and rest:
            raise BadInput(f"--all prints a whole book; leave out either it or {quoted(rest)}")
        return Question([Book(catalog.find(" ".join(words)))], "")
    if game and (not rest or length > 1 or _letters(words[0]) in _names(game)):
        return Question([Book(game)], rest)
    everywhere = Question([Book(spec) for spec in catalog], " ".join(words))
    if game:
        within = Question([book for book in everywhere.books if book.spec == game], rest)
        return within if _means_the_game(words[0], within, everywhere) else everywhere
    if respelt := _respelt_title(words, everywhere.books):
        return read_question(catalog, [respelt, *words[1:]])
    return _naming_a_game(everywhere) or everywhere


def _game_at_the_start(catalog: Catalog, words: Sequence[str]) -> tuple[GameSpec | None, int]:
    """The game that the most opening words name, and how many they are."""
    for length in range(min(len(words), _LONGEST_TITLE), 0, -1):
        name = words_of(" ".join(words[:length]))
        games = catalog.matching("".join(name))
        if len(games) != 1:
            continue
        title = words_of(games[0].title)
        starts_a_word = any(word.startswith(name[-1]) for word in title) and not is_filler(name[-1])
        telling = (starts_a_word and len(name[-1]) > 2) or len("".join(name)) > 4
        if (telling or len(words) == 1) and (length == 1 or not is_filler(name[-1])):
            return games[0], length
    return None, 0


def _means_the_game(word: str, within: Question, everywhere: Question) -> bool:
    """`secret fox` asks about Secret of the Woods, but `secret recruit` is another game's card."""
    if everywhere.is_a_topic:
        return False
    others = [book for book in everywhere.books if book not in within.books]
    return within.is_a_topic or (not _is_in_a_heading(word, others) and bool(within.hits()))


def _naming_a_game(everywhere: Question) -> Question | None:
    """For a question such as `can I pass in Agent Avenue`."""
    text = f" {' '.join(words_of(everywhere.text))} "
    for book in everywhere.books:
        title = words_of(book.spec.title)
        if f" {' '.join(title)} " in text:
            return Question([book], text.replace(f" {' '.join(title)} ", " ").strip())
        name = title[-1]
        others = [other for other in everywhere.books if other is not book]
        if f" {name} " in text and not _is_known(name, others):
            needed = _is_in_a_heading(name, [book])
            return Question([book], (text if needed else text.replace(f" {name} ", " ")).strip())
    return None


def _respelt_title(words: Sequence[str], books: Sequence[Book]) -> str | None:
    """The word of a game's id that the first word is a slip for."""
    if not words or _is_known(words[0], books):
        return None
    parts = [part for book in books for part in (book.spec.id, *book.spec.id.split("-"))]
    typed = words[0][:60].lower()
    close = corrections(typed, [part for part in parts if len(part) > 4])
    return close[0] if close and close[0] != typed else None


def _letters(word: str) -> str:
    return "".join(words_of(word))


def _names(game: GameSpec) -> tuple[str, str]:
    """Its id, and the word that it is known by."""
    return _letters(game.id), game.id.rpartition("-")[2]


def _is_in_a_heading(word: str, books: Sequence[Book]) -> bool:
    return any(book.index.has_in_a_title(_letters(word)) for book in books)


def _is_known(word: str, books: Sequence[Book]) -> bool:
    return all(any(book.index.has(term) for book in books) for term in terms_of(word))
