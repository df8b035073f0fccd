from spytui.games.animals_in_espionage.bot.inference import Inference
from tests.games.animals_in_espionage.bot.helpers import LION_SHOWN
from tests.rules.animals_in_espionage.scenes import at_the_guess, scene

TRUTH = ("lion", "monkey", "octopus")


def test_a_rival_who_takes_lions_and_leaves_monkeys_is_the_lion_with_a_monkey_spy():
    read = Inference(scene(*LION_SHOWN).view(1).position, 1)
    assert read.suspects.all[read.chances.argmax()] == TRUTH


def test_what_the_rounds_gained_adds_up_to_the_final_lead():
    read = Inference(at_the_guess().view(1).position, 1)
    assert read.leads[read.suspects.row[TRUTH]] == (7 + 3 + 4) - (8 + 6 + 2)
