"""The hard bot of Animals in Espionage, and its reasons."""

import pytest

from spytui import Match
from spytui.bots.contract import tactics_for
from spytui.bots.levels import Bot
from spytui.games.animals_in_espionage.bot.prospects import gained
from spytui.games.animals_in_espionage.bot.reading import Reading
from spytui.rules.chance import Rng
from spytui.rules.names import Names
from tests.rules.animals_in_espionage.scenes import at_the_guess, draws, scene, whole_round

TACTICS = tactics_for("animals-in-espionage")
NAMES = Names(("Ada", "Bo"), 1)
LION_SHOWN = whole_round(1, "monkey2 monkey3", "lion2 lion3", "lion1")


def offered(left, right, handed):
    """Seat 1 is to choose in round 2, against a rival who has played like the Lion."""
    return scene(*LION_SHOWN, *draws(2, f"{left} {right} {handed}"), f"2 split {left} / {right}")


def test_imagined_rivals_are_mostly_the_identity_that_their_play_suggests():
    mind, rng = TACTICS.search_model(offered("fox1 fox2", "owl1 owl2", "owl3").view(1)), Rng(0)
    identities = [mind.sample_world(rng).identities[1] for _ in range(200)]
    assert 100 < identities.count("lion") < 200


def test_a_rival_who_spurns_the_double_agent_is_read_with_less_confidence():
    def lion_with_a_monkey(second_round):
        suspects = Reading(scene(*LION_SHOWN, *second_round).view(1).position, 1).suspects
        return next(s for s in suspects if s.cover == ("lion", "monkey", "octopus"))

    between = whole_round(2, "fox1 fox2", "fox1 fox2", "fox3")
    sensible = lion_with_a_monkey(
        [*between, *whole_round(1, "owl1 owl2", "octopus2 octopus3", "octopus1")]
    )
    wild = lion_with_a_monkey([*between, *whole_round(1, "octopus2 octopus3", "owl1 owl2", "owl3")])
    assert wild.styles.erratic > sensible.styles.erratic
    assert wild.chance < sensible.chance


def test_what_the_rounds_gained_adds_up_to_the_final_lead():
    game = at_the_guess()
    position = game.view(1).position
    truth = next(s for s in Reading(position, 1).suspects if s.cover[:2] == ("lion", "monkey"))
    assert gained(position.rounds, 1, truth.truth) == (7 + 3 + 4) - (8 + 6 + 2)


def test_hard_takes_a_pile_that_is_plainly_better():
    game = offered("fox3 octopus3", "owl2 owl3", "fox1")
    for _ in range(2):
        game.play(1, Bot("hard", 0, 0.02).choose(game.view(1)))
    assert {"fox1", "fox3", "octopus3"} <= set(game.view(1).position.pile(1))


def test_hard_often_throws_normal_off_the_scent():
    unmasked = 0
    for seed in range(10):
        match = Match.new("animals-in-espionage", 2, seed=seed)
        bots = {1: Bot("hard", seed, 0.01), 2: Bot("normal", seed)}
        while seats := match.to_act():
            match.play(seats[0], bots[seats[0]].choose(match.view(seats[0])))
        unmasked += match.view(None).position.score(2).guess > 0
    assert unmasked <= 6  # normal names its own kind 85% of the time


def test_hard_names_the_identity_that_the_play_points_to():
    assert Bot("hard", 0, 0.02).choose(at_the_guess().view(1)).startswith("guess lion")


def test_a_reason_gives_the_points_that_each_pile_scores():
    game = offered("fox3 octopus3", "owl2 owl3", "fox1")
    assert TACTICS.explain(game.view(1), "add left", NAMES) == (
        "Add Fox 1 to the left pile",
        "You can then score +12 by taking that pile, or 0 by taking the other.",
    )


def test_a_reason_warns_against_naming_an_animal_already_seen():
    why = TACTICS.explain(at_the_guess().view(1), "guess owl 3", NAMES).why
    assert why == "You have seen the Owl, so it cannot be your rival."


@pytest.mark.parametrize(
    "hand",
    [
        "chameleon-walrus chameleon1 monkey-walrus mole1 octopus-walrus octopus1",
        "fox1 fox2 lion1 mole1 owl1 owl2",
    ],
)
def test_every_split_has_short_words_of_its_own(hand):
    view = scene(*draws(1, hand), mole=True, walrus=True).view(1)
    words = {TACTICS.explain(view, move, NAMES).what for move in view.moves}
    assert len(words) == len(view.moves)
    assert max(map(len, words)) <= 50
