"""The bots' levels, the same for every game."""

from typing import Any

from spytui.bots import search
from spytui.bots.cast import CAST
from spytui.bots.contract import Tactics
from spytui.match.seeds import check_seed
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.text import listed, quoted
from spytui.spec import Catalog

LEVELS = ("random", *(opponent.level for opponent in CAST))
SEARCHING = {"sharp": 0.5, "hard": 1.0}
"""The share of its moves that a level searches. These need a process of their own."""
_SLIPS = {"novice": 2.0, "easy": 1.0, "fair": 0.5}
"""As multiples of the game's `slip_rate`."""


def check_level(level: object) -> None:
    if not isinstance(level, str) or level not in LEVELS:
        raise BadInput(f"there is no bot {quoted(level)}; the bots are {listed(LEVELS)}")


class Bot:
    """Plays any game of the catalog. `effort` is the share of its budget that a search gets."""

    def __init__(
        self, catalog: Catalog, level: str, seed: int | None = None, effort: float = 1
    ) -> None:
        check_level(level)
        check_seed(seed)
        self._catalog, self._level = catalog, level
        self._rng, self._effort = Rng(seed), effort

    def choose(self, view: View[Any]) -> Move:
        """One of the view's legal moves."""
        if not view.moves:
            raise BadInput("this view's seat is not to act, so there is no move to choose")
        if len(view.moves) == 1:
            return view.moves[0]
        if self._level == "random":
            return self._rng.choice(view.moves)
        if self._level in _SLIPS:
            return self._slipping(view)
        searched = SEARCHING.get(self._level, 0)
        if searched == 1 or (searched and self._rng.random() < searched):
            return search.choose(self._tactics(view).search_model(view), self._rng, self._effort)
        return self._ranked(view)[0]

    def _tactics(self, view: View[Any]) -> Tactics[Any]:
        return self._catalog.by_id(view.game).bot()

    def _ranked(self, view: View[Any]) -> list[Move]:
        ratings = self._tactics(view).rate(view, self._rng)
        return sorted(self._rng.shuffled(ratings), key=ratings.__getitem__, reverse=True)

    def _slipping(self, view: View[Any]) -> Move:
        """As people do: it overlooks the best move, and settles for the next that it notices."""
        ranked, tactics = self._ranked(view), self._tactics(view)
        rate = _SLIPS[self._level] * tactics.slip_rate
        if len(ranked) == 1 or self._rng.random() >= rate:
            return ranked[0]
        if tactics.slips_anywhere:
            return self._rng.choice(ranked[1:])
        return self._rng.weighted(ranked[1:], [1 / place for place in range(1, len(ranked))])
