import pytest

from spytui import Match, bot
from spytui.games.secret_of_the_woods.bot import TACTICS
from spytui.rules.names import Names
from tests.rules.secret_of_the_woods.scenes import play, scene


def reason(game, move):
    return TACTICS.explain(game.view(1), move, Names(("Ada", "Bo"), 1))


def test_a_reason_gives_the_points_that_a_score_brings():
    game = scene("fox hare", "hare hare")
    game.state.points[1] = 4
    assert reason(game, "use fox") == (
        "Use a Fox to score 3",
        "It takes you from 4 ahead to 7 ahead, secret cards aside.",
    )


def test_a_reason_gives_both_worths_in_a_trade_of_secrets():
    game = play(scene("bird hare", ""), "1 use bird 2")
    _, why = TACTICS.explain(game.view(1), "swap mine", Names(("Ada", "Bo"), 1))
    assert why == "Yours goes from 4 to 1 in worth, theirs from 0 to 0."


def test_a_reason_says_what_mice_cost_a_rival():
    game = play(scene("mice", "fox hare hare hare"), "1 use mice", "* top bird")
    assert reason(game, "replace 2 fox") == (
        "Swap the Bird for Bo's Fox",
        "Their best score for an action falls from 3 to 0.",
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


def test_using_mice_names_what_they_threaten():
    assert reason(scene("mice", "fox hare hare hare"), "use mice").why == (
        "Swapping out a rival's Fox could cut their best score from 3 to 0."
    )


def test_a_draw_names_the_card_that_is_wanted():
    assert reason(scene("", ""), "draw").why.startswith("You lack a Mice card")


def test_a_gain_comes_before_its_cost():
    game = play(scene("mice hare", "plant"), "1 use mice", "* top bird")
    why = reason(game, "replace 1 hare").why
    assert why.startswith("You can then see") and why.endswith("but your best score drops 1.")


def test_a_blind_swap_is_set_against_the_card_that_is_there():
    game = play(scene("bird hare", ""), "1 use bird 1")
    assert reason(game, "swap deck").why.endswith("on average.")
