"""The service record."""

from collections.abc import Sequence

from spytui.storage.service import PEOPLE, Entry
from spytui.ui.drawing.text import Line
from spytui.ui.keys import SERVICE
from spytui.ui.screens.reader import Reader

_EMPTY = "Nothing yet. Finish a game, and your wins and streaks will be kept here."
_KEY = (
    "Streak is your wins in a row, and Best is your longest streak.",
    "An assisted game had a hint or a move taken back. It is counted only under Assisted, and "
    "neither adds to a streak nor ends one.",
)


def service_page(entries: Sequence[Entry], name: str = "") -> Reader:
    """`name` is whose record it is, where people may share the keyboard."""
    heading = f"{'Game':<21}{'Against':<11}{'Games':>5}{'Wins':>11}{'Streak':>8}{'Best':>6}"
    lines: list[Line] = ["", [(f"{heading}{'Assisted':>14}", "accent bold")]]
    for number, (title, rival, tally) in enumerate(entries):
        repeated = number > 0 and entries[number - 1].title == title
        wins = f"{tally.wins} {tally.wins / tally.games:>4.0%}" if tally.games else "-"
        assisted = f"won {tally.assisted_wins}/{tally.assisted_games}" * bool(tally.assisted_games)
        against = rival if rival in ("", PEOPLE) else f"{rival} bot"
        row: Line = [
            (f"{'' if repeated else title:<21}", "bold"),
            f"{against:<11}{tally.games:>5}{wins:>11}",
            (f"{tally.streak:>8}", "good bold" if tally.streak else "dim"),
            f"{tally.best_streak:>6}",
            (f"{assisted:>14}", "dim"),
        ]
        lines += [row] if rival else ["", row]
    lines += ["", *([(text, "dim")] for text in _KEY)]
    if name:
        whose = f"named me or {name}, or by a name that you had before"
        lines.append([(f"Where people shared the keyboard, your seat is the one {whose}.", "dim")])
    return Reader(SERVICE, SERVICE.label, lines if entries else ["", _EMPTY], "amber")
