"""`spytui completion`."""

import click
from click.shell_completion import split_arg_string

from spytui.cli.command import Command
from spytui.cli.output import say_as_is
from spytui.cli.shells import SHELLS, Completer

_VARIABLE = "_SPYTUI_COMPLETE"
_CURSOR = "\0"


@click.command(cls=Command, short_help="Print a completion script for bash, zsh or fish.")
@click.argument("shell", metavar="SHELL", type=click.Choice(SHELLS, case_sensitive=False))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a script that makes a shell complete commands, flags, games and topics.

    \b
    In ~/.bashrc:                   eval "$(spytui completion bash)"
    In ~/.zshrc, after compinit:    eval "$(spytui completion zsh)"
    In ~/.config/fish/config.fish:  spytui completion fish | source
    """
    say_as_is(SHELLS[shell](context.find_root().command, {}, "spytui", _VARIABLE).source())


@click.command(cls=Command, hidden=True)
@click.argument("line")
@click.pass_context
def complete_line(context: click.Context, line: str) -> None:
    """Answer a script saved from 0.1.0, whose manual says that such a copy stays current."""
    _, *words = [word.removesuffix(_CURSOR) for word in split_arg_string(line + _CURSOR)]
    if words:
        completer = Completer(context.find_root().command, {}, "spytui", _VARIABLE)
        for item in completer.get_completions(words[:-1], words[-1]):
            offer = f"{item.value}\t{item.help}".rstrip() if item.type == "plain" else ":files"
            say_as_is(f"{offer}\n")
