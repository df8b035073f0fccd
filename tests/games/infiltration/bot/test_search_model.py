import pytest

from spytui import Match
from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.games.infiltration.bot import TACTICS
from spytui.rules.chance import Rng
from tests.games.infiltration.bot.helpers import view_of
from tests.rules.infiltration.scenes import scene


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


def test_a_rivals_sealed_card_is_chosen_again_by_the_policy():
    match = Match.new("infiltration", 3, {}, 4)
    match.play(2, "select marilyn retreat")
    model, rng = TACTICS.search_model(match.view(1)), Rng(1)
    cards = [model.playout_move(model.sample_world(rng), 2, rng) for _ in range(20)]
    assert "select marilyn retreat" not in cards
