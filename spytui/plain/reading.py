"""What a typed line means. Nothing here has any effect."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from spytui.match.record import tidy
from spytui.plain.console import LONGEST_LINE
from spytui.rules.contract import Move
from spytui.rules.text import listed, quoted

Words: TypeAlias = tuple[str, ...]

_SHORT_FOR = {"?": "help", "q": "quit", "exit": "quit", "hints": "hint", "rule": "rules"}
_FILLERS = frozenset(("a", "an", "and", "at", "for", "in", "it", "of", "on", "s", "the", "to"))
_LEAST_LETTERS = 3


class Choice(NamedTuple):
    label: str
    detail: str = ""


class Question(NamedTuple):
    text: str
    choices: Sequence[Choice] = ()
    moves: Sequence[Move] = ()
    """Every legal move. Any of them may be typed, whatever part is being asked."""
    within: Sequence[Move] = ()
    """Those that the answers so far leave open."""


class Picked(NamedTuple):
    place: int
    """From 0."""


class Named(NamedTuple):
    """One move, or the several that begin as the answer does."""

    moves: Sequence[Move]


class Called(NamedTuple):
    command: str
    words: str = ""


class Unclear(NamedTuple):
    why: str
    unknown: bool = False
    """It is words that fit nothing here, so a rule may have more to say."""


Reading: TypeAlias = Picked | Named | Called | Unclear


def read(line: str, question: Question, commands: Mapping[str, bool]) -> Reading:
    """`commands` says of each whether words may follow it."""
    if len(line) > LONGEST_LINE:
        return Unclear(f"That line is too long: the most is {LONGEST_LINE} characters.")
    line = line.replace("\ufeff", "").strip()
    text = tidy(normalize("NFKC", line))
    if not text:
        return Unclear("")
    if text in question.moves:
        return Named((text,))
    first, *rest = line.split(maxsplit=1)
    name = _SHORT_FOR.get(first.lower(), first.lower())
    if name in commands and (commands[name] or not rest):
        return Called(name, "".join(rest))
    if not any(char.isalpha() for char in text):
        return _by_number(text, question)
    return _by_words(text, question) or Unclear(f"{quoted(line)} is not a choice here.", True)


def words_of(text: str) -> Words:
    """'Fox 3' and 'fox3' are the same two words; a square such as 'f6' is one."""
    return tuple(re.findall(r"\b[a-z]\d+|[^\W\d_]+|\d+|/", normalize("NFKC", text).casefold()))


def _by_number(text: str, question: Question) -> Reading:
    number = re.fullmatch(r"(\d{1,4})[.)]?", text, re.ASCII)
    if number and 1 <= int(number[1]) <= len(question.choices):
        return Picked(int(number[1]) - 1)
    return Unclear(f"There is no choice {quoted(text)}.")


def _by_words(text: str, question: Question) -> Reading | None:
    """The closest kind of fit decides, and it must point one way."""
    typed = words_of(text)
    labels = [words_of(choice.label) for choice in question.choices]
    for place, (label, choice) in enumerate(zip(labels, question.choices, strict=True)):
        if typed in (label, label + words_of(choice.detail)):
            return Picked(place)
    if _FILLERS.issuperset(typed):
        return None
    steps = {move: words_of(move) for move in question.moves}
    if same := [move for move, words in steps.items() if words == typed]:
        return Named(same)
    begun = [move for move, words in steps.items() if words[: len(typed)] == typed]
    for fits in (_runs_through, _is_among, _begins_words, _is_inside):
        places = [place for place, label in enumerate(labels) if fits(typed, label)]
        if len(places) == 1 and not (begun and len(typed) > 1):
            return Picked(places[0])
        if 0 < len(begun) < len(steps) or len(begun) == 1:
            return Named(begun)
        if len(places) > 1:
            numbers = listed(place + 1 for place in places)
            return Unclear(f"{quoted(text)} fits more than one choice: {numbers}.")
    hits = [move for move in question.within if _is_among(typed, steps[move])]
    if hits and (len(hits) == 1 or len(hits) < len(question.within)):
        return Named(hits)
    return Unclear(f"{quoted(text)} fits more than one move.") if hits or begun else None


def _runs_through(typed: Words, words: Words) -> bool:
    return any(words[start : start + len(typed)] == typed for start in range(len(words)))


def _is_among(typed: Words, words: Words, fits: Callable[[str, str], bool] = str.__eq__) -> bool:
    """In their order, since that may be all that tells two moves apart."""
    left = iter(words)
    return all(any(fits(word, part) for word in left) for part in typed)


def _begins_words(typed: Words, words: Words) -> bool:
    """A number or a square is never cut short: 1 is not 10."""

    def begins(word: str, part: str) -> bool:
        return word == part or (part.isalpha() and len(part) > 1 and word.startswith(part))

    return _is_among(typed, words, begins)


def _is_inside(typed: Words, words: Words) -> bool:
    part = " ".join(typed)
    return len(part) >= _LEAST_LETTERS and part[-1].isalpha() and part in " ".join(words)
