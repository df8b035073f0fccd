"""What Zoologistics' normal bot can be relied on to see."""

from spytui.bots.tactics.zoologistics.inference import likeliest
from spytui.bots.tactics.zoologistics.schedule import schedule
from spytui.rules.zoologistics.pieces import DECKS, Spot, needs
from tests.bots.duels import play_out

RECIPE = ("blue", "furry", "winged", "duck")
BODY_UNSEEN = (*((trait,) for trait in RECIPE[:-1]), DECKS[Spot.BODY])


def test_research_without_decoys_gives_the_last_card_away():
    assert likeliest(BODY_UNSEEN, needs(RECIPE), True, 6) == ((RECIPE, 1),)


def test_decoys_leave_the_last_card_in_doubt():
    tokens = needs((*RECIPE, "zebra"))
    assert len(likeliest(BODY_UNSEEN, tokens, True, 6)) == 6


def test_it_knows_when_a_species_is_out_of_reach():
    assert schedule((2, 1, 0, 0), 1, 1).failure > 0.99
    assert schedule((2, 1, 0, 0), 8, 1).failure < 0.1


def test_normal_beats_random():
    games = [play_out("zoologistics", ["normal", "random"], {}, seed) for seed in range(20)]
    assert sum(game.view(1).outcome.winners == (1,) for game in games) >= 14
