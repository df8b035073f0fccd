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
    try:
        return await asyncio.to_thread(bot(level, seed).choose, view)
    except Exception:
        # A poor move is better than a table that waits for ever.
        _log.exception("The %s bot failed at %s", level, view.game)
        return bot("random", seed).choose(view)


class Thinker:
    """One for an app, or for a whole server. Close it to stop its processes."""

    effort = 1.0
    """The share of their budgets that searches are given."""

    def __init__(self, searches: int = 2) -> None:
        self.workers = Workers(searches)

    def close(self) -> None:
        self.workers.close()

    async def think(self, level: str, view: View[Any], seed: int) -> Move:
        if level not in SEARCHING or len(view.moves) == 1:
            return await think(level, view, seed)
        try:
            return await self.workers.run(partial(Bot(level, seed, self.effort).choose, view))
        except Exception:
            _log.exception("The %s bot failed at %s", level, view.game)
            return await think("normal", view, seed)

    async def hints(self, view: View[Any], names: Names) -> list[advice.Hint]:
        """Even the seed comes from the view, so asking again gives the same answer."""
        call = partial(advice.hints, view, names, _seed(view, 1), self.effort)
        try:
            return await self.workers.run(call)
        except SearchFailed:
            _log.exception("A hint failed at %s", view.game)
            raise BadInput("no hint could be worked out here") from None

    async def review(
        self, view: View[Any], names: Names, made: Move, effort: float
    ) -> advice.Review:
        call = partial(advice.review, view, names, made, _seed(view, effort), effort * self.effort)
        try:
            return await self.workers.run(call)
        except SearchFailed:
            _log.exception("A review failed at %s", view.game)
            raise BadInput("the rest of this game could not be analysed") from None


def _seed(view: View[Any], effort: float) -> int:
    return derive(len(view.log), "advice", view.seat, float(effort))
