"""What a company and an export contract are. Each edition has its own."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.wealth import GOODS, NOTHING, Resource, Wealth


def slug(name: str) -> str:
    return name.lower().replace(" ", "-")


def name_of(card: str) -> str:
    """Of a company or a contract, from its id. The names are the same in every edition."""
    return card.replace("-", " ").title()


class Line(NamedTuple):
    """One line of a standard output: '3×2 VP' is three instances of 2 VP."""

    instances: int
    resource: Resource
    each: int = 1

    def in_words(self) -> str:
        if self.each == 1:
            return self.resource.counted(self.instances)
        return f"{self.instances}×{self.resource.counted(self.each)}"


@cache
def _output(lines: tuple[Line, ...], extra_instances: int) -> Wealth:
    return Wealth(**{r.value: (count + extra_instances) * each for count, r, each in lines})


@dataclass(frozen=True, slots=True)
class Company:
    name: str
    level: int
    price: int
    required: tuple[Employee, ...]
    optional: tuple[Employee, ...]
    """Slots of one kind. Each that is filled adds an instance of every line."""
    lines: tuple[Line, ...]
    inputs: Wealth = NOTHING

    @property
    def id(self) -> str:
        return slug(self.name)

    def output(self, extra_instances: int = 0) -> Wealth:
        return _output(self.lines, extra_instances)

    @property
    def one_of_each_line(self) -> Wealth:
        """What a Spy takes."""
        return Wealth(**{resource.value: each for _, resource, each in self.lines})


def company(
    name: str,
    level: int,
    price: int,
    slots: tuple[tuple[Employee, ...], tuple[Employee, ...]],
    *lines: Line,
    **inputs: int,
) -> Company:
    return Company(name, level, price, *slots, lines, Wealth(**inputs))


def _running_order(card: Company) -> tuple[bool, bool, str]:
    makes_goods = any(line.resource in GOODS for line in card.lines)
    return any(card.inputs), not makes_goods, card.name


def in_running_order(*companies: Company) -> Mapping[str, Company]:
    """By id, so ordered that one company's goods can feed a later one."""
    return {card.id: card for card in sorted(companies, key=_running_order)}


@dataclass(frozen=True, slots=True)
class Contract:
    name: str
    level: int
    goods: Wealth
    reward: Wealth

    @property
    def id(self) -> str:
        return slug(self.name)


def by_id(*contracts: Contract) -> Mapping[str, Contract]:
    return {contract.id: contract for contract in contracts}
