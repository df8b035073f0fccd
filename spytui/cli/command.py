"""What every command shares: its help, and how its words are told from its flags."""

from collections.abc import Callable
from itertools import pairwise, takewhile
from typing import Any

import click

from spytui.cli.output import say

plain_option = click.option(
    "--plain", is_flag=True, help="Play in lines of text, for a screen reader or a pipe."
)


def printing_option(*names: str, text: Callable[[click.Context], str], help: str) -> click.Option:
    """A flag that prints and exits. It uses `say`, so a closed pipe is handled as elsewhere."""

    def show(context: click.Context, _: click.Parameter, given: bool) -> None:
        if given and not context.resilient_parsing:
            say(*text(context).splitlines())
            context.exit()

    return click.Option(
        names, is_flag=True, is_eager=True, expose_value=False, callback=show, help=help
    )


class Command(click.Command):
    def __init__(self, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **{**settings, "add_help_option": False})
        self.params.append(
            printing_option("-h", "--help", text=click.Context.get_help, help="Show this help.")
        )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click alone would read `--records --json` as a folder called `--json`."""
        options = {n: p for p in self.params if isinstance(p, click.Option) for n in p.opts}
        for flag, value in pairwise(takewhile(lambda word: word != "--", args)):
            lacks_value = flag in options and value in options and not options[flag].is_flag
            if lacks_value and not ctx.resilient_parsing:
                ctx.fail(f"Option '{flag}' requires an argument.")
        return super().parse_args(ctx, args)


class FreeTextCommand(Command):
    """Its arguments are prose, so `-3` and `-the` are words, not clusters of short flags."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        flags = [word for word in args[:end] if _is_flag(word)]
        words = [word for word in args[:end] if not _is_flag(word)]
        return super().parse_args(ctx, [*flags, "--", *words, *args[end + 1 :]])


def _is_flag(word: str) -> bool:
    return word == "-h" or (word.startswith("--") and word[2:3].isalpha() and " " not in word)
