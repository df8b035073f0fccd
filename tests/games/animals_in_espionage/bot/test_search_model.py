from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.rules.chance import Rng
from tests.games.animals_in_espionage.bot.helpers import TACTICS, offered


def test_simulated_rivals_lean_to_the_identity_that_their_play_suggests():
    model, rng = TACTICS.search_model(offered("fox1 fox2", "owl1 owl2", "owl3").view(1)), Rng(0)
    worlds = [model.sample_world(rng) for _ in range(200)]
    weights = model.likelihoods(worlds)
    lions = sum(
        w for w, world in zip(weights, worlds, strict=True) if world.identities[1] == "lion"
    )
    assert 0.4 < lions / sum(weights) < 1


def test_hard_takes_a_pile_that_is_plainly_better():
    game = offered("fox3 octopus3", "owl2 owl3", "fox1")
    for _ in range(2):
        game.play(1, Bot(CATALOG, "hard", 0, 0.02).choose(game.view(1)))
    assert {"fox1", "fox3", "octopus3"} <= set(game.view(1).position.pile(1))
