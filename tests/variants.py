"""Every game at every seat count with every combination of its options."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from spytui.games import catalog
from spytui.match.record import Player, Record
from spytui.rules.options import OptionValue
from spytui.spec import GameSpec
from tests.conformance.toy import TOY

NAMES = ("Ada", "Bo", "Cy", "Di", "Eli", "Flo")
LISTINGS = (*catalog.GAMES, TOY)
"""For the suites that use the `toy_in_the_catalog` fixture."""


class Variant(NamedTuple):
    listing: GameSpec
    seats: int
    options: Mapping[str, OptionValue]

    @property
    def id(self):
        """'agent-avenue-2-mode=simple'."""
        options = (f"{name}={value}".lower() for name, value in self.options.items())
        return "-".join((self.listing.id, str(self.seats), *options))

    def record(self, seed):
        """A game between people that has not begun."""
        players = [Player(name) for name in NAMES[: self.seats]]
        return Record.new(self.listing.id, players, self.options, seed)


def variants_of(listing):
    """The fewest seats with the defaults come first; the most seats with no default, last."""
    options = listing.rules().options
    return [
        Variant(listing, seats, {o.name: value for o, value in zip(options, values, strict=True)})
        for seats in listing.seats
        for values in product(*(option.values for option in options))
    ]


VARIANTS = [variant for listing in catalog.GAMES for variant in variants_of(listing)]
