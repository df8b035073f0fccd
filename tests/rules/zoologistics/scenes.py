"""Games of Zoologistics with the deal and the draws written out."""

from spytui.rules.chance import Rng
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.editions import FIRST, LATEST
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.state import Zoo

RECIPES = (
    ("blue", "scaly", "winged", "duck"),
    ("silver", "feathered", "tusked", "frog"),
    ("golden", "grizzly", "horned", "sloth"),
    ("crimson", "furry", "giant", "zebra"),
    ("emerald", "spiny", "glowing", "owl"),
    ("violet", "woolly", "long-necked", "octopus"),
)


class Table:
    """Seat N holds the Nth of `RECIPES`. It is its own chance: scripted draws, then any."""

    def __init__(self, seats=2, edition=FIRST):
        self.log, self.rng = [], Rng(0)
        self.script = [trait for recipe in RECIPES[:seats] for trait in recipe]
        self.state = Zoo(seats, edition)
        self.state.set_up(self, self.log)

    def pick(self, label, among, bag="deck"):
        return among[among.index(self.script.pop(0))] if self.script else self.rng.choice(among)

    def play(self, move, *draws, seat=None):
        seat, self.script = seat or self.state.active, list(draws)
        assert move in self.state.moves(seat)
        self.state.apply(seat, move, self, self.log)
        return self

    def keeper(self, seat):
        return self.state.keepers[seat - 1]

    def give(self, seat, **fields):
        self.state.keepers[seat - 1] = self.keeper(seat)._replace(**fields)
        return self

    def idle(self):
        return self.play("spy").play("withdraw")

    def looks(self):
        return set(self.state.moves(self.state.active)) - {"withdraw"}

    def run_out_the_clock(self):
        while self.state.phase == "choose":
            self.idle()
        return self

    def copy(self, seat, rival, recipe=None):
        """A right copy, unless another recipe is given."""
        return self.play(f"copy {rival} {' '.join(recipe or RECIPES[rival - 1])}", seat=seat)

    def finish(self):
        for seat in self.state.to_act():
            self.play("done", seat=seat)
        return self.state.outcome()


def tokens_for(seat, decoys=0):
    return tuple(sorted((*pieces.needs(RECIPES[seat - 1]), *[Lab.DIET] * decoys)))


def cards_of(rival, count):
    return tuple((rival, spot) for spot in Spot)[:count]


def at_the_copies(seats=2, creators=(1, 2), decoys=0):
    table = Table(seats)
    for seat in creators:
        table.give(seat, tokens=tokens_for(seat, decoys))
    return table.run_out_the_clock()


def with_spy_points(seats, points):
    """Seat 1 has seen enough of seat 2's cards to have that many."""
    assert points >= pieces.STARTING_SPY_POINTS
    return Table(seats).give(1, looked=cards_of(2, points - pieces.STARTING_SPY_POINTS))


def breeders(seats=2):
    """Under the latest edition, with every species created."""
    table = Table(seats, LATEST)
    for seat in range(1, seats + 1):
        table.give(seat, tokens=tokens_for(seat))
    return table
