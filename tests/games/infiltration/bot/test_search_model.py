from dataclasses import replace

import pytest

from spytui import Match
from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.games.infiltration.bot import TACTICS
from spytui.rules.chance import Rng
from spytui.rules.infiltration.pieces import Thief
from tests.rules.infiltration.scenes import scene


def view_of(table):
    blank = Match.new("infiltration", len(table.state.operatives), {}, 0).view(1)
    return replace(blank, position=table.seen(), moves=tuple(table.state.moves(1)))


@pytest.mark.parametrize(("own", "card"), [(16, "retreat"), (6, "download")])
def test_hard_leaves_with_a_winning_haul_and_stays_with_a_losing_one(own, card):
    table = scene(marilyn=0, gabriel=0, proximity=94).stock(1, 6)
    table.give("marilyn", tokens=[1] * 7).give("hugo", tokens=[2] * own)
    assert Bot(CATALOG, "hard", 1, 0.1).choose(view_of(table)) == f"select hugo {card}"


def test_a_simulated_rival_chooses_the_same_card_whatever_the_searcher_has_sealed():
    view = Match.new("infiltration", 3, {}, 4).view(1)
    replies = set()
    for move in view.moves:
        model = TACTICS.search_model(view)
        world = model.sample_world(Rng(1))
        world.apply(1, move, Rng(1), None)
        replies.add(tuple(model.playout_move(world, 2, Rng(seed)) for seed in range(8)))
    assert len(replies) == 1


def test_a_rivals_sealed_card_is_sampled_as_a_sensible_one():
    match = Match.new("infiltration", 3, {}, 4)
    match.play(2, "select marilyn retreat")
    model, rng = TACTICS.search_model(match.view(1)), Rng(1)
    assert "retreat" not in {model.sample_world(rng).chosen[Thief.MARILYN] for _ in range(20)}


def test_the_room_that_a_move_reveals_is_the_one_that_the_playouts_expect():
    world = TACTICS.search_model(Match.new("infiltration", 3, {}, 4).view(1)).sample_world(Rng(1))
    for seat, thief in enumerate(world.operatives, 1):
        world.apply(seat, f"select {thief} advance", Rng(seat), None)
    assert world.rooms[2].id == world.draws.ids[2]
