from collections import Counter
from itertools import permutations

from spytui.rules.chance import Rng
from spytui.rules.dealing import deal_to_fit, remaining


def fits(cards, slots):
    return all(card in slot for card, slot in zip(cards, slots, strict=True))


def test_what_remains_is_the_set_less_what_was_seen():
    assert remaining({"b": 3, "a": 2, "c": 1}, "ab", ["c"]) == ["b", "b", "a"]


def test_a_deal_is_found_just_when_one_exists():
    rng, found = Rng(0), Counter()
    for _ in range(400):
        cards = [rng.choice("abcd") for _ in range(5)]
        slots = [rng.shuffled("abcd")[: rng.choice((1, 2, 3))] for _ in range(4)]
        deal = deal_to_fit(cards, slots, rng)
        assert (deal is not None) == any(fits(hand, slots) for hand in permutations(cards, 4))
        found[deal is not None] += 1
        if deal:
            dealt, left = deal
            assert fits(dealt, slots)
            assert sorted(dealt + left) == sorted(cards)
    assert min(found[True], found[False]) > 50


def test_each_copy_of_a_card_is_as_likely_as_any_other():
    rng = Rng(0)
    dealt = Counter(deal_to_fit("aaabc", ["ab"], rng)[0][0] for _ in range(2000))
    assert 1430 < dealt["a"] == 2000 - dealt["b"] < 1570
