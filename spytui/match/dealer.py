"""The chance of a real game: from the record while it lasts, then from the seed."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Self, TypeVar

from spytui.match.errors import IllegalStep
from spytui.rules.text import quoted

T = TypeVar("T")


class Dealer:
    """Keeps the list of steps, since every draw is one."""

    def __init__(self, seed: int, script: Sequence[str] = ()) -> None:
        self.seed = seed
        self.script = script
        self.steps: list[str] = []
        self._drawn: Counter[str] = Counter()

    @property
    def next_in_script(self) -> str | None:
        return self.script[len(self.steps)] if len(self.steps) < len(self.script) else None

    def pick(self, label: str, among: Sequence[T], bag: str = "deck") -> T:
        step = self.next_in_script
        picked = self._from_seed(among, bag) if step is None else self._read(step, label, among)
        self._drawn[bag] += 1
        self.steps.append(f"* {label} {picked}")
        return picked

    def _from_seed(self, among: Sequence[T], bag: str) -> T:
        """A draw depends only on how many came from its bag before, so resuming changes none."""
        share = Random(f"{self.seed}/{bag}/{self._drawn[bag]}").random()
        return sorted(among, key=str)[int(share * len(among))]

    def _read(self, step: str, label: str, among: Sequence[T]) -> T:
        prefix, number = f"* {label} ", len(self.steps) + 1
        if not step.startswith(prefix):
            raise IllegalStep(number, step, f"a draw is due here: '{prefix}...'")
        name = step.removeprefix(prefix)
        for item in among:
            if str(item) == name:
                return item
        raise IllegalStep(number, step, f"there is no {quoted(name)} to be drawn here")

    def copy(self) -> Self:
        twin = type(self)(self.seed)
        twin.steps = self.steps[:]
        twin._drawn = self._drawn.copy()
        return twin
