from collections import Counter

from spytui.rules.chance import Luck


def test_a_seed_gives_the_same_luck_for_ever():
    assert Luck(1).random() == 0.13436424411240122
    assert Luck("a").shuffled(range(6)) == [1, 4, 0, 5, 2, 3]


def test_a_weighted_choice_follows_its_weights():
    luck = Luck(0)
    picked = Counter(luck.weighted("abc", (3, 0, 1)) for _ in range(2000))
    assert 1430 < picked["a"] == 2000 - picked["c"] < 1570
