from spytui.games.zoologistics.bot.evaluation import by_lab, guesses
from spytui.rules.zoologistics.pieces import needs
from tests.games.zoologistics.bot.helpers import GENETICS


def test_research_without_decoys_gives_the_last_card_away():
    spare = by_lab(needs(("duck",)))
    assert guesses(spare, 1, True) == [(1, spare, 1)]


def test_decoys_leave_the_last_card_in_doubt():
    assert len(guesses(by_lab(needs(("duck", "zebra"))), 1, True)) == 6


def test_a_guesser_still_guesses_when_the_tokens_are_wildly_unlikely():
    assert guesses(by_lab((GENETICS,) * 26), 3, False)[0].chance > 0
