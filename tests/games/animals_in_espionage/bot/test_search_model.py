from spytui import Match
from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.rules.chance import Rng
from tests.games.animals_in_espionage.bot.helpers import TACTICS, offered
from tests.rules.animals_in_espionage.scenes import at_the_guess


def test_simulated_rivals_are_mostly_the_identity_that_their_play_suggests():
    model, rng = TACTICS.search_model(offered("fox1 fox2", "owl1 owl2", "owl3").view(1)), Rng(0)
    identities = [model.sample_world(rng).identities[1] for _ in range(200)]
    assert 100 < identities.count("lion") < 200


def test_hard_takes_a_pile_that_is_plainly_better():
    game = offered("fox3 octopus3", "owl2 owl3", "fox1")
    for _ in range(2):
        game.play(1, Bot(CATALOG, "hard", 0, 0.02).choose(game.view(1)))
    assert {"fox1", "fox3", "octopus3"} <= set(game.view(1).position.pile(1))


def test_hard_often_throws_normal_off_the_scent():
    unmasked = 0
    for seed in range(10):
        match = Match.new("animals-in-espionage", 2, seed=seed)
        bots = {1: Bot(CATALOG, "hard", seed, 0.01), 2: Bot(CATALOG, "normal", seed)}
        while seats := match.to_act():
            match.play(seats[0], bots[seats[0]].choose(match.view(seats[0])))
        unmasked += match.view(None).position.score(2).guess > 0
    assert unmasked <= 6  # normal names its own kind 85% of the time


def test_hard_names_the_identity_that_the_play_points_to():
    assert Bot(CATALOG, "hard", 0, 0.02).choose(at_the_guess().view(1)).startswith("guess lion")
