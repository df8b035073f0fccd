"""The bots' levels, the same for every game."""

from collections.abc import Callable, Mapping
from typing import Any

from spytui.bots.contract import Tactics
from spytui.match.view import View
from spytui.rules import catalog
from spytui.rules.chance import Luck
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.text import listed, quoted


def _tactics(view: View[Any]) -> Tactics[Any]:
    tactics: Tactics[Any] = catalog.by_id(view.game).part("bots.tactics").TACTICS
    return tactics


def _ranked(view: View[Any], luck: Luck) -> list[Move]:
    ratings = _tactics(view).rate(view, luck)
    return sorted(luck.shuffled(ratings), key=ratings.__getitem__, reverse=True)


def _random(view: View[Any], luck: Luck) -> Move:
    return luck.choice(view.moves)


def _normal(view: View[Any], luck: Luck) -> Move:
    return _ranked(view, luck)[0]


def _easy(view: View[Any], luck: Luck) -> Move:
    """Slips as people do: it overlooks the best move, and settles for the next that it notices."""
    ranked = _ranked(view, luck)
    if len(ranked) == 1 or luck.random() >= _tactics(view).slip_rate:
        return ranked[0]
    return luck.weighted(ranked[1:], [1 / place for place in range(1, len(ranked))])


LEVELS: Mapping[str, Callable[[View[Any], Luck], Move]] = {
    "random": _random,
    "easy": _easy,
    "normal": _normal,
}
RESERVED = ("hard",)
"""Never a person's name in a list of seats, so that adding the level changes no one's script."""


class Bot:
    def __init__(self, level: str, seed: int | None) -> None:
        if not isinstance(level, str) or level not in LEVELS:
            raise BadInput(f"there is no bot {quoted(level)}; the bots are {listed(LEVELS)}")
        self._decide = LEVELS[level]
        self._luck = Luck(seed)

    def choose(self, view: View[Any]) -> Move:
        """One of the view's legal moves."""
        if not view.moves:
            raise BadInput("this view's seat is not to act, so there is no move to choose")
        return view.moves[0] if len(view.moves) == 1 else self._decide(view, self._luck)


def bot(level: str, seed: int | None = None) -> Bot:
    """A bot for any game. The same seed and the same views give the same moves."""
    return Bot(level, seed)
