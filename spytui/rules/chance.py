"""Where randomness enters a game."""

from collections.abc import Iterable, Sequence
from math import fsum
from random import Random
from typing import Protocol, TypeVar

T = TypeVar("T")


class Chance(Protocol):
    def pick(self, label: str, among: Sequence[T], bag: str = "deck") -> T:
        """One of `among`, each entry equally likely; the step is `* LABEL ENTRY`.

        Entries that are alike must print alike. Draws that come off one physical pile name the
        same `bag`, so that taking a move back and drawing another way turns up the same card.
        """


class Rng:
    """A private random stream, for bots and playouts.

    It builds on `Random.random` alone, the one sequence that Python promises never to change.
    """

    __slots__ = ("random",)

    def __init__(self, seed: int | str | None) -> None:
        self.random = Random(seed).random

    def pick(self, label: str, among: Sequence[T], bag: str = "deck") -> T:
        return among[int(self.random() * len(among))]

    def choice(self, among: Sequence[T]) -> T:
        return among[int(self.random() * len(among))]

    def weighted(self, among: Sequence[T], weights: Sequence[float]) -> T:
        left = self.random() * fsum(weights)
        for item, weight in zip(among, weights, strict=True):
            left -= weight
            if left < 0:
                return item
        return among[-1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())
