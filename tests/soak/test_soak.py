"""A quick share of each part of `scripts/soak`."""

from random import Random

import pytest

from spytui.games.catalog import CATALOG
from tests.soak import fuzz, games, outings, server_outing
from tests.soak.enclosure import Searches
from tests.soak.monkey import Monkey
from tests.soak.tally import Tally, no_logged_errors
from tests.ui.driving import running
from tests.variants import variants_of

every_game = pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
FORGETFUL = """
from spytui.table.table import Table
made = Table.__init__
Table.__init__ = lambda table, record, save, *rest: made(table, record, lambda _: None, *rest)
"""


@pytest.fixture
def tally():
    with no_logged_errors():
        yield Tally()


@pytest.fixture
def kill():
    from tests.soak.kills import kill  # skips where there is no POSIX terminal

    return kill


@every_game
async def test_random_games_end_and_replay_the_same(spec, tally):
    for seed in range(len(variants_of(spec))):
        await games.random_game(spec, seed, tally)
    assert set(tally.counts["seats"]) == set(spec.seats)


@every_game
async def test_the_second_lap_also_has_steered_games_tallied_apart(spec, tally):
    await games.random_game(spec, len(variants_of(spec)), tally)
    assert tally.counts["endings"].total() == tally.counts["steered endings"].total() == 1


def test_steered_games_of_crisis_reach_the_last_round(tally):
    variants = variants_of(CATALOG.by_id("crisis-spies"))
    easy = next(variant for variant in variants if variant.options["austerity"] == "easy")
    for seed in range(4):
        games.steered_game(easy, seed, tally)
    assert tally.counts["steered endings"]["points"]


@every_game
async def test_a_monkey_finds_no_crash_or_dead_end(spec, tally):
    """Each game takes its share of the kinds of screen."""
    place = CATALOG.index(spec)
    kinds = outings.KINDS[place :: len(CATALOG)]
    await outings.local_monkey(spec, place, tally, events=30, kinds=kinds, pursues=False)
    assert set(kinds) <= set(tally.counts["screens"])
    assert tally.counts["reached"]["the menu, by Escape and q"]


async def test_a_first_round_is_sure_of_every_sight_but_the_other_looks(tally):
    await outings.local_monkey(CATALOG[0], 0, tally, events=0, kinds=["Menu"])
    unseen = outings.LOCAL_SIGHTS["reached"] - set(tally.counts["reached"])
    assert unseen == {"ASCII", "light theme", "high-contrast theme", "dark-16 theme"}


async def test_an_ending_by_a_forced_move_behind_the_curtain_is_seen(tally):
    await outings.local_monkey(CATALOG.by_id("crisis-spies"), 2, tally, events=0, kinds=["Menu"])
    assert tally.counts["reached"]["played to the end"]


async def test_a_monkey_gets_home_from_a_field_in_which_q_is_a_letter(spytui_home, tally):
    async with running(spytui_home) as driver:
        await driver.press("o", "up", "x")
        assert driver.screen.current.is_edited
        await Monkey(driver.app, CATALOG[0], Random(0), Searches(), tally).go_home()
        del driver.app.exit
    assert tally.counts["reached"]["the menu, by Escape and q"]


async def test_monkeys_on_a_server_find_no_crash_or_dead_end(tally):
    await server_outing.server_monkeys(CATALOG[0], 0, tally, events=45)
    assert server_outing.SERVER_SIGHTS["screens"] <= set(tally.counts["screens"])


@pytest.mark.parametrize("seed", [0, 1, 4], ids=["screen", "server", "lines"])
async def test_a_kill_loses_no_step_that_was_shown(seed, tally, kill):
    await kill(CATALOG[seed], seed, tally)
    assert tally.counts["steps"]["shown"]


async def test_a_step_shown_but_not_saved_would_be_caught(tally, kill):
    with pytest.raises(AssertionError, match="shown and lost"):
        await kill(CATALOG[0], 4, tally, fault=FORGETFUL)


@every_game
async def test_spoilt_input_is_used_or_refused_on_one_clean_line(spec, tally):
    await fuzz.every_parser(spec, 0, tally, inputs=15, scale=0.01)
    assert tally.counts["records"]["refused"] and tally.counts["searches"]["used"]
