"""Getting a bot's move, or its advice, without holding up the screens."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from spytui.bots import advice
from spytui.bots.levels import SEARCHING, Bot
from spytui.match.seeds import derive
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.names import Names
from spytui.spec import Catalog
from spytui.table.load import Load
from spytui.table.workers import SearchFailed, Workers

_MOST_HALVINGS = 5
_log = logging.getLogger(__name__)


class Thinker:
    """One for an app, or for a whole server. Close it to stop its processes."""

    def __init__(
        self,
        catalog: Catalog,
        searches: int = 2,
        *,
        effort: float = 1,
        load: Callable[[], Load] | None = None,
    ) -> None:
        """At most so many `searches` run at once, each with this share of its budget.

        Only a server gives its `load`. Elsewhere a seed must always give the same move.
        """
        self._catalog, self._load = catalog, load
        self.workers, self.effort = Workers(searches), effort

    def close(self) -> None:
        self.workers.close()

    @property
    def _bots_effort(self) -> float:
        """It halves for each step of load, and for each search that is ahead in the queue."""
        halvings = self._load() + self.workers.queue_length if self._load else 0
        return self.effort / (1 << min(halvings, _MOST_HALVINGS))

    async def think(self, level: str, view: View[Any], seed: int) -> Move:
        """The quick levels think in a thread."""
        choose = partial(Bot(self._catalog, level, seed, self._bots_effort).choose, view)
        if level not in SEARCHING or len(view.moves) == 1:
            return await asyncio.to_thread(choose)
        return await self.workers.run(choose)

    async def hints(self, view: View[Any], names: Names) -> list[advice.Hint]:
        """Even the seed comes from the view, so asking again gives the same answer."""
        spec = self._catalog.by_id(view.game)
        call = partial(advice.hints, spec, view, names, _seed(view, 1), self.effort)
        try:
            return await self.workers.run(call)
        except SearchFailed:
            _log.exception("A hint failed at %s", view.game)
            raise BadInput("a fault in spytui stopped the hint; it is logged") from None

    async def review(
        self, view: View[Any], names: Names, made: Move, effort: float
    ) -> advice.Review:
        spec = self._catalog.by_id(view.game)
        call = partial(
            advice.review, spec, view, names, made, _seed(view, effort), effort * self.effort
        )
        try:
            return await self.workers.run(call)
        except SearchFailed:
            _log.exception("A review failed at %s", view.game)
            raise BadInput("a fault in spytui stopped the analysis; it is logged") from None


def _seed(view: View[Any], effort: float) -> int:
    return derive(len(view.log), "advice", view.seat, float(effort))
