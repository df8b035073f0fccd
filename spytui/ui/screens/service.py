"""The service record."""

from collections.abc import Sequence

from spytui.storage.service import Entry
from spytui.ui.drawing.text import Line
from spytui.ui.keys import Key
from spytui.ui.screens.reader import Reader

SERVICE = Key("v", "Service record", "Your games, wins and streaks")
_EMPTY = "Nothing yet. Finish a game, and your wins and streaks will be kept here."
_ASSISTED = (
    "An assisted game had a hint or a move taken back. It neither adds to a streak nor ends one."
)


def service_page(entries: Sequence[Entry]) -> Reader:
    heading = f"{'Game':<21}{'Against':<8}{'Games':>7}{'Wins':>12}{'Streak':>8}{'Best':>6}"
    lines: list[Line] = ["", [(f"{heading}{'Assisted':>14}", "accent bold")]]
    for number, (title, rival, tally) in enumerate(entries):
        repeated = number > 0 and entries[number - 1].title == title
        wins = f"{tally.wins} {tally.wins / tally.games:>4.0%}" if tally.games else "-"
        assisted = f"won {tally.assisted_wins}/{tally.assisted_games}" * bool(tally.assisted_games)
        row: Line = [
            (f"{'' if repeated else title:<21}", "bold"),
            f"{rival:<8}{tally.games:>7}{wins:>12}",
            (f"{tally.streak:>8}", "good bold" if tally.streak else "dim"),
            f"{tally.best_streak:>6}",
            (f"{assisted:>14}", "dim"),
        ]
        lines += [row] if rival else ["", row]
    lines += ["", [(_ASSISTED, "dim")]]
    return Reader(SERVICE, SERVICE.label, lines if entries else ["", _EMPTY], "amber")
