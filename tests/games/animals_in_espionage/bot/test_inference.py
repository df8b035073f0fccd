from spytui.games.animals_in_espionage.bot.inference import Inference, beliefs
from spytui.games.animals_in_espionage.bot.search_evaluation import gained
from tests.games.animals_in_espionage.bot.helpers import LION_SHOWN
from tests.rules.animals_in_espionage.scenes import at_the_guess, scene, whole_round


def test_a_rival_who_takes_lions_and_leaves_monkeys_is_the_lion_with_a_monkey_spy():
    game = scene(*whole_round(1, "monkey2 monkey3", "lion2 lion3", "lion1"))
    covers = beliefs(game.view(1).position, 1)
    assert max(covers, key=covers.get) == ("lion", "monkey", "octopus")


def test_a_rival_who_spurns_the_double_agent_is_read_with_less_confidence():
    def lion_with_a_monkey(second_round):
        suspects = Inference(scene(*LION_SHOWN, *second_round).view(1).position, 1).suspects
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
    truth = next(s for s in Inference(position, 1).suspects if s.cover[:2] == ("lion", "monkey"))
    assert gained(position.rounds, 1, truth.truth) == (7 + 3 + 4) - (8 + 6 + 2)
