"""argparse, with one-line errors and no abbreviations: a new flag must not break old scripts."""

from argparse import ArgumentParser, Namespace
from importlib import import_module
from types import ModuleType

from spytui.cli.output import say
from spytui.rules.errors import BadInput

TYPE_CHECKING = False  # importing `typing` for this would slow every command
if TYPE_CHECKING:
    from typing import NoReturn

_LONGEST_MESSAGE = 200


class HelpShown(Exception):
    pass


class Parser(ArgumentParser):
    def __init__(self, prog: str, description: str | None) -> None:
        super().__init__(prog=prog, description=description, allow_abbrev=False)

    def read(self, words: list[str]) -> Namespace:
        """Flags may stand between files. Raises `BadInput` or `HelpShown`."""
        # Intermixed parsing loses `--` before Python 3.12.
        return self.parse_args(words) if "--" in words else self.parse_intermixed_args(words)

    def print_help(self, file: object = None) -> None:
        import re

        # From Python 3.14, argparse colours its help.
        say(*re.sub(r"\x1b\[[\d;]*m", "", self.format_help()).splitlines())
        raise HelpShown

    def error(self, message: str) -> "NoReturn":
        raise BadInput(f"{message[:_LONGEST_MESSAGE]}; see '{self.prog} --help'")


def command_named(name: str) -> ModuleType:
    return import_module(f"spytui.cli.{name}")


def parser_of(name: str) -> Parser:
    command = command_named(name)
    parser = Parser(f"spytui {name}", command.__doc__)
    command.add_arguments(parser)
    return parser
