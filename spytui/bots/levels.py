"""The bots' levels, the same for every game."""

from typing import Any

from spytui.bots import search
from spytui.bots.contract import Tactics
from spytui.match.seeds import check_seed
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.text import listed, quoted
from spytui.spec import Catalog

LEVELS = ("random", "easy", "normal", "hard")
SEARCHING = ("hard",)
"""The levels that think for long enough to need a process of their own."""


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
        match self._level:
            case "random":
                return self._rng.choice(view.moves)
            case "easy":
                return self._slipping(view)
            case "normal":
                return self._ranked(view)[0]
        return search.choose(self._tactics(view).search_model(view), self._rng, self._effort)

    def _tactics(self, view: View[Any]) -> Tactics[Any]:
        return self._catalog.by_id(view.game).bot()

    def _ranked(self, view: View[Any]) -> list[Move]:
        ratings = self._tactics(view).rate(view, self._rng)
        return sorted(self._rng.shuffled(ratings), key=ratings.__getitem__, reverse=True)

    def _slipping(self, view: View[Any]) -> Move:
        """As people do: it overlooks the best move, and settles for the next that it notices."""
        ranked = self._ranked(view)
        if len(ranked) == 1 or self._rng.random() >= self._tactics(view).slip_rate:
            return ranked[0]
        return self._rng.weighted(ranked[1:], [1 / place for place in range(1, len(ranked))])
