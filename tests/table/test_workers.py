import asyncio
import os
import sys
import time
from functools import partial

import psutil
import pytest

from spytui.api import Match
from spytui.bots.levels import Bot
from spytui.table.thinking import Thinker
from spytui.table.workers import SearchFailed, Workers
from tests.table.helpers import until
from tests.variants import SPECS

FOR_EVER = partial(time.sleep, 600)


@pytest.fixture
async def workers():
    workers = Workers(1)
    yield workers
    workers.close()


async def test_calls_run_in_one_other_process_which_starts_only_when_needed(workers):
    assert workers.process_ids == []
    first, second = await asyncio.gather(workers.run(os.getpid), workers.run(os.getpid))
    assert first == second != os.getpid()


async def test_a_workers_standard_input_is_not_the_pipe_that_it_waits_on(workers):
    """Or on Windows, its first search would wait for ever to load numpy."""
    assert await workers.run(partial(os.read, 0, 1)) == b""


@pytest.mark.parametrize("how", ["cancelled", "closed"])
async def test_a_search_that_is_not_wanted_any_more_is_stopped(workers, how):
    searching = asyncio.create_task(workers.run(FOR_EVER))
    await until(lambda: workers.process_ids)
    [process] = map(psutil.Process, workers.process_ids)
    assert process in psutil.Process().children()
    searching.cancel() if how == "cancelled" else workers.close()
    with pytest.raises(asyncio.CancelledError):
        await searching
    assert process not in psutil.Process().children()


async def test_losing_a_worker_in_mid_search_does_not_change_the_move():
    thinker, view = Thinker(SPECS), Match.new("agent-avenue", seed=1).view(1)
    searching = asyncio.create_task(thinker.think("hard", view, 5))
    await until(lambda: thinker.workers.process_ids)
    psutil.Process(thinker.workers.process_ids[0]).kill()
    assert await searching == Bot(SPECS, "hard", 5, thinker.effort).choose(view)
    thinker.close()


async def test_where_no_process_can_be_started_a_thread_does_the_work(workers, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/nowhere/python")
    assert await workers.run(os.getpid) == os.getpid()


async def test_a_call_that_raises_is_reported_and_the_worker_goes_on(workers):
    process_id = await workers.run(os.getpid)
    with pytest.raises(SearchFailed, match="ZeroDivisionError"):
        await workers.run(partial(divmod, 1, 0))
    assert await workers.run(os.getpid) == process_id
