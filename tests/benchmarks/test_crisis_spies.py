import pytest

from benchmarks.crisis_spies import Use, gap_aim, use_aims


def test_the_cut_in_the_gap_is_a_share_of_the_gap_without_spies():
    aim = gap_aim(with_spies=[14, 16], without=[19, 21])
    assert aim.figure == pytest.approx(0.25) and aim.met
    assert aim.interval[0] < aim.figure < aim.interval[1]


def test_a_spy_left_unused_counts_as_a_choice_but_not_as_one_sent():
    made = [Use(passed=True, took_less=True), Use(False, True), *[Use(False, False)] * 3]
    assert [aim.figure for aim in use_aims(made)] == [2 / 5, 1 / 4]
