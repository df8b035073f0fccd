"""The entry point: runs a command line, and turns each way of ending into an exit code."""

import atexit
import gc
import sys

import click

from spytui.cli import output, shells
from spytui.cli.group import spytui
from spytui.rules.errors import BadInput

_LONGEST_MESSAGE = 200


def main(argv: list[str] | None = None) -> int:
    """Run a command line, and give its exit code."""
    if argv is None:
        argv = sys.argv[1:]
        atexit.register(gc.freeze)  # spares the sweep at exit, a tenth of a quick command's time
    try:
        output.prepare()
        shells.register()
        code: int | None = spytui.main(argv, "spytui", standalone_mode=False)
        output.flush()
    except click.UsageError as problem:
        output.complain(_one_line(problem))
        return output.BAD_INPUT
    except BadInput as problem:
        output.complain(problem)
        return output.BAD_INPUT
    except output.Unwritable as problem:
        return output.give_up(problem)
    except KeyboardInterrupt:
        return output.INTERRUPTED
    except Exception as error:
        # click raises `Abort` for Ctrl+C, but also for any `EOFError`.
        if isinstance(error, click.Abort) and isinstance(error.__cause__, KeyboardInterrupt):
            return output.INTERRUPTED
        from spytui.cli.crash import report  # it loads storage, which a look-up has no time for

        return report(error)
    return code or output.OK


def _one_line(problem: click.UsageError) -> str:
    message = " ".join(problem.format_message().split())[:_LONGEST_MESSAGE]
    stop = "" if message.endswith((".", "?", "?)")) else "."
    command = problem.ctx.command_path if problem.ctx else "spytui"
    return f"{message[:1].lower()}{message[1:]}{stop} See '{command} --help'."
