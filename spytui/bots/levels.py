"""The bots' levels, the same for every game."""

from typing import Any

from spytui.bots import search
from spytui.bots.contract import tactics_for
from spytui.match.seeds import check_seed
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.text import listed, quoted

LEVELS = ("random", "easy", "normal", "hard")
SEARCHING = ("hard",)
"""The levels that think for long enough to need a process of their own."""


class Bot:
    def __init__(self, level: str, seed: int | None, _effort: float = 1) -> None:
        if not isinstance(level, str) or level not in LEVELS:
            raise BadInput(f"there is no bot {quoted(level)}; the bots are {listed(LEVELS)}")
        check_seed(seed)
        self._level, self._rng, self._effort = level, Rng(seed), _effort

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
        return search.choose(tactics_for(view.game).search_model(view), self._rng, self._effort)

    def _ranked(self, view: View[Any]) -> list[Move]:
        ratings = tactics_for(view.game).rate(view, self._rng)
        return sorted(self._rng.shuffled(ratings), key=ratings.__getitem__, reverse=True)

    def _slipping(self, view: View[Any]) -> Move:
        """As people do: it overlooks the best move, and settles for the next that it notices."""
        ranked = self._ranked(view)
        if len(ranked) == 1 or self._rng.random() >= tactics_for(view.game).slip_rate:
            return ranked[0]
        return self._rng.weighted(ranked[1:], [1 / place for place in range(1, len(ranked))])


def bot(level: str, seed: int | None = None) -> Bot:
    """A bot for any game. The same seed and the same views give the same moves."""
    return Bot(level, seed)
