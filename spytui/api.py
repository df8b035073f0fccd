"""The public Python API, bound to the real catalog. docs/python.md describes it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.match.errors import IllegalMove
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.match.seeds import check_seed
from spytui.match.view import View
from spytui.rules.contract import Outcome
from spytui.rules.errors import BadInput
from spytui.rules.seats import all_seats
from spytui.rules.text import quoted

__all__ = ["IllegalMove", "Match", "bot"]


class Match:
    """One game. Make it with `new` or `from_record`. Seats count from 1.

    >>> match = Match.new("agent-avenue", seats=2, seed=7)
    >>> match.to_act()
    (1,)
    """

    def __init__(self, _referee: Referee) -> None:
        self._referee = _referee

    @classmethod
    def new(
        cls,
        game: str,
        seats: int = 2,
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
    ) -> Match:
        """Deal a game. Raises `ValueError` for a game, seat count or option that is not there."""
        if not isinstance(game, str):
            raise BadInput(f"a game is named by its id or title, not {quoted(game)}")
        if options is not None and not isinstance(options, Mapping):
            raise BadInput(f"options are a dict of names and values, not {quoted(options)}")
        spec = CATALOG.find(game)
        if type(seats) is not int or seats not in spec.seats:
            given = seats if type(seats) is int else quoted(seats)
            raise BadInput(f"{spec.title} takes {spec.seat_range} seats, not {given}")
        check_seed(seed)
        players = [Player(f"Seat {seat}") for seat in all_seats(seats)]
        return cls(Referee(Record.new(spec, players, options, seed)))

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Match:
        """Replay a record. Raises `ValueError`, naming the key or the step at fault."""
        return cls(Referee.replay(Record.from_dict(record, CATALOG.by_id)))

    @property
    def outcome(self) -> Outcome | None:
        """`winners`, `scores` and `reason`, once the game is over."""
        return self._referee.outcome

    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now."""
        return self._referee.to_act()

    def moves(self, seat: int) -> list[str]:
        """The seat's legal moves; none unless it is to act."""
        return list(self._referee.moves(self._seat(seat)))

    def play(self, seat: int, move: str) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        self._referee.play(seat, move)

    def view(self, seat: int | None) -> View[Any]:
        """What the seat may know, or with `None` a spectator."""
        return self._referee.view(None if seat is None else self._seat(seat))

    def record(self) -> dict[str, Any]:
        """The game so far, secrets and all, ready for `json.dump`."""
        return self._referee.record().to_dict()

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or not 1 <= seat <= self._referee.seats:
            raise BadInput(f"there is no seat {quoted(seat)}; seats are 1 to {self._referee.seats}")
        return seat


def bot(level: str, seed: int | None = None) -> Bot:
    """A bot for any game. The same seed and the same views give the same moves."""
    return Bot(CATALOG, level, seed)
