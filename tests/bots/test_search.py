"""The shared search, on a game small enough to know the right answers to."""

import pytest

from spytui.bots.contract import SearchModel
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
    budget, worlds, doubt = 900, 0, 0.3

    def __init__(self, **numbers):
        self.seat, self.sides = 1, ((1,), (2,))
        self.first_guesses = {"toss": 0.5, "left": 0.45}
        self.odds_loaded, self.played = 1, 0
        vars(self).update(numbers)

    def shortlist(self, rng):
        return self.first_guesses

    def sample_world(self, rng):
        return Shells(loaded=rng.random() < 0.5)

    def likelihoods(self, worlds):
        return [self.odds_loaded if world.loaded else 1 for world in worlds]

    def playout_move(self, world, seat, rng):
        return rng.choice(world.moves(seat))

    def mix(self, estimates):
        return [each.chance for each in estimates]

    def far_enough(self, world, moves_made):
        self.played += moves_made == 1
        return False

    def evaluate(self, world):
        raise AssertionError("every game is played to its end")


def chances(also=None, **numbers):
    estimates = search(ShellsSearchModel(**numbers), Rng(1), also=also)
    return {each.move: each.chance for each in estimates}


def test_simulations_overrule_a_wrong_first_guess_and_give_the_true_chances():
    assert chances() == pytest.approx({"left": 2 / 3, "toss": 0.5}, abs=0.06)


def test_a_sure_shortlist_is_not_overruled_by_a_few_simulations():
    assert next(iter(chances(budget=6, doubt=0.01))) == "toss"


def test_worlds_count_as_often_as_they_are_likely():
    assert chances(worlds=200, odds_loaded=9)["toss"] == pytest.approx(0.74, abs=0.06)


def test_the_luck_of_a_rivals_choice_cancels_out():
    for seed in range(20):
        model = ShellsSearchModel(first_guesses={"left": 0}, budget=90)
        assert search(model, Rng(seed))[0].chance == pytest.approx(2 / 3, abs=0.03)


@pytest.mark.parametrize("effort", [0.1, 1])
def test_the_work_is_the_budget(effort):
    model = ShellsSearchModel(first_guesses=dict.fromkeys(("left", "middle", "right"), 0))
    search(model, Rng(1), effort)
    assert 900 * effort - 3 <= model.played <= 900 * effort + 3


def test_a_move_outside_the_shortlist_can_be_judged_too():
    estimates = chances("right", first_guesses={"toss": 0})
    assert estimates["right"] == pytest.approx(2 / 3, abs=0.06)
