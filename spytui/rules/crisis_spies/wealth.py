"""Goods, credits and victory points."""

from __future__ import annotations

from enum import StrEnum
from operator import add, sub
from typing import NamedTuple


class Resource(StrEnum):
    FOOD = "food"
    ENERGY = "energy"
    MINERALS = "minerals"
    MACHINERY = "machinery"
    CREDITS = "credits"
    VP = "vp"

    @property
    def label(self) -> str:
        return {Resource.VP: "VP", Resource.CREDITS: "credits"}.get(self, self.title())

    def counted(self, amount: int, sign: bool = False) -> str:
        """'3 Minerals', '1 Mineral', '−1 credit'; with `sign`, '+2 VP'."""
        lead = "−" if amount < 0 else "+" if sign else ""
        noun = self.label.removesuffix("s") if abs(amount) == 1 else self.label
        return f"{lead}{abs(amount)} {noun}"


GOODS = tuple(Resource)[:4]


class Wealth(NamedTuple):
    food: int = 0
    energy: int = 0
    minerals: int = 0
    machinery: int = 0
    credits: int = 0
    vp: int = 0

    @classmethod
    def of(cls, resource: Resource, amount: int) -> Wealth:
        return cls(**{resource.value: amount})

    def plus(self, other: Wealth) -> Wealth:
        return Wealth(*map(add, self, other))

    def less(self, other: Wealth) -> Wealth:
        return Wealth(*map(sub, self, other))

    def can_pay(self, cost: Wealth) -> bool:
        """VP alone may fall below zero."""
        return min(self.less(cost)[:-1]) >= 0

    def short_of(self, cost: Wealth) -> Wealth:
        """What is lacking to pay it."""
        return Wealth._make(max(0, amount) for amount in cost.less(self))._replace(vp=0)

    def parts(self) -> list[tuple[Resource, int]]:
        """The amounts that are not zero."""
        return [(each, amount) for each, amount in zip(Resource, self, strict=True) if amount]

    def in_words(self, sign: bool = False) -> str:
        return ", ".join(each.counted(amount, sign) for each, amount in self.parts()) or "nothing"


NOTHING = Wealth()
