"""Whole processes on a real pseudo-terminal, timed until a screen shows. Needs a POSIX system."""

import os
import subprocess
import sys
import termios
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from select import select
from statistics import median
from time import perf_counter
from typing import NamedTuple

SPYTUI = Path(sys.executable).with_name("spytui")
MENU = "Service record"
"""Among the last words of the menu to be sent."""
_PATIENCE = 60
_EMPTY = """
from textual.app import App
from textual.screen import Screen

class Empty(Screen):
    def render(self):
        return "Ready"

class Bare(App):
    def get_default_screen(self):
        return Empty()

Bare().run()
"""
EMPTY_APP = (sys.executable, "-c", _EMPTY)


class Cost(NamedTuple):
    """In milliseconds."""

    wall: float
    cpu: float


def environment(folder: Path, home: str = "home") -> dict[str, str]:
    """Every program runs from bytecode, as an installed one does."""
    return {
        "HOME": str(folder),
        "SPYTUI_HOME": str(folder / home),
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        "TERM": "xterm-256color",
        "LANG": "C.UTF-8",
    }


class Running(NamedTuple):
    process: subprocess.Popen[bytes]
    terminal: int

    def press(self, keys: str) -> None:
        os.write(self.terminal, keys.encode())

    def read(self, seconds: float) -> bytes:
        """Empty if nothing is written for so long."""
        return os.read(self.terminal, 65536) if select([self.terminal], [], [], seconds)[0] else b""

    def wait_for(self, words: str) -> None:
        seen = b""
        while words.encode() not in seen:
            if not (more := self.read(_PATIENCE)):
                raise SystemExit(f"{self.process.args!r} never showed {words!r}: {seen[-500:]!r}")
            seen += more


@contextmanager
def on_a_terminal(command: Sequence[str | Path], env: Mapping[str, str]) -> Iterator[Running]:
    master, slave = os.openpty()
    termios.tcsetwinsize(slave, (24, 80))
    with subprocess.Popen(command, env=env, stdin=slave, stdout=slave, stderr=slave) as process:
        try:
            yield Running(process, master)
        finally:
            process.kill()
            os.close(slave)
            os.close(master)


def _children_cpu() -> float:
    usage = getrusage(RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def until_shown(
    command: Sequence[str | Path], env: Mapping[str, str], words: str, then: Sequence[str] = ()
) -> Cost:
    """`then` is a key to press once the words show, and the words that it should bring."""
    cpu, began = _children_cpu(), perf_counter()
    with on_a_terminal(command, env) as running:
        running.wait_for(words)
        if then:
            running.press(then[0])
            running.wait_for(then[1])
        wall = perf_counter() - began
    return Cost(wall * 1000, (_children_cpu() - cpu) * 1000)


def until_done(command: Sequence[str | Path], env: Mapping[str, str]) -> Cost:
    cpu, began = _children_cpu(), perf_counter()
    subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return Cost((perf_counter() - began) * 1000, (_children_cpu() - cpu) * 1000)


def in_turns(contenders: Mapping[str, Callable[[], Cost]], rounds: int) -> dict[str, Cost]:
    """The medians. A first round, which writes the bytecode, is left out."""
    costs = [[run() for run in contenders.values()] for _ in range(rounds + 1)][1:]
    return {
        name: Cost(median(cost.wall for cost in own), median(cost.cpu for cost in own))
        for name, own in zip(contenders, zip(*costs, strict=True), strict=True)
    }


def report(name: str, cost: Cost, yardstick: Cost | None = None, most: float | None = None) -> bool:
    """Print a row. False if its wall time is more than `most` times the yardstick's."""
    row = f"{name:<42}{cost.wall:6.0f} ms, CPU {cost.cpu:4.0f} ms"
    held = True
    if yardstick:
        row += f"  {cost.wall / yardstick.wall:.2f} times, CPU {cost.cpu / yardstick.cpu:.2f}"
        if most:
            held = cost.wall <= most * yardstick.wall
            row += f"  target: at most {most:g}{'' if held else '  MISSED'}"
    print(row)
    return held
