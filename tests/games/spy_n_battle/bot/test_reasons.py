from spytui.games.spy_n_battle.bot import TACTICS
from spytui.rules.names import Names
from tests.rules.spy_n_battle.scenes import play, scene


def reason(game, move):
    return TACTICS.explain(game.view(1), move, Names(("Ada", "Bo"), 1))


def test_reasons_give_the_true_odds():
    game = play(scene("d5:A6 e5:A6 f5:B1 d6:B3"), "place c5 3")
    assert reason(game, "pass").why == "Your turn ends, and row 5 fights (you win)."
    game = play(scene("e5:A6 d6:B10 d5:#"), "place e6 6")
    assert reason(game, "attack d6") == (
        "Attack the rival card on d6",
        "Of the 16 cards that it may be, your 6 beats 8 and loses to 2.",
    )
