from collections import Counter

from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.rules.agent_avenue.cards import Agent
from spytui.rules.chance import Rng
from tests.games.agent_avenue.bot.helpers import CODEBREAKERS, DAREDEVILS, TACTICS, why
from tests.rules.agent_avenue.scenes import play, scene


def choices(game, seat, seeds=3):
    return Counter(
        Bot(CATALOG, "hard", seed, 0.02).choose(game.view(seat)) for seed in range(seeds)
    )


def test_hard_makes_the_offer_that_wins_either_way():
    game = scene(agents_in_play=(CODEBREAKERS, ""), progress=(5, 0))
    assert set(choices(game, 1)) <= {"offer codebreaker daredevil", "offer daredevil codebreaker"}
    assert why(game, 1, "offer codebreaker daredevil") == "You win whichever card they take."


def test_hard_refuses_a_third_daredevil():
    game = play(scene(agents_in_play=("", DAREDEVILS)), "1 offer daredevil enforcer")
    assert set(choices(game, 2)) == {"take down"}
    assert why(game, 2, "take up") == "You lose whichever card is hidden."


def test_hard_varies_its_play_from_one_hand():
    assert len(choices(scene(), 1, seeds=10)) > 1


def test_a_hand_that_holds_a_fork_is_judged_a_win():
    game = scene(agents_in_play=(CODEBREAKERS, ""), progress=(5, 0))
    assert TACTICS.search_model(game.view(1)).evaluate(game.state)[0] > 0.9


def test_a_rival_is_not_expected_to_hide_the_card_that_would_win_us_the_game():
    game = play(scene(agents_in_play=("", CODEBREAKERS)), "1 offer enforcer sentinel")
    model = TACTICS.search_model(game.view(2))
    world = model.sample_world(Rng(1))
    world.hands[1].cards = [Agent.SABOTEUR] * 4
    other = world.copy()
    world.face_down, other.face_down = Agent.CODEBREAKER, Agent.SENTINEL
    reckless, careful = model.likelihoods([world, other])
    assert 0 < reckless < careful / 2
