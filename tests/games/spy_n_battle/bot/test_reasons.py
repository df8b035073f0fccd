from spytui.games.spy_n_battle.bot import TACTICS
from spytui.rules.names import Names
from tests.games.spy_n_battle.bot.helpers import face_up
from tests.rules.spy_n_battle.scenes import play, scene


def reason(game, move):
    return TACTICS.explain(game.view(1), move, Names(("Ada", "Bo"), 1))


def test_reasons_give_the_true_odds():
    game = play(scene("d5:A6 e5:A6 f5:B1 d6:B3"), "place c5 3")
    assert reason(game, "pass").why == "As the cards lie, you capture cards worth about 5 in row 5."
    game = play(scene("e5:A6 d6:B10 d5:#"), "place e6 6")
    assert reason(game, "attack d6") == (
        "Attack the rival card on d6",
        "Of the 16 cards that it may be, your 6 beats 8 and loses to 2.",
    )


def test_a_quiet_move_says_what_it_threatens_or_saves():
    game = play(face_up("e5:A10 f5:A3 f4:B6"), "place e6 6", "lift f4")
    assert reason(game, "drop d5").why == "This way you save cards worth 6 from losing lines."
    game = play(face_up("e5:A10 f5:A6 f4:B6"), "place e6 6", "lift f4")
    assert reason(game, "drop d5").why == "This way you threaten cards worth 3, up from 0."


def test_a_peek_names_the_line_that_it_decides():
    game = play(scene("e5:A6 f5:B3"), "place d5 6")
    assert "faces your cards in row 5" in reason(game, "peek f5").why
