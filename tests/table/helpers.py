"""Tables to test, saved to a list."""

import asyncio

from spytui.match.record import Record
from spytui.table.seat_handle import SeatHandle
from spytui.table.seating import players_from
from spytui.table.table import Table
from spytui.table.thinking import Thinker
from tests.variants import SPECS


def deal(seats, game="agent-avenue", seed=3):
    return Record.new(SPECS.find(game), players_from(seats.split(",")), {}, seed)


async def first_move(_level, view, _seed):
    return view.moves[0]


async def sit(record, save=lambda record: None, think=None, **options):
    """The open table, and then a handle for each seat."""
    table = Table(record, save, think or Thinker(SPECS).think, **options)
    await table.open()
    return table, *(SeatHandle(table, seat + 1) for seat in range(len(record.players)))


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.001)


def move(handle, verb=""):
    return next(move for move in handle.view().moves if move.startswith(verb))
