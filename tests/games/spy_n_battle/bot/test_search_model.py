from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.games.spy_n_battle.bot import TACTICS
from spytui.rules.chance import Rng
from tests.games.spy_n_battle.bot.helpers import MIXED, face_up
from tests.rules.spy_n_battle.scenes import play, scene, scores


def test_it_plans_a_card_and_a_shift_together_to_win_a_battle():
    game = face_up("e5:A10 d5:B1 e4:A10")
    while game.to_act() == (1,):
        play(game, Bot(CATALOG, "hard", 1, 0.05).choose(game.view(1)))
    assert scores(game) == (20, 0)


def test_a_simulated_rival_does_not_read_a_hidden_card():
    replies = set()
    for strength in (1, 10):
        game = play(play(scene(MIXED), f"place d6 {strength}"), "pass")
        model = TACTICS.search_model(scene(MIXED).view(1))
        replies.add(model.playout_move(game.state, 2, Rng(0)))
    assert len(replies) == 1
