"""Getting a bot's move, or its advice, without holding up the screens."""

import asyncio
import logging
from functools import partial
from typing import Any

from spytui.bots import advice
from spytui.bots.levels import SEARCHING, Bot, bot
from spytui.match.seeds import derive
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.names import Names
from spytui.table.workers import SearchFailed, Workers

_log = logging.getLogger(__name__)


async def think(level: str, view: View[Any], seed: int) -> Move:
    """In a thread, which suits the quick levels."""
    return await asyncio.to_thread(bot(level, seed).choose, view)


class Thinker:
    """One for an app, or for a whole server. Close it to stop its processes."""

    def __init__(self, searches: int = 2, *, effort: float = 1) -> None:
        """At most so many `searches` run at once, each with this share of its budget."""
        self.workers, self.effort = Workers(searches), effort

    def close(self) -> None:
        self.workers.close()

    async def think(self, level: str, view: View[Any], seed: int) -> Move:
        if level not in SEARCHING or len(view.moves) == 1:
            return await think(level, view, seed)
        return await self.workers.run(partial(Bot(level, seed, self.effort).choose, view))

    async def hints(self, view: View[Any], names: Names) -> list[advice.Hint]:
        """Even the seed comes from the view, so asking again gives the same answer."""
        call = partial(advice.hints, view, names, _seed(view, 1), self.effort)
        try:
            return await self.workers.run(call)
        except SearchFailed:
            _log.exception("A hint failed at %s", view.game)
            raise BadInput("a fault in spytui stopped the hint; it is logged") from None

    async def review(
        self, view: View[Any], names: Names, made: Move, effort: float
    ) -> advice.Review:
        call = partial(advice.review, view, names, made, _seed(view, effort), effort * self.effort)
        try:
            return await self.workers.run(call)
        except SearchFailed:
            _log.exception("A review failed at %s", view.game)
            raise BadInput("a fault in spytui stopped the analysis; it is logged") from None


def _seed(view: View[Any], effort: float) -> int:
    return derive(len(view.log), "advice", view.seat, float(effort))
