from spytui import Match, bot
from spytui.games.animals_in_espionage.bot.inference import Inference
from spytui.rules.animals_in_espionage.cards import AGENTS
from tests.bots.duels import favourite, play_out
from tests.games.animals_in_espionage.bot.helpers import plainly_the_lion
from tests.rules.animals_in_espionage.scenes import draws, scene

GAME = "animals-in-espionage"


def test_normal_takes_its_identity_and_passes_its_spy():
    game = scene(*draws(1, "fox1 lion3 monkey3 owl1 chameleon1"))
    game.play(1, "split chameleon1 fox1 owl1 / lion3")
    for _ in range(2):
        game.play(2, favourite(game.view(2)))
    position = game.view(2).position
    assert "lion3" in position.pile(2)
    assert "monkey3" in position.pile(1)


def test_normal_stakes_everything_on_plain_evidence():
    assert favourite(plainly_the_lion().view(1)) == "guess lion 3"


def test_normal_poses_so_that_its_play_at_face_value_often_misleads():
    misled = 0
    for seed in range(30):
        match, normal = Match.new(GAME, seed=seed), bot("normal", seed)
        while (view := match.view(match.to_act()[0])).position.phase != "guess":
            match.play(view.seat, normal.choose(view))
        read = Inference(match.view(1).position, 1)
        misled += max(AGENTS, key=read.chance_of) != match.view(2).position.identities[1]
    assert misled >= 9  # for a player who never posed it would be about 4


def test_normal_beats_random_with_both_variants():
    options = {"mole": True, "walrus": True}
    games = [play_out(GAME, ["normal", "random"], options, seed) for seed in range(12)]
    assert sum(game.outcome.winners == (1,) for game in games) >= 9
