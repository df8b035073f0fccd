"""Wall time of whole `spytui rules` processes, against bare Python and against a tldr page.

Needs a POSIX system and the `bench` extra. Exits 1 if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import termios
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

QUESTIONS = ("mole", "what happens when the deck runs out", "daredevl")
PAGE = """# knock

> Knock on a door.

- Knock twice:

`knock --times {{2}} {{door}}`

- Knock and give a password:

`knock --say {{password}} {{door}}`
"""
Command = Sequence[str | Path]
Environment = Mapping[str, str]


class Contest(NamedTuple):
    name: str
    start: Callable[[Command, Environment], None]
    yardstick: Command
    most_times: float


def piped(command: Command, env: Environment) -> None:
    subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, check=True)


def on_a_terminal(command: Command, env: Environment) -> None:
    master, slave = os.openpty()
    termios.tcsetwinsize(slave, (80, 100))  # tall, so that no pager waits for a key
    with subprocess.Popen(command, env=env, stdin=slave, stdout=slave, stderr=slave) as process:
        os.close(slave)
        with suppress(OSError):  # how Linux says that the other end has closed
            while os.read(master, 65536):
                pass
    os.close(master)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)


def medians(
    contest: Contest, commands: Sequence[Command], env: Environment, rounds: int
) -> list[float]:
    """In milliseconds. The commands take turns, and a first round that warms up is left out."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds + 1):
        for command, taken in zip(commands, times, strict=True):
            began = perf_counter()
            contest.start(command, env)
            taken.append((perf_counter() - began) * 1000)
    return [median(taken[1:]) for taken in times]


def holds(contest: Contest, env: Environment, rounds: int) -> bool:
    spytui = Path(sys.executable).with_name("spytui")
    lookups: list[Command] = [[spytui, "rules", *question.split()] for question in QUESTIONS]
    yardstick, *times = medians(contest, [contest.yardstick, *lookups], env, rounds)
    print(f"{contest.name:<52}{yardstick:6.1f} ms  target: at most {contest.most_times:g} times")
    for question, time in zip(QUESTIONS, times, strict=True):
        print(f"  spytui rules {question:<37}{time:6.1f} ms  {time / yardstick:.2f} times")
    return max(times) <= contest.most_times * yardstick


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    rounds = parser.parse_args().rounds
    tldr = Path(sys.executable).with_name("tldr")
    if not tldr.exists():
        parser.error("tldr is missing; run: pip install -e '.[bench]'")
    with TemporaryDirectory() as folder:
        page = Path(folder, "knock.md")
        page.write_text(PAGE, encoding="utf-8")
        # Every program runs from bytecode, as an installed one does.
        env = {"HOME": folder, "PYTHONPYCACHEPREFIX": folder, "TERM": "xterm", "LANG": "C.UTF-8"}
        contests = (
            Contest("Piped: python -c pass", piped, [sys.executable, "-c", "pass"], 5),
            Contest("On a terminal: tldr --render", on_a_terminal, [tldr, "--render", page], 1),
        )
        results = [holds(contest, env, rounds) for contest in contests]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
