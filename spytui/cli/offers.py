"""What may come next on a command line. The scripts of `spytui completion` ask at each Tab.

Flags come from the commands' own parsers, and values from an argument's choices or its metavar.
"""

import re
import shlex
from argparse import SUPPRESS, Action
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from spytui.cli.main import COMMANDS
from spytui.cli.output import OK, say_as_is
from spytui.cli.parser import parser_of
from spytui.games import catalog
from spytui.reference.asking import read_question
from spytui.rules.errors import BadInput
from spytui.rules.text import harmless

Offers = dict[str, str]
"""Words, and what they mean."""

_FILES = ":files"
_NEEDS_NO_QUOTES = re.compile(r"[\w.,=-]+")
_CURSOR = "\0"


def run(line: str) -> int:
    """`line` runs from the program's name to the cursor."""
    words = _split(line)[1:]
    if not words:
        return OK
    *before, typed = words
    with suppress(BadInput):
        for word, meaning in _offers(before, typed).items():
            if word == _FILES or (word.startswith(typed) and _NEEDS_NO_QUOTES.fullmatch(word)):
                say_as_is(f"{word}\t{harmless(meaning)}\n" if meaning else f"{word}\n")
    return OK


def _split(line: str) -> list[str]:
    """The last word is empty after a space, and may lack its closing quote."""
    for closing in ("", "'", '"'):
        with suppress(ValueError):
            return [word.removesuffix(_CURSOR) for word in shlex.split(line + _CURSOR + closing)]
    return []


def _offers(before: Sequence[str], typed: str) -> Offers:
    if not before:
        flags = {"--help": "show the help", "--version": "show the version"}
        flags["--plain"] = "play in lines of text"
        return flags if typed.startswith("-") else COMMANDS
    if before[0] not in COMMANDS:
        return {}
    actions = [action for action in parser_of(before[0])._actions if action.help != SUPPRESS]
    by_flag = {flag: action for action in actions for flag in action.option_strings}
    given, waiting = _read(before[1:], by_flag)
    if waiting:
        return _values(waiting, given, typed)
    flag, equals, value = typed.partition("=")
    if equals and flag in by_flag:
        values = _values(by_flag[flag], given, value)
        return {w if w == _FILES else f"{flag}={w}": meaning for w, meaning in values.items()}
    places = [action for action in actions if not action.option_strings]
    places = places[len(given) :] or [place for place in places if place.nargs in ("*", "+")]
    if places and not typed.startswith("-"):
        return _values(places[0], given, typed)
    return {flag: _meaning(action) for flag, action in by_flag.items() if flag.startswith("--")}


def _read(words: Sequence[str], by_flag: Mapping[str, Action]) -> tuple[list[str], Action | None]:
    """The positional words, and the flag whose value comes next, if any."""
    given, waiting = [], None
    for word in words:
        if waiting:
            waiting = None
        elif word in by_flag and by_flag[word].nargs != 0:
            waiting = by_flag[word]
        elif not word.startswith("-"):
            given.append(word)
    return given, waiting


def _meaning(action: Action) -> str:
    return re.split(r"[;:(]", (action.help or "") % vars(action))[0].strip()


def _values(action: Action, given: Sequence[str], typed: str) -> Offers:
    if action.choices:
        return {str(choice): "" for choice in action.choices}
    match action.metavar:
        case "GAME":
            return _games(typed)
        case "[GAME] WORDS":
            return _topics(given, typed)
        case "NAME=VALUE" if given:
            return {
                f"{option.name}={str(value).lower()}": meaning
                for option in catalog.find(given[0]).rules().options
                for value, meaning in option.values.items()
            }
        case "LIST":
            from spytui.bots.levels import LEVELS

            return {typed[: typed.rfind(",") + 1] + level: "" for level in LEVELS}
        case "SAVE" | "FILE" if not action.option_strings:
            return {**_saves(), _FILES: ""}
    return {_FILES: ""} if action.type is Path or action.metavar in ("FILE", "DIR") else {}


def _games(typed: str) -> Offers:
    """Ids; or if none starts like that, the words that the games are known by."""
    if any(game.id.startswith(typed) for game in catalog.GAMES):
        return {game.id: game.title for game in catalog.GAMES}
    return {game.id.rpartition("-")[2]: game.title for game in catalog.GAMES}


def _topics(given: Sequence[str], typed: str) -> Offers:
    games = {} if given else _games(typed)
    if any(name.startswith(typed) for name in games):
        return games
    books = read_question(given).books
    return {entry.id: entry.title for book in books for entry in book.entries}


def _saves() -> Offers:
    from spytui.storage.folders import Folders
    from spytui.storage.saves import Saves

    return {save: state or "" for save, state in Saves(Folders.locate()).states().items()}
