"""The arguments that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence

from spytui.bots.levels import LEVELS
from spytui.rules.errors import BadInput
from spytui.rules.text import quoted

_MOST_DIGITS = 1000


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="an id, a title or any part of one")


def add_option_and_seed(parser: ArgumentParser, seed_help: str) -> None:
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="set one of the options that 'spytui games' lists; may be repeated",
    )
    parser.add_argument("--seed", type=whole_number, metavar="N", help=seed_help)


def add_plain(parser: ArgumentParser) -> None:
    meaning = "play in lines of text, for a screen reader or a pipe"
    parser.add_argument("--plain", action="store_true", help=meaning)


def whole_number(text: str) -> int:
    if len(text) > _MOST_DIGITS:
        raise ArgumentTypeError(f"{quoted(text, 12)} is too long")
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number") from None


def counting_number(text: str) -> int:
    if (number := whole_number(text)) < 1:
        raise ArgumentTypeError(f"it must be 1 or more, not {quoted(text)}")
    return number


def read_options(pairs: Sequence[str]) -> dict[str, str]:
    """The last value given for each name."""
    options = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise BadInput(f"an option is written NAME=VALUE, not {quoted(pair)}")
        options[name.strip().lower()] = value
    return options


def read_seats(text: str) -> list[str]:
    """Bots' levels in lower case, and people's names as typed."""
    words = []
    for seat, word in enumerate(map(str.strip, text.split(",")), 1):
        if not word:
            raise BadInput(f"seat {seat} of {quoted(text)} is empty; write it like me,normal")
        words.append(word.lower() if word.lower() in LEVELS else word)
    return words
