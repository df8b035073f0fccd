"""Backpropagation against finite differences, and the trainer's network against the bots'."""

import numpy as np
import pytest

from spytui.bots.network import Layers
from training.losses import Choices, Plays, Results, outcome_chances
from training.model import Inputs, Pass, new_layers, quantised, unquantised

RNG = np.random.default_rng(1)
COUNTS, CHOSEN = np.array([3, 1, 2]), np.array([2, 0, 1])


def inputs(counts=COUNTS):
    views, candidates = (RNG.integers(-60, 60, each) for each in ((3, 7), (counts.sum(), 5)))
    return Inputs(views.astype(np.int8), candidates.astype(np.int8), counts)


def layers(outputs=1):
    shaped = new_layers(7, 5, (8, 8, 8), outputs, RNG)
    return Layers(*(RNG.normal(0, 0.4, each.shape) for each in shaped))


def log_chances(network, given):
    return given.log_softmax(Pass(network, given).scores[:, 0])


def assert_is_gradient(gradient, loss, network):
    for index, layer in enumerate(network):
        nudge = RNG.normal(0, 1e-6, layer.shape)
        above, below = (
            loss(network._replace(**{Layers._fields[index]: layer + each}))
            for each in (nudge, -nudge)
        )
        expected = (above - below) / 2
        assert (gradient[index] * nudge).sum() == pytest.approx(expected, rel=1e-4, abs=1e-12)


def test_choices_are_trained_by_cross_entropy():
    given, network = inputs(), layers()
    gradient, _ = Choices(given, CHOSEN).gradient(network)
    assert_is_gradient(
        gradient, lambda each: -log_chances(each, given)[given.starts + CHOSEN].mean(), network
    )


def test_plays_are_trained_by_advantage_and_entropy():
    given, network, advantages = inputs(), layers(), np.array([0.3, -0.1, -0.2])
    made = given.starts + CHOSEN
    before = log_chances(network, given)[made]

    logs = log_chances(network, given)
    surprise = -before + given.totals(np.exp(logs) * logs)

    def loss(each):
        return -(log_chances(each, given)[made] * (advantages + 0.1 * surprise)).mean()

    gradient, _ = Plays(given, CHOSEN, before, advantages).gradient(network, 0.1)
    assert_is_gradient(gradient, loss, network)


def test_a_move_that_has_already_gained_enough_is_pulled_no_further():
    given, network = inputs(), layers()
    before = log_chances(network, given)[given.starts + CHOSEN] - 1
    gradient, _ = Plays(given, CHOSEN, before, np.ones(3)).gradient(network, 0)
    assert not any(each.any() for each in gradient)


def test_results_are_trained_by_cross_entropy_over_the_sides_that_play():
    given, network, sides = inputs(np.ones(3, int)), layers(outputs=4), np.array([2, 3, 2])
    shares = np.array([[0, 1, 0, 0], [0, 0.5, 0, 0.5], [1, 0, 0, 0]])

    def loss(each):
        chances = outcome_chances(Pass(each, given).scores, sides)
        assert chances[0, 3] == 0
        return -(shares * np.log(chances + 1e-300)).sum(1).mean()

    assert_is_gradient(Results(given, sides, shares).gradient(network)[0], loss, network)


def test_the_integer_network_agrees_with_the_one_that_was_trained():
    given, network = inputs(np.array([6, 0, 0])), quantised(layers())
    scores = network.scores(given.views[0].tobytes(), [row.tobytes() for row in given.candidates])
    assert scores == pytest.approx(Pass(unquantised(network), given).scores[:, 0], abs=0.01)
