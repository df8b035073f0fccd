from math import fsum

import pytest

from spytui import Match, bot
from spytui.bots.search import search
from spytui.games.agent_avenue.bot import equilibrium
from spytui.rules.chance import Rng
from tests.games.agent_avenue.bot.helpers import CODEBREAKERS, DAREDEVILS, TACTICS
from tests.rules.agent_avenue.scenes import play, scene


def solution(view):
    found = equilibrium.solve(view.position, TACTICS.weights(1).network, Rng(1), 1, 0.01)
    return {each.move: each for each in found}


def solvable_views(seed, mode="simple"):
    match, normal = Match.new("agent-avenue", options={"mode": mode}, seed=seed), bot("easy", seed)
    while seats := match.to_act():
        view = match.view(seats[0])
        if equilibrium.is_solvable(view.position):
            yield view
        match.play(view.seat, normal.choose(view))


@pytest.mark.parametrize("mode", ["simple", "advanced"])
def test_a_solution_shares_out_just_the_legal_moves(mode):
    for view in (view for seed in range(2) for view in solvable_views(seed, mode)):
        found = solution(view)
        assert set(found) == set(view.moves)
        assert fsum(each.share for each in found.values()) == pytest.approx(1)
        assert all(0 <= each.chance <= 1 for each in found.values())


def test_a_take_is_mixed_only_if_both_cards_do_as_well():
    takes = [
        solution(view).values()
        for seed in range(3)
        for view in solvable_views(seed)
        if view.position.face_up
    ]
    mixed = [(up, down) for up, down in takes if 0.2 < up.share < 0.8]
    assert len(mixed) > len(takes) / 3
    assert all(up.chance == pytest.approx(down.chance, abs=0.04) for up, down in mixed)


def test_a_take_that_loses_is_never_made():
    game = play(scene(agents_in_play=("", DAREDEVILS)), "1 offer daredevil enforcer")
    up = solution(game.view(2))["take up"]
    assert (up.share, up.chance) == (0, pytest.approx(0, abs=1e-6))


def test_a_hand_whose_every_offer_risks_the_game_is_worth_more_after_a_discard():
    game = scene("codebreaker " * 3 + "saboteur", agents_in_play=("", CODEBREAKERS))
    best, *_ = search(TACTICS.search_model(game.view(1)), Rng(1), 0.1)
    assert best.move.startswith("discard")
