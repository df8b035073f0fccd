from spytui.games.zoologistics.bot.evaluation import by_lab, guesses, reach_chance
from spytui.rules.zoologistics.pieces import needs
from tests.games.zoologistics.bot.helpers import GENETICS
from tests.rules.zoologistics.scenes import cards_of


def test_research_without_decoys_gives_the_last_card_away():
    spare = by_lab(needs(("duck",)))
    assert guesses(spare, 1, True) == [(1, spare, 1)]


def test_decoys_leave_the_last_card_in_doubt():
    assert len(guesses(by_lab(needs(("duck", "zebra"))), 1, True)) == 6


def test_a_guesser_still_guesses_when_the_tokens_are_wildly_unlikely():
    assert guesses(by_lab((GENETICS,) * 26), 3, False)[0].chance > 0


def test_no_roll_reaches_a_new_card_once_all_are_seen():
    chances = [reach_chance(frozenset(cards_of(2, seen)), 1, 2) for seen in (0, 4)]
    assert 0.5 < chances[0] < 1 and chances[1] == 0
