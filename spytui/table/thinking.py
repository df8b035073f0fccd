"""Getting a bot's move without holding up the screens."""

import asyncio
import logging
from typing import Any

from spytui.bots.levels import bot
from spytui.match.view import View
from spytui.rules.contract import Move


async def think(level: str, view: View[Any], seed: int) -> Move:
    try:
        return await asyncio.to_thread(bot(level, seed).choose, view)
    except Exception:
        # A poor move is better than a table that waits for ever.
        logging.getLogger(__name__).exception("The %s bot failed at %s", level, view.game)
        return bot("random", seed).choose(view)
