"""A real position, from one seat's view, with one clearly best move."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files
from typing import Any, Self

from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat, all_seats
from spytui.spec import GameSpec
from spytui.table.lesson import split
from spytui.table.seating import STAND_IN, with_bots_named

FILE = "puzzles.jsonl"
GRADES = ("gentle", "tricky", "hard")
OWN = "your own"
"""In place of a grade, for a blunder."""


@dataclass(frozen=True)
class Puzzle:
    spec: GameSpec
    rules: int
    options: Mapping[str, Any]
    seats: int
    seed: int
    steps: str
    """Parted by semicolons. If they hold no draws, the seed supplies them."""
    seat: Seat
    chances: Mapping[Move, float]
    """The best move's first. A shipped puzzle has every legal move's."""
    grade: str

    @classmethod
    def from_dict(cls, spec: GameSpec, stored: Mapping[str, Any]) -> Self:
        return cls(spec, **{name: value for name, value in stored.items() if name != "game"})

    def to_dict(self) -> dict[str, Any]:
        names = ("grade", "seat", "chances", "rules", "options", "seats", "seed", "steps")
        return {"game": self.spec.id, **{name: getattr(self, name) for name in names}}

    @cached_property
    def id(self) -> str:
        position = self.spec.id, self.seed, self.steps, self.seat
        return sha256(json.dumps(position).encode()).hexdigest()[:12]

    @property
    def best(self) -> Move:
        return next(iter(self.chances))

    def referee(self, name: str = "You", players: Sequence[Player] = ()) -> Referee:
        """At the position. Raises `BadInput` if it was edited into nonsense."""
        players = tuple(players) or with_bots_named(
            [Player(name, None if s == self.seat else STAND_IN) for s in all_seats(self.seats)]
        )
        steps = split(self.steps)
        has_draws = any(step.startswith("*") for step in steps)
        record = Record(self.spec, self.rules, self.options, self.seed, players, steps * has_draws)
        referee = Referee.replay(Record.from_dict(record.to_dict(), lambda _: self.spec))
        for step in () if has_draws else steps:
            actor, _, move = step.partition(" ")
            referee.play(int(actor), move)
        if self.best not in referee.moves(self.seat):
            raise BadInput("this puzzle's answer is not a legal move")
        return referee


@cache
def shipped_puzzles(spec: GameSpec) -> Sequence[Puzzle]:
    """The gentlest first. A game may have none."""
    file = files(spec.package) / FILE
    lines = file.read_text("utf-8").splitlines() if file.is_file() else ()
    return [Puzzle.from_dict(spec, json.loads(line)) for line in lines]
