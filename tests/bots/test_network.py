from math import exp

import numpy as np
import pytest

from spytui.bots.encoding import at_least, numbers, one_of
from spytui.bots.network import Head, Network, Trunk, odds, rows
from spytui.games.catalog import CATALOG


def test_features_are_signed_bytes_and_large_amounts_are_clipped():
    features = numbers(-0.5, 9, -9) + one_of(1, 3) + one_of(None, 1) + at_least(2, 3)
    assert rows([features]).tolist() == [[-16, 127, -127, 0, 32, 0, 0, 32, 32, 0]]


def test_odds_follow_the_exponential_and_are_never_zero():
    assert odds([3, 2, -1.5]) == pytest.approx([1, exp(-1), exp(-4.5)])
    assert odds([0, -1e9])[1] > 0


def test_scores_do_not_depend_on_the_order_in_which_sums_are_taken():
    network, rng = CATALOG[0].bot().weights(1).network, np.random.default_rng(1)
    trunk, head = network.stored.trunk, network.stored.value
    inputs, first, second, third = (
        rng.permutation(len(each)) for each in (trunk.view, head.summary, head.top, head.out)
    )
    shuffled = Head(
        head.summary[first][:, second],
        head.candidate[:, second],
        head.joint_bias[second],
        head.top[second][:, third],
        head.top_bias[third],
        head.out[third],
        head.out_bias,
    )
    turned = Trunk(trunk.view[inputs][:, first], trunk.view_bias[first])
    other = Network(network.stored._replace(trunk=turned, value=shuffled))
    view = rng.integers(-127, 127, len(trunk.view), np.int8)
    candidates = [rng.bytes(len(head.candidate)) for _ in range(20)]
    together = network.value(network.summary(view.tobytes()), candidates)
    summary = other.summary(view[inputs].tobytes())
    assert together == [score for each in candidates for score in other.value(summary, [each])]
