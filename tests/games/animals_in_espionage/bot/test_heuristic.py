from spytui import bot
from tests.bots.duels import play_out
from tests.rules.animals_in_espionage.scenes import draws, scene, whole_round

GAME = "animals-in-espionage"


def test_normal_takes_its_identity_and_passes_its_spy():
    game = scene(*draws(1, "fox1 lion3 monkey3 owl1 chameleon1"))
    game.play(1, "split chameleon1 fox1 owl1 / lion3")
    for _ in range(2):
        game.play(2, bot("normal", 0).choose(game.view(2)))
    position = game.view(2).position
    assert "lion3" in position.pile(2)
    assert "monkey3" in position.pile(1)


def test_normal_stakes_everything_on_plain_evidence():
    game = scene(
        *whole_round(1, "monkey2 monkey3", "lion2 lion3", "lion1"),
        *whole_round(2, "fox1 fox2", "fox1 fox2", "fox3"),
        *whole_round(1, "chameleon2 chameleon3", "lion1 lion2", "octopus1"),
        *whole_round(2, "owl1 owl2", "owl1 owl2", "owl3"),
        *whole_round(1, "monkey1 monkey2", "chameleon1 chameleon1", "octopus3"),
        *whole_round(2, "chameleon2 octopus2", "monkey1 octopus2", "octopus1"),
    )
    assert bot("normal", 0).choose(game.view(1)) == "guess lion 3"


def test_normal_names_its_own_kind_far_more_often_than_one_time_in_three():
    ends = [play_out(GAME, ["normal"] * 2, {}, seed).view(None).position for seed in range(20)]
    right = [end.score(seat).guess > 0 for end in ends for seat in (1, 2)]
    assert sum(right) >= 0.6 * len(right)


def test_normal_beats_random_with_both_variants():
    options = {"mole": True, "walrus": True}
    games = [play_out(GAME, ["normal", "random"], options, seed) for seed in range(12)]
    assert sum(game.outcome.winners == (1,) for game in games) >= 9
