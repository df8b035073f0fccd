"""A tournament as it stands: who meets whom in each round, and the points so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from spytui.rules.options import OptionValue
from spytui.server.online_table import Stage
from spytui.server.users import User
from spytui.spec import GameSpec

T = TypeVar("T")


def rounds(players: Sequence[T]) -> list[list[tuple[T, T]]]:
    """By the circle method, with the first seat shared out. Of an odd number, one sits out."""
    count = len(players)
    circle, found = count - 1 + count % 2, []
    for number in range(circle):
        pairs = []
        for step in range(1, (circle + 1) // 2):
            pair = (number + step) % circle, (number - step) % circle
            pairs.append(pair if step % 2 else pair[::-1])
        if circle < count:
            pairs.append((circle, number) if number % 2 else (number, circle))
        found.append([(players[first], players[second]) for first, second in pairs])
    return found


class Fixture(NamedTuple):
    code: str
    round: int
    stage: Stage
    players: tuple[User, ...]
    points: tuple[float, ...]

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CLOSED)


class Placing(NamedTuple):
    place: int
    user: User
    points: float
    played: int


@dataclass(frozen=True)
class Tournament:
    id: int
    spec: GameSpec
    stage: Stage
    maker: User
    options: Mapping[str, OptionValue]
    clock: int
    touched: float
    entrants: Sequence[User]
    fixtures: Sequence[Fixture]

    @property
    def code(self) -> str:
        return f"T{self.id}"

    @property
    def round(self) -> int:
        return max((each.round for each in self.fixtures), default=0)

    def standings(self) -> list[Placing]:
        """Those who are level on points share a place."""
        scored: dict[User, list[float]] = {user: [] for user in self.entrants}
        for fixture in filter(lambda each: each.is_over, self.fixtures):
            for user, points in zip(fixture.players, fixture.points, strict=True):
                scored[user].append(points)
        totals = sorted(map(sum, scored.values()), reverse=True)
        placings = (
            Placing(totals.index(sum(own)) + 1, user, sum(own), len(own))
            for user, own in scored.items()
        )
        return sorted(placings, key=lambda each: each.place)

    @property
    def winners(self) -> list[User]:
        return [each.user for each in self.standings() if each.place == 1 and each.points]

    def sits_out(self, user: User) -> bool:
        """Of the round under way, as one of an odd number must."""
        playing = (each.players for each in self.fixtures if each.round == self.round)
        return self.stage is Stage.PLAYING and not any(user in pair for pair in playing)

    def table_of(self, user: User) -> Fixture | None:
        """The game that they have to finish."""
        return next((f for f in self.fixtures if user in f.players and not f.is_over), None)
