"""The arguments that several commands share: how each is declared, read and completed."""

from collections.abc import Sequence

import click
from click.shell_completion import CompletionItem

from spytui.bots.cast import CAST, SIGN
from spytui.cli.game_names import complete_game
from spytui.games.catalog import CATALOG
from spytui.rules.errors import BadInput
from spytui.rules.text import quoted
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.table.seating import BOT_WORDS

_MOST_DIGITS = 1000


def whole_number(text: str | int) -> int:
    if len(str(text)) > _MOST_DIGITS:
        raise click.BadParameter(f"{quoted(text, 12)} is too long")
    try:
        return int(text)
    except ValueError:
        raise click.BadParameter(f"{quoted(text)} is not a whole number") from None


def counting_number(text: str | int) -> int:
    if (number := whole_number(text)) < 1:
        raise click.BadParameter(f"it must be 1 or more, not {quoted(text)}")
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
    """Each seat's word."""
    words = []
    for seat, word in enumerate(map(str.strip, text.split(",")), 1):
        if not word:
            raise BadInput(f"seat {seat} of {quoted(text)} is empty; write it like me,normal")
        words.append(word)
    return words


def complete_option(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    # While a flag lacks its value, click leaves the arguments unparsed.
    game = context.params.get("game") or next(iter(context.args), "")
    return [
        CompletionItem(f"{option.name}={str(value).lower()}", help=meaning)
        for option in CATALOG.find(game).rules().options
        for value, meaning in option.values.items()
    ]


def complete_seats(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    bots = (*BOT_WORDS, *(SIGN + opponent.name.lower() for opponent in CAST))
    return [typed[: typed.rfind(",") + 1] + word for word in bots]


def complete_save(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    states = Saves(CATALOG, Folders.locate()).states()
    saves = [CompletionItem(save, help=state) for save, state in states.items()]
    return [*saves, CompletionItem(typed, type="file")]


game_argument = click.argument(
    "game", shell_complete=complete_game, help="An id, a title or any part of one."
)
game_options = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    shell_complete=complete_option,
    help="Set one of the options that 'spytui games' lists. May be repeated.",
)
