"""Changing what a seat has not seen never changes its bot's move or its hint."""

import asyncio
from dataclasses import replace
from itertools import islice

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.match.referee import Referee
from spytui.rules.seats import ALL_SEEING
from spytui.table.seat_handle import SeatHandle
from spytui.table.table import Table
from spytui.table.thinking import Thinker
from tests.budgets import scaled
from tests.conformance.playing import Games
from tests.conformance.twins import twin_decisions
from tests.variants import SPECS, variants_of


@pytest.fixture
async def thinker():
    thinker = Thinker(SPECS)
    yield thinker
    thinker.close()


async def move_of(level, seat, record, thinker):
    """What the table's own bot does. A teammate is a bot too, or it would be the one asked."""
    side = next(side for side in Referee(record).sides if seat in side)
    players = [
        Player(p.name, level if s in side else None) for s, p in enumerate(record.players, 1)
    ]
    chosen = asyncio.Queue()

    async def think(level, view, seed):
        chosen.put_nowait(view.seat == seat and await thinker.think(level, view, seed))
        await asyncio.Event().wait()

    table = Table(replace(record, players=tuple(players)), lambda record: None, think)
    table.wake()
    move = await chosen.get()
    await table.close()
    return move


async def hints_of(seat, record, thinker):
    return await SeatHandle(Table(record, lambda record: None, Thinker(SPECS).think), seat).hints(
        thinker
    )


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
async def test_a_secret_changes_no_move_and_no_hint(spec, thinker):
    variants = variants_of(spec)
    for variant in (variants[0], variants[-1]):
        for seat, one, other in islice(twin_decisions(Games(variant)), scaled(5)):
            assert one.steps != other.steps
            assert await hints_of(seat, one, thinker) == await hints_of(seat, other, thinker)
            for level in ("easy", "normal", "hard"):
                first, second = [await move_of(level, seat, each, thinker) for each in (one, other)]
                assert first == second


async def test_a_hint_that_peeks_would_be_caught(thinker, monkeypatch):
    honest = Referee.view

    def peeking(referee, viewer):
        everything = replace(honest(referee, ALL_SEEING).position, viewer=viewer)
        return replace(honest(referee, viewer), position=everything)

    twins = list(islice(twin_decisions(Games(variants_of(CATALOG[0])[0])), 5))
    monkeypatch.setattr(Referee, "view", peeking)
    assert [await hints_of(seat, one, thinker) for seat, one, _ in twins] != [
        await hints_of(seat, other, thinker) for seat, _, other in twins
    ]
