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

    def counted(self, amount: int) -> str:
        one_credit = self is Resource.CREDITS and abs(amount) == 1
        return f"{amount} {'credit' if one_credit else self.label}"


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

    def in_words(self) -> str:
        parts = (each.counted(n) for each, n in zip(Resource, self, strict=True) if n)
        return ", ".join(parts).replace("-", "−") or "nothing"


NOTHING = Wealth()
