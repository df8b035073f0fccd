from tests.bots.duels import favourite, play_out
from tests.games.spy_n_battle.bot.helpers import face_up
from tests.rules.spy_n_battle.scenes import play, scores


def finish_turn(game):
    while game.to_act() == (1,):
        play(game, favourite(game.view(1)))
    return game


def test_it_takes_a_battle_that_it_would_win():
    assert scores(finish_turn(face_up("d5:A6 e5:A6 f5:B1"))) == (20, 0)


def test_it_does_not_attack_a_card_known_to_be_stronger():
    game = play(face_up("e5:A6 d6:B10 d5:#"), "place e6 1")
    assert favourite(game.view(1)) != "attack d6"


def test_normal_beats_random():
    games = [play_out("spy-n-battle", ("random", "normal"), {}, seed) for seed in range(8)]
    assert sum(game.outcome.winners == (2,) for game in games) >= 7
