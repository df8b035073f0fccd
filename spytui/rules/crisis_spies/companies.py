"""The companies and export contracts: ours (H), but for the two outputs that the Spies cite."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.wealth import GOODS, NOTHING, Resource, Wealth

_FOOD, _ENERGY, _MINERALS, _MACHINERY, _CREDITS, _VP = Resource
_BANKER, _ENGINEER, _FARMER, _WORKER = Employee


def slug(name: str) -> str:
    return name.lower().replace(" ", "-")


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


def _make(
    name: str,
    level: int,
    price: int,
    slots: tuple[tuple[Employee, ...], tuple[Employee, ...]],
    *lines: Line,
    **inputs: int,
) -> Company:
    return Company(name, level, price, *slots, lines, Wealth(**inputs))


_COMPANIES = (
    _make("Wheat Farm", 1, 7, ((_FARMER,), (_WORKER,)), Line(4, _FOOD)),
    _make("Olive Grove", 1, 11, ((_FARMER,), (_FARMER,)), Line(2, _FOOD), Line(1, _VP)),
    _make("Fishery", 1, 7, ((_WORKER,), (_WORKER,)), Line(2, _FOOD), Line(1, _CREDITS, 2)),
    _make("Coal Pit", 1, 7, ((_WORKER,), (_WORKER, _WORKER)), Line(3, _ENERGY)),
    _make("Wind Park", 1, 11, ((_ENGINEER,), (_WORKER,)), Line(2, _ENERGY), Line(1, _VP)),
    _make("Quarry", 1, 7, ((_WORKER,), (_ENGINEER,)), Line(3, _MINERALS)),
    _make("Salt Pans", 1, 9, ((_FARMER,), (_WORKER,)), Line(2, _MINERALS), Line(1, _FOOD)),
    _make("Workshop", 1, 7, ((_WORKER,), (_ENGINEER,)), Line(2, _MACHINERY), minerals=1),
    _make("Taverna", 1, 10, ((_WORKER,), (_FARMER,)), Line(2, _VP), Line(1, _CREDITS, 2), food=1),
    _make("Pawnshop", 1, 6, ((_BANKER,), (_WORKER,)), Line(2, _CREDITS, 3)),
    _make("Vineyard", 2, 14, ((_FARMER,), (_WORKER, _WORKER)), Line(2, _FOOD), Line(2, _VP)),
    _make("Hydro Dam", 2, 16, ((_ENGINEER,), (_ENGINEER,)), Line(4, _ENERGY), Line(1, _VP)),
    _make(
        "Deep Mine", 2, 15, ((_WORKER,), (_ENGINEER,)), Line(4, _MINERALS), Line(2, _VP), energy=1
    ),
    _make(
        "Foundry", 2, 13, ((_ENGINEER,), (_WORKER,)), Line(3, _MACHINERY), Line(1, _VP), energy=1
    ),
    _make("Cannery", 2, 17, ((_WORKER,), (_FARMER,)), Line(2, _VP, 2), food=2),
    _make("Hotel", 2, 19, ((_BANKER,), (_WORKER,)), Line(3, _VP), Line(2, _CREDITS, 3), energy=1),
    _make("Railway", 2, 15, ((_ENGINEER,), (_WORKER,)), Line(2, _VP, 2), energy=2),
    _make("Savings Bank", 2, 11, ((_BANKER,), (_BANKER,)), Line(3, _CREDITS, 4)),
    _make(
        "Resort",
        3,
        22,
        ((_BANKER, _WORKER), (_FARMER,)),
        Line(3, _VP, 2),
        Line(2, _CREDITS, 5),
        food=2,
    ),
    _make("Shipyard", 3, 22, ((_ENGINEER, _WORKER), (_WORKER,)), Line(3, _VP, 3), machinery=1),
    _make("Airline", 3, 20, ((_ENGINEER,), (_BANKER,)), Line(4, _VP, 2), energy=3),
    _make("Jeweller", 3, 14, ((_BANKER,), (_WORKER,)), Line(3, _VP, 2), minerals=2),
    _make("Robot Works", 3, 12, ((_ENGINEER,), (_ENGINEER,)), Line(3, _MACHINERY), Line(3, _VP)),
    _make("Greenhouse", 3, 12, ((_FARMER,), (_ENGINEER,)), Line(4, _FOOD), Line(4, _VP), energy=1),
    _make("Bourse", 3, 15, ((_BANKER,), (_BANKER,)), Line(4, _VP, 2), credits=6),
)


def _running_order(company: Company) -> tuple[bool, bool, str]:
    makes_goods = any(line.resource in GOODS for line in company.lines)
    return any(company.inputs), not makes_goods, company.name


COMPANIES: Mapping[str, Company] = {c.id: c for c in sorted(_COMPANIES, key=_running_order)}
"""In the order that they run, so that one company's goods can feed a later one."""


@dataclass(frozen=True, slots=True)
class Contract:
    name: str
    level: int
    goods: Wealth
    reward: Wealth

    @property
    def id(self) -> str:
        return slug(self.name)


_CONTRACTS = (
    Contract("Ferry Stores", 1, Wealth(food=3), Wealth(vp=3, credits=2)),
    Contract("Border Grid", 1, Wealth(energy=3), Wealth(vp=3, credits=3)),
    Contract("Road Stone", 1, Wealth(minerals=3), Wealth(vp=3, credits=4)),
    Contract("Relief Convoy", 1, Wealth(food=1, energy=1), Wealth(vp=2, credits=4)),
    Contract("Army Rations", 2, Wealth(food=5), Wealth(vp=5, credits=4)),
    Contract("Steel Order", 2, Wealth(minerals=3, energy=2), Wealth(vp=6, credits=4)),
    Contract("Tractors", 2, Wealth(machinery=2), Wealth(vp=5, credits=5)),
    Contract("Winter Power", 2, Wealth(energy=4), Wealth(vp=4, credits=5)),
    Contract("World Fair", 3, Wealth(food=4, minerals=2), Wealth(vp=8, credits=5)),
    Contract("Metro Line", 3, Wealth(machinery=3, energy=1), Wealth(vp=9, credits=6)),
    Contract("Sea Bridge", 3, Wealth(minerals=5), Wealth(vp=7, credits=5)),
    Contract("Polar Base", 3, Wealth(food=2, energy=3), Wealth(vp=7, credits=4)),
)
CONTRACTS: Mapping[str, Contract] = {contract.id: contract for contract in _CONTRACTS}
