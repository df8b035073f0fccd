"""The shared search, on a game small enough to know the right answers to."""

from collections import Counter
from types import SimpleNamespace

import pytest

from spytui.bots.contract import Estimate, SearchModel
from spytui.bots.search import search
from spytui.rules.chance import Rng
from spytui.rules.contract import Outcome


class Shells:
    """Seat 1 hides a pea, or settles for a toss; seat 2 wins by finding it."""

    def __init__(self, loaded=False, pea=None):
        self.loaded, self.pea, self.result = loaded, pea, None

    def to_act(self):
        return (2,) if self.pea else (1,)

    def moves(self, seat):
        return ("left", "middle", "right")

    def apply(self, seat, move, chance, log):
        if move == "toss":
            winner = chance.pick("toss", (1, 1, 1, 1, 2) if self.loaded else (1, 2, 2, 2, 2))
            self.result = Outcome((winner,), None, "toss")
        elif seat == 1:
            self.pea = move
        else:
            self.result = Outcome((2 if move == self.pea else 1,), None, "look")

    def outcome(self):
        return self.result

    def copy(self):
        return Shells(self.loaded, self.pea)


class ShellsSearchModel(SearchModel):
    simulations, doubt, tree_depth = 900, 0.3, 0

    def __init__(self, **numbers):
        self.view, self.seat = SimpleNamespace(seats=2), 1
        self.game = SimpleNamespace(sides=lambda seats: ((1,), (2,)))
        self.first_guesses = {"toss": 0.5, "left": 0.45}
        self.odds_loaded, self.hidden, self.played = 1, True, 0
        vars(self).update(numbers)

    def shortlist(self, rng):
        return self.first_guesses

    def sample_world(self, rng):
        return Shells(loaded=rng.random() < 0.5)

    def likelihoods(self, worlds):
        return [self.odds_loaded if world.loaded else 1 for world in worlds]

    def playout_move(self, world, seat, rng):
        return rng.choice(world.moves(seat))

    def seen_as(self, world, seat, move):
        self.played += 1
        return "hid" if self.hidden else move

    def far_enough(self, world, moves_made):
        return False

    def evaluate(self, world):
        raise AssertionError("every game is played to its end")


def chances(**numbers):
    return dict(search(ShellsSearchModel(**numbers), Rng(1)))


def test_simulations_overrule_a_wrong_first_guess_and_give_the_true_chances():
    assert chances() == pytest.approx({"left": 2 / 3, "toss": 0.5}, abs=0.06)


def test_a_sure_shortlist_is_not_overruled_by_a_few_simulations():
    assert next(iter(chances(simulations=6, doubt=0.01))) == "toss"


def test_worlds_count_as_often_as_they_are_likely():
    assert chances(worlds=200, odds_loaded=9)["toss"] == pytest.approx(0.74, abs=0.06)


def test_spread_draws_cancel_the_luck_of_a_rivals_choice():
    def worst_error(spread):
        model = ShellsSearchModel(first_guesses={"left": 0}, simulations=90, spread_draws=spread)
        return max(abs(search(model, Rng(seed))[0].chance - 2 / 3) for seed in range(20))

    assert worst_error(spread=True) < 0.03 < worst_error(spread=False)


def test_a_rivals_tree_learns_only_from_what_that_seat_would_see():
    hiding = {"first_guesses": {"left": 0, "middle": 0}, "tree_depth": 1, "simulations": 3000}
    assert max(chances(**hiding, hidden=True).values()) > 0.5
    assert max(chances(**hiding, hidden=False).values()) < 0.3


@pytest.mark.parametrize("effort", [0.1, 1])
def test_the_work_is_the_budget(effort):
    model = ShellsSearchModel(
        tree_depth=1, first_guesses=dict.fromkeys(("toss", "left", "right"), 0)
    )
    search(model, Rng(1), effort)
    assert 900 * effort - 3 <= model.played <= 900 * effort + 3


def test_a_move_outside_the_shortlist_can_be_judged_too():
    estimates = dict(search(ShellsSearchModel(first_guesses={"toss": 0}), Rng(1), also="right"))
    assert estimates["right"] == pytest.approx(2 / 3, abs=0.06)


def test_near_equal_moves_are_mixed_but_not_a_worse_one_nor_against_a_sure_win():
    def picks(*chances):
        estimates, rng = [Estimate(*each) for each in zip("abc", chances, strict=True)], Rng(1)
        return Counter(ShellsSearchModel(near_equal=0.02).pick(estimates, rng) for _ in range(300))

    even = picks(0.5, 0.495, 0.47)
    assert even["a"] > even["b"] > 50
    assert not even["c"]
    assert picks(1, 0.999, 0.995) == {"a": 300}
