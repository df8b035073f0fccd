"""From starting the process to the menu on screen, against an empty Textual app and usolitaire.

Needs a POSIX system and the `bench` extra. Exits 1 if a target is missed.
"""

import argparse
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.processes import (
    EMPTY_APP,
    MENU,
    SPYTUI,
    environment,
    in_turns,
    report,
    until_shown,
)

_CARD_EDGE = "│"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    usolitaire = SPYTUI.with_name("usolitaire")
    if not usolitaire.exists():
        parser.error("usolitaire is missing; run: scripts/bench first_frame")
    with TemporaryDirectory() as folder:
        env = environment(Path(folder))
        contenders = {
            "empty": partial(until_shown, EMPTY_APP, env, "Ready"),
            "usolitaire": partial(until_shown, [usolitaire], env, _CARD_EDGE),
            "menu": partial(until_shown, [SPYTUI], env, MENU),
        }
        empty, rival, menu = in_turns(contenders, rounds).values()
    held = [
        report("An empty Textual app", empty),
        report("  spytui's menu", menu, empty, 1.6),
        report("usolitaire", rival),
        report("  spytui's menu", menu, rival, 1),
    ]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
