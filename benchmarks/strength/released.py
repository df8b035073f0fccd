"""The bots of 0.1.0, installed from that commit and run in a process of their own."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock

from benchmarks.strength.duels import Briefing
from spytui.match.view import View
from spytui.rules.contract import Move

COMMIT = "ac83e3f"
_HERE = Path(__file__).parent
_INSTALLED = _HERE / "results" / f".{COMMIT}"  # hidden, so that the linters pass it over


@cache
def _server(process_id: int) -> subprocess.Popen[str]:
    """One for each process, since a forked worker must not share its parent's."""
    _INSTALLED.parent.mkdir(exist_ok=True)
    with FileLock(_INSTALLED.with_suffix(".lock")):
        if not _INSTALLED.exists():
            source = f"git+{_HERE.parents[1].as_uri()}@{COMMIT}"
            install = ("pip", "install", "--quiet", "--no-deps", "--target", str(_INSTALLED))
            subprocess.run([sys.executable, "-m", *install, source], check=True)
    return subprocess.Popen(
        [sys.executable, "-P", str(_HERE / "released_server.py")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(_INSTALLED)},
        text=True,
    )


class ReleasedBot:
    def __init__(self, level: str, briefing: Briefing, seed: int) -> None:
        self._level, self._briefing, self._seed = level, briefing, seed
        self.seconds = 0.0

    def choose(self, view: View[Any]) -> Move:
        if len(view.moves) == 1:
            return view.moves[0]
        server, match = _server(os.getpid()), self._briefing.match
        assert server.stdin and server.stdout and match
        self._seed += 1
        asked = match.record(), view.seat, self._level, self._seed, self._briefing.effort
        print(json.dumps(asked), file=server.stdin, flush=True)
        move, seconds = json.loads(server.stdout.readline())
        self.seconds += seconds
        return str(move)


def normal(briefing: Briefing, seed: int) -> ReleasedBot:
    return ReleasedBot("normal", briefing, seed)


def hard(briefing: Briefing, seed: int) -> ReleasedBot:
    return ReleasedBot("hard", briefing, seed)
