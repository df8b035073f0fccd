"""Completing a game's name. It loads no game, so that `rules` can use it."""

import click
from click.shell_completion import CompletionItem

from spytui.games.catalog import CATALOG


def complete_game(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    """Ids; or if none starts like that, the words that the games are known by."""
    ids = {game.id: game.title for game in CATALOG}
    short = {name.rpartition("-")[2]: title for name, title in ids.items()}
    names = ids if any(name.startswith(typed) for name in ids) else short
    return [CompletionItem(name, help=names[name]) for name in names if name.startswith(typed)]
