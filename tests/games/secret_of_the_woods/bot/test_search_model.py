from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.games.secret_of_the_woods.bot import TACTICS
from spytui.rules.chance import Rng
from spytui.rules.secret_of_the_woods.cards import Card
from spytui.rules.secret_of_the_woods.hidden import Lying
from tests.rules.secret_of_the_woods.scenes import cards, play, scene


def chosen(game):
    return Bot(CATALOG, "hard", 1, 0.05).choose(game.view(1))


def test_it_empties_the_deck_when_that_wins_and_waiting_loses():
    game = scene("plant bug bug", "fox fox hare hare hare hare hare", deck="bird bird")
    game.state.points[1], game.state.actions = 14, 1
    assert chosen(game) == "use plant"


def test_it_does_not_empty_the_deck_when_behind():
    game = scene("fox hare hare hare hare hare", "", deck="bird")
    game.state.points[2] = 16
    assert chosen(game) == "use fox"


def test_a_rival_who_drew_instead_seems_not_to_hold_mice():
    game = play(scene("fox", ""), "1 use fox", "1 play bug", "* night bug")
    play(game, "2 draw", "* draw 2 bug", "2 play bird")
    model = TACTICS.search_model(game.view(1))
    holding, lacking = model.sample_world(Rng(1)), model.sample_world(Rng(1))
    holding.hidden.hands[2] = cards("mice bug bug bird")
    lacking.hidden.hands[2] = cards("plant bug bug bird")
    with_mice, without = model.likelihoods([holding, lacking])
    assert with_mice < without


def test_a_secret_that_its_owner_kept_seems_a_good_one():
    game = play(scene("fox", ""), "1 use fox", "1 use fox", "* night bug")
    play(game, "2 play bird", "2 use bird 2", "2 keep", "* night bug")
    model = TACTICS.search_model(game.view(1))
    good, poor = model.sample_world(Rng(1)), model.sample_world(Rng(1))
    good.hidden.secrets[2], poor.hidden.secrets[2] = Lying(Card.BIRD), Lying(Card.FOX)
    kept_good, kept_poor = model.likelihoods([good, poor])
    assert kept_good > kept_poor


def test_a_simulated_player_is_not_swayed_by_cards_that_it_has_not_seen():
    model = TACTICS.search_model(scene("bird bug mice", "hare hare", deck="fox fox").view(1))
    worlds = [model.sample_world(Rng(seed)) for seed in range(20)]
    assert len({model.playout_move(world, 1, Rng(1)) for world in worlds}) == 1


def test_it_takes_the_best_score_with_the_last_action():
    game = scene("fox hare", "hare hare plant", deck="bug")
    game.state.actions, game.state.points[2] = 1, 3
    assert chosen(game) == "use fox"
