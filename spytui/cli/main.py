"""The way in. It imports only the command that is called, so that quick commands stay quick."""

import sys

from spytui import __version__
from spytui.cli import output
from spytui.rules.errors import BadInput

COMMANDS = {
    "play": "start a game at once",
    "learn": "play a game's guided first game",
    "daily": "play today's assignment, or print its result",
    "resume": "go on with a saved game",
    "games": "list the games, their seat counts and options",
    "saves": "list the saved games",
    "stats": "print your games, wins and streaks",
    "rules": "look up a rule",
    "replay": "show a record, or check it",
    "simulate": "play bots against each other",
    "completion": "print a completion script for bash, zsh or fish",
    "serve": "serve the games over SSH",
    "ban": "shut a key out of the server",
}


def main(argv: list[str] | None = None) -> int:
    """Run a command line, and give its exit code."""
    try:
        output.prepare()
        if argv is None and sys.argv[1:2] == ["rules"]:
            _stop_collecting_garbage()
        code = _dispatch(sys.argv[1:] if argv is None else argv)
        output.flush()
    except BadInput as problem:
        output.complain(problem)
        return output.BAD_INPUT
    except output.Unwritable as problem:
        return output.give_up(problem)
    except KeyboardInterrupt:
        return output.INTERRUPTED
    except Exception as error:
        from spytui.cli.crash import report

        return report(error)
    return code


def _stop_collecting_garbage() -> None:
    """For a process that is over in a moment. Freezing spares the last sweep, at exit."""
    import atexit
    import gc

    gc.disable()
    atexit.register(gc.freeze)


def _dispatch(words: list[str]) -> int:
    if words in ([], ["--plain"]):
        from spytui.cli.screen import open_menu

        return open_menu(plain=bool(words))
    first, *rest = words
    if first == "--plain" and rest[0] in COMMANDS:
        return _run(rest[0], [first, *rest[1:]])
    if first == "--plain":
        return _dispatch(rest)
    if first in COMMANDS:
        return _run(first, rest)
    if first == "__complete":
        from spytui.cli import offers

        return offers.run(" ".join(rest))
    if first in ("-h", "--help"):
        output.say(*_overview())
    elif first == "--version":
        output.say(f"spytui {__version__}")
    else:
        raise BadInput(_unknown(first))
    return output.OK


def _run(name: str, words: list[str]) -> int:
    if name == "rules" and not any(word.startswith("-") for word in words):
        # With no flag to read, a look-up is spared argparse, the slowest of its imports.
        from spytui.cli.rules import look_up

        return look_up(words)
    from spytui.cli.parser import HelpShown, command_named, parser_of

    try:
        args = parser_of(name).read(words)
    except HelpShown:
        return output.OK
    code: int = command_named(name).run(args)
    return code


def _overview() -> list[str]:
    return [
        "usage: spytui [-h] [--version] [--plain] [COMMAND ...]",
        "",
        "Spy board games for the terminal. With no command, opens the menu.",
        "",
        "commands:",
        *(f"  {name:<12}{summary}" for name, summary in COMMANDS.items()),
        "",
        "options:",
        "  -h, --help  show this help; after a command, that command's help",
        "  --version   show the version",
        "  --plain     play in lines of text, for a screen reader or a pipe",
        "",
        "Set SPYTUI_HOME to keep all saves and settings under one folder.",
    ]


def _unknown(word: str) -> str:
    from difflib import get_close_matches

    from spytui.rules.text import listed, quoted

    kind = "option" if word.startswith("-") else "command"
    known = [*COMMANDS, "--help", "--version", "--plain"]
    near = get_close_matches(word[:60].lower(), known, 1, 0.7)
    advice = f"did you mean {near[0]}?" if near else f"the commands are {listed(COMMANDS)}"
    return f"there is no {kind} {quoted(word)}; {advice}"
