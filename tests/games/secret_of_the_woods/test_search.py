"""The search, its inference and its reasons in Secret of the Woods."""

import pytest

from spytui import Match, bot
from spytui.bots.levels import Bot
from spytui.games.secret_of_the_woods.bot import TACTICS
from spytui.games.secret_of_the_woods.bot.playout import QuickPlayer
from spytui.rules.chance import Rng
from spytui.rules.names import Names
from spytui.rules.secret_of_the_woods.cards import Card
from spytui.rules.secret_of_the_woods.hidden import Lying
from tests.rules.secret_of_the_woods.scenes import cards, play, scene


def chosen(game):
    return Bot("hard", 1, 0.05).choose(game.view(1))


def reason(game, move):
    return TACTICS.explain(game.view(1), move, Names(("Ada", "Bo"), 1))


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
    mind = TACTICS.search_model(game.view(1))
    holding, lacking = mind.sample_world(Rng(1)), mind.sample_world(Rng(1))
    holding.hidden.hands[2] = cards("mice bug bug bird bird")
    lacking.hidden.hands[2] = cards("plant bug bug bird bird")
    assert mind.likelihood(holding) < mind.likelihood(lacking) / 2


def test_a_secret_that_its_owner_kept_seems_a_good_one():
    game = play(scene("fox", ""), "1 use fox", "1 use fox", "* night bug")
    play(game, "2 play bird", "2 use bird 2", "2 keep", "* night bug")
    mind = TACTICS.search_model(game.view(1))
    good, poor = mind.sample_world(Rng(1)), mind.sample_world(Rng(1))
    good.hidden.secrets[2], poor.hidden.secrets[2] = Lying(Card.BIRD), Lying(Card.FOX)
    assert mind.likelihood(good) > 2 * mind.likelihood(poor)


def test_an_imagined_player_is_not_swayed_by_cards_that_it_has_not_seen():
    mind = TACTICS.search_model(scene("bird bug mice", "hare hare", deck="fox fox").view(1))
    worlds = [mind.sample_world(Rng(seed)) for seed in range(20)]
    assert len({QuickPlayer().move(world, 1, Rng(1)) for world in worlds}) == 1


def test_a_reason_gives_the_points_that_a_score_brings():
    game = scene("fox hare", "hare hare")
    game.state.points[1] = 4
    assert reason(game, "use fox") == (
        "Use a Fox to score 3",
        "The areas hold 3 Hares, so you will have 7 points.",
    )


def test_a_reason_gives_both_worths_in_a_trade_of_secrets():
    game = play(scene("bird hare", ""), "1 use bird 2")
    _, why = TACTICS.explain(game.view(1), "swap mine", Names(("Ada", "Bo"), 1))
    assert why == "Yours goes from 4 to 1 in worth, theirs from 0 to 0."


def test_a_reason_says_what_mice_cost_a_rival():
    game = play(scene("mice", "fox hare hare hare"), "1 use mice", "* top bird")
    assert reason(game, "replace 2 fox") == (
        "Swap the Bird for Bo's Fox",
        "The most that they can score with an action falls from 3 to 0.",
    )


@pytest.mark.parametrize("seats", [2, 4])
def test_every_move_has_its_own_words_which_fit_beside_long_names(seats):
    match, wild = Match.new("secret-of-the-woods", seats, seed=seats), bot("random", 1)
    while match.outcome is None:
        view = match.view(match.to_act()[0])
        names = Names(tuple(letter * 16 for letter in "ABCD"), view.seat)
        reasons = [TACTICS.explain(view, move, names) for move in view.moves]
        assert len({each.what for each in reasons}) == len(reasons)
        assert all(len(what) <= 50 and len(why) <= 90 for what, why in reasons)
        match.play(view.seat, wild.choose(view))
