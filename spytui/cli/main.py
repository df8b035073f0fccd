"""The entry point: runs a command line, and turns each way of ending into an exit code."""

import atexit
import gc
import os
import sys

from spytui.cli import output
from spytui.rules.errors import BadInput


def main(argv: list[str] | None = None) -> int:
    """Run a command line, and give its exit code."""
    if argv is None and sys.argv[1:2] == ["rules"]:
        gc.disable()  # the process is over in a moment
        atexit.register(gc.freeze)  # spares the last sweep, at exit
    if argv is None:  # the bots' sums are too small to share out, and idle threads would spin
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        output.prepare()
        code = _run(sys.argv[1:] if argv is None else argv)
        output.flush()
    except BadInput as problem:
        output.complain(problem)
        return output.BAD_INPUT
    except output.Unwritable as problem:
        return output.give_up(problem)
    except KeyboardInterrupt:
        return output.INTERRUPTED
    except Exception as error:
        from spytui.cli.crash import report  # it loads storage, which a look-up has no time for

        return report(error)
    return code


def _run(words: list[str]) -> int:
    # Importing click would take most of a look-up's time budget, and with no flag it has no work.
    if words[:1] == ["rules"] and not any(word.startswith(("--", "-h")) for word in words):
        from spytui.cli.rules import look_up

        return look_up(words[1:])
    # Nor has it any for the menu. A shell that asks for completions also gives no words.
    if not words and "_SPYTUI_COMPLETE" not in os.environ:
        from spytui.cli.screen import open_menu

        return open_menu()
    from spytui.cli.group import run

    return run(words)
