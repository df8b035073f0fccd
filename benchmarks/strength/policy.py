"""The learned policy alone, with no search."""

from typing import Any

from benchmarks.strength.duels import Briefing
from spytui.bots.learned import LearnedTactics, draw_move
from spytui.games.catalog import CATALOG
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move


class Policy:
    def __init__(self, briefing: Briefing, seed: int) -> None:
        self._rng = Rng(seed)

    def choose(self, view: View[Any]) -> Move:
        tactics = CATALOG.by_id(view.game).bot()
        assert isinstance(tactics, LearnedTactics)
        return draw_move(tactics.policy(view), self._rng)
