from math import exp

import numpy as np
import pytest

from spytui.bots.encoding import at_least, numbers, one_of
from spytui.bots.network import Layers, Network, odds, rows
from spytui.games.catalog import CATALOG


def test_features_are_signed_bytes_and_large_amounts_are_clipped():
    features = numbers(-0.5, 9, -9) + one_of(1, 3) + one_of(None, 1) + at_least(2, 3)
    assert rows([features]).tolist() == [[-16, 127, -127, 0, 32, 0, 0, 32, 32, 0]]


def test_odds_follow_the_exponential_and_are_never_zero():
    assert odds([3, 2, -1.5]) == pytest.approx([1, exp(-1), exp(-4.5)])
    assert odds([0, -1e9])[1] > 0


def test_scores_do_not_depend_on_the_order_in_which_sums_are_taken():
    network, rng = CATALOG[0].bot().weights.value, np.random.default_rng(1)
    stored = network.stored
    inputs, first, second, third = (
        rng.permutation(len(each)) for each in (stored.view, stored.summary, stored.top, stored.out)
    )
    shuffled = Layers(
        stored.view[inputs][:, first],
        stored.view_bias[first],
        stored.summary[first][:, second],
        stored.candidate[:, second],
        stored.joint_bias[second],
        stored.top[second][:, third],
        stored.top_bias[third],
        stored.out[third],
        stored.out_bias,
    )
    view = rng.integers(-127, 127, len(stored.view), np.int8)
    candidates = [rng.bytes(len(stored.candidate)) for _ in range(20)]
    together = network.scores(view.tobytes(), candidates)
    reordered = Network(shuffled)
    assert together == [
        s for c in candidates for s in reordered.scores(view[inputs].tobytes(), [c])
    ]
