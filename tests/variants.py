"""Every game at every seat count with every combination of its options."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.rules.options import OptionValue
from spytui.spec import Catalog, GameSpec
from tests.conformance.toy import TOY

NAMES = ("Ada", "Bo", "Cy", "Di", "Eli", "Flo")
SPECS = Catalog((*CATALOG, TOY))
"""The catalog, with the toy."""


def catalog_with(spec):
    """The real catalog, unless it lacks this game."""
    return CATALOG if spec in CATALOG else Catalog((*CATALOG, spec))


class Variant(NamedTuple):
    spec: GameSpec
    seats: int
    options: Mapping[str, OptionValue]
    edition: int | None = None
    """`None` for the latest."""

    @property
    def id(self):
        """'agent-avenue-2-mode=simple'."""
        options = (f"{name}={value}".lower() for name, value in self.options.items())
        edition = [f"edition={self.edition}"] if self.edition else []
        return "-".join((self.spec.id, str(self.seats), *options, *edition))

    def record(self, seed):
        """A game between people that has not begun."""
        players = [Player(name) for name in NAMES[: self.seats]]
        record = Record.new(self.spec, players, self.options, seed)
        return replace(record, rules=self.edition or record.rules)


def variants_of(spec):
    """The fewest seats with the defaults come first; the most seats with no default, last."""
    options = spec.rules().options
    return [
        Variant(spec, seats, {o.name: value for o, value in zip(options, values, strict=True)})
        for seats in spec.seats
        for values in product(*(option.values for option in options))
    ]


def earlier_editions_of(spec):
    """Every variant again, under each edition that only old saves still play."""
    earlier = range(1, spec.rules().version)
    return [each._replace(edition=old) for old in earlier for each in variants_of(spec)]


VARIANTS = [variant for spec in CATALOG for variant in variants_of(spec)]
EDITIONS = [(spec, number + 1) for spec in SPECS for number in range(spec.rules().version)]
