"""Backpropagation against finite differences, and the trainer's network against the bots'."""

import numpy as np
import pytest

from spytui.bots.network import Layers
from training.losses import FORECAST, SHARES, Choices, Plays, Results, forecasts
from training.model import (
    Candidates,
    HeadPass,
    TrunkPass,
    new_head,
    new_trunk,
    quantised,
    unquantised,
)

RNG = np.random.default_rng(1)
COUNTS, CHOSEN = np.array([3, 1, 2]), np.array([2, 0, 1])
VIEWS = RNG.integers(-60, 60, (3, 7)).astype(np.int8)


def candidates(counts=COUNTS):
    return Candidates(RNG.integers(-60, 60, (counts.sum(), 5)).astype(np.int8), counts)


def parts(outputs=1):
    shaped = new_trunk(7, 8, RNG), new_head(5, (8, 8, 8), outputs, RNG)
    return [part._make(RNG.normal(0, 0.4, each.shape) for each in part) for part in shaped]


def scores(network, given):
    return HeadPass(network[1], TrunkPass(network[0], VIEWS).summaries, given).scores


def log_chances(network, given):
    return given.log_softmax(scores(network, given)[:, 0])


def assert_is_gradient(lesson, loss, network, *settings):
    run = TrunkPass(network[0], VIEWS)
    found = lesson.gradient(network[1], run.summaries, *settings)
    for at, gradient in enumerate((run.gradient(found.summaries), found.head)):
        for name, layer in network[at]._asdict().items():
            nudge = RNG.normal(0, 1e-6, layer.shape)
            above, below = (
                loss(
                    [
                        *network[:at],
                        network[at]._replace(**{name: layer + each}),
                        *network[at + 1 :],
                    ]
                )
                for each in (nudge, -nudge)
            )
            slope = (getattr(gradient, name) * nudge).sum()
            assert slope == pytest.approx((above - below) / 2, rel=1e-4, abs=1e-12)


def test_choices_are_trained_by_cross_entropy():
    given = candidates()
    right = given.starts + CHOSEN
    assert_is_gradient(
        Choices(given, CHOSEN), lambda n: -log_chances(n, given)[right].mean(), parts()
    )


def test_plays_are_trained_by_advantage_and_entropy():
    given, network, advantages = candidates(), parts(), np.array([0.3, -0.1, -0.2])
    made, logs = given.starts + CHOSEN, log_chances(network, given)
    surprise = -logs[made] + given.totals(np.exp(logs) * logs)

    def loss(each):
        return -(log_chances(each, given)[made] * (advantages + 0.1 * surprise)).mean()

    assert_is_gradient(Plays(given, CHOSEN, logs[made], advantages), loss, network, 0.1)


def test_a_move_that_has_already_gained_enough_is_pulled_no_further():
    given, (trunk, head) = candidates(), parts()
    before = log_chances((trunk, head), given)[given.starts + CHOSEN] - 1
    plays = Plays(given, CHOSEN, before, np.ones(3))
    assert not any(map(np.any, plays.gradient(head, TrunkPass(trunk, VIEWS).summaries, 0).head))


def test_results_are_trained_over_the_sides_that_play_and_not_where_a_slip_came_next():
    given, sides, counted = candidates(np.ones(3, int)), np.array([2, 3, 2]), np.array([1, 1, 0])
    targets = np.zeros((3, FORECAST))
    targets[:, :4] = [0, 1, 0, 0], [0, 0.5, 0, 0.5], [1, 0, 0, 0]
    targets[:, SHARES : SHARES + 2] = 0.7, -0.7

    def loss(each):
        made = forecasts(scores(each, given), sides)
        assert made[0, 3] == made[0, SHARES + 2] == 0
        shares = -(targets * np.log(np.abs(made) + 1e-300))[:, :SHARES].sum(1)
        margins = ((made - targets)[:, SHARES:] ** 2).sum(1) / 2
        return ((shares + margins) * counted).mean()

    assert_is_gradient(Results(given, sides, targets, counted), loss, parts(FORECAST))


def test_the_integer_network_agrees_with_the_one_that_was_trained():
    given, (trunk, head) = candidates(np.array([6, 0, 0])), parts()
    network = quantised(Layers(trunk, head, head, head))
    whole = network.policy(
        network.summary(VIEWS[0].tobytes()), [row.tobytes() for row in given.rows]
    )
    assert whole == pytest.approx(scores(unquantised(network), given)[:, 0], abs=0.01)
