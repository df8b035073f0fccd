"""Seeded random games, and ways to look at them."""

from dataclasses import replace
from functools import cached_property
from itertools import count, islice, pairwise

from spytui.match.referee import Referee
from spytui.rules.chance import Rng
from spytui.rules.seats import ALL_SEEING, all_seats
from tests.budgets import share, spread, within

LONGEST_GAME = 5000
DECISIONS = 3000
"""How many are played for the tests to choose their moments from."""
GARBAGE = ("", " ", "xyzzy", "0", "-1", "take", "[red]x[/]", "\x1b[2J", "a\nb", "é 💥", "x" * 5000)


def viewers(seats):
    return (*all_seats(seats), None)


def random_move(game, rng):
    """A seat and its move, for a state or a referee."""
    seat = rng.choice(game.to_act())
    return seat, rng.choice(game.moves(seat))


def random_game(variant, seed):
    """The same referee, before the first decision and after each one."""
    referee, rng = Referee(variant.record(seed)), Rng(f"{variant.id}/{seed}")
    yield referee
    while not referee.outcome:
        assert len(referee.decisions) < LONGEST_GAME, f"seed {seed} does not end"
        referee.play(*random_move(referee, rng))
        yield referee


class Games:
    """A variant's random games, each played once. Every referee given out is a copy.

    Each budget is for the whole game of the catalog; the variant gets its share.
    """

    def __init__(self, variant):
        self.variant = variant
        self._histories = {}

    def _history(self, seed):
        if seed not in self._histories:
            self._histories[seed] = [game.copy() for game in random_game(self.variant, seed)]
        return self._histories[seed]

    def at(self, seed, decisions):
        """That game after so many decisions."""
        return self._history(seed)[decisions].copy()

    def final(self, seed):
        return self._history(seed)[-1].copy()

    def finished(self, decisions):
        """Whole games, at least one."""
        budget = share(self.variant, decisions)
        return within(budget, map(self.final, count()), lambda game: len(game.decisions))

    @cached_property
    def _places(self):
        """The seed and decision count of each moment: a deal, an end, then each kind in turn."""
        kinds = {}
        for game in self.finished(DECISIONS):
            verbs = [None, *(decision.move.split()[0] for decision in game.decisions), None]
            for made, around in enumerate(pairwise(verbs)):
                kinds[game.header.seed, made] = around
        ends = [(0, 0), (0, len(self.final(0).decisions))]
        return [*ends, *spread((p for p in kinds if p not in ends), kinds.get, self.variant.id)]

    def every_moment(self):
        return (self.at(*place) for place in self._places)

    def moments(self, number):
        """Always a deal, an end and something between."""
        return islice(self.every_moment(), 2 + share(self.variant, number))

    def turns(self, number):
        """A referee, and the decision that was made next."""
        for game in self.moments(number):
            if not game.outcome:
                yield game, self._history(game.header.seed)[-1].decisions[len(game.decisions)]

    def chosen_points(self, real, number):
        """Decision counts of a whole game at which to look, both ends among them."""
        last = len(real.decisions)
        points = Rng(self.variant.id).shuffled(range(last))
        return {0, last, *points[: share(self.variant, number)]}


def play_on(state, rng, most):
    """Make random decisions until the game ends or `most` are made. Returns how many."""
    for made in range(most):
        if state.outcome():
            return made
        state.apply(*random_move(state, rng), rng, None)
    return most


def play_out(state, rng):
    made = play_on(state, rng, LONGEST_GAME)
    assert state.outcome(), "the game does not end"
    return made


def likeness(state, seats):
    """All that the contract lets anyone learn of a state."""
    return (
        [state.view(viewer) for viewer in (*viewers(seats), ALL_SEEING)],
        [tuple(state.moves(seat)) for seat in all_seats(seats)],
        state.to_act(),
        state.outcome(),
    )


def every_view(referee):
    return [referee.view(viewer) for viewer in (*viewers(referee.seats), ALL_SEEING)]


def cut(record, steps):
    return replace(record, steps=record.steps[:steps])


def moves_in(record):
    """Each move that anyone made: plausible things to try at the wrong moment."""
    return sorted({step.partition(" ")[2] for step in record.steps if not step.startswith("*")})
