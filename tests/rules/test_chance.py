from collections import Counter

from spytui.rules.chance import Rng


def test_a_seed_gives_the_same_numbers_for_ever():
    assert Rng(1).random() == 0.13436424411240122
    assert Rng("a").shuffled(range(6)) == [1, 4, 0, 5, 2, 3]


def test_a_weighted_choice_follows_its_weights():
    rng = Rng(0)
    picked = Counter(rng.weighted("abc", (3, 0, 1)) for _ in range(2000))
    assert 1430 < picked["a"] == 2000 - picked["c"] < 1570
