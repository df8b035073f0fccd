from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.games.secret_of_the_woods.bot import TACTICS
from spytui.games.secret_of_the_woods.bot.playout import PlayoutPolicy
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
    play(game, "2 draw", "* draw 2 bug")
    model = TACTICS.search_model(game.view(1))
    holding, lacking = model.sample_world(Rng(1)), model.sample_world(Rng(1))
    holding.hidden.hands[2] = cards("mice bug bug bird bird")
    lacking.hidden.hands[2] = cards("plant bug bug bird bird")
    assert model.likelihoods([holding])[0] < model.likelihoods([lacking])[0] / 2


def test_a_secret_that_its_owner_kept_seems_a_good_one():
    game = play(scene("fox", ""), "1 use fox", "1 use fox", "* night bug")
    play(game, "2 play bird", "2 use bird 2", "2 keep", "* night bug")
    model = TACTICS.search_model(game.view(1))
    good, poor = model.sample_world(Rng(1)), model.sample_world(Rng(1))
    good.hidden.secrets[2], poor.hidden.secrets[2] = Lying(Card.BIRD), Lying(Card.FOX)
    assert model.likelihoods([good])[0] > 2 * model.likelihoods([poor])[0]


def test_a_simulated_player_is_not_swayed_by_cards_that_it_has_not_seen():
    model = TACTICS.search_model(scene("bird bug mice", "hare hare", deck="fox fox").view(1))
    worlds = [model.sample_world(Rng(seed)) for seed in range(20)]
    assert len({PlayoutPolicy().move(world, 1, Rng(1)) for world in worlds}) == 1
