"""`spytui rules`."""

import click
from click.shell_completion import CompletionItem

from spytui.cli.command import FreeTextCommand
from spytui.cli.game_names import complete_game
from spytui.cli.rules import look_up, topics


def _complete(context: click.Context, words: click.Parameter, typed: str) -> list[CompletionItem]:
    """A game first, and then its topics."""
    given = context.params["words"] or ()
    if not given and (games := complete_game(context, words, typed)):
        return games
    return [CompletionItem(topic, help=title) for topic, title in topics(list(given)).items()]


@click.command(cls=FreeTextCommand, short_help="Look up a rule.")
@click.argument(
    "words",
    nargs=-1,
    metavar="[GAME] [WORDS]...",
    shell_complete=_complete,
    help="A game, a question in your own words, or both.",
)
@click.option("--all", "whole_book", is_flag=True, help="Print the whole book.")
def rules(words: tuple[str, ...], whole_book: bool) -> int:
    """Print a rule. With no words, list the games; with only a game, its summary and topics."""
    return look_up(list(words), whole_book)
