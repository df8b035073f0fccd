"""All that a front end holds: one seat's access to a table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from spytui.bots.advice import Hint
from spytui.match.annotations import assisted_seats
from spytui.match.errors import IllegalMove
from spytui.match.record import Record
from spytui.match.series import Series, series_after, series_of
from spytui.match.snapshot_log import SnapshotLog
from spytui.match.view import Scene, View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.table.faults import Fault
from spytui.table.opinion import Opinion
from spytui.table.seating import match_goes_on
from spytui.table.table import Table
from spytui.table.thinking import Thinker


@dataclass(frozen=True, slots=True)
class Update:
    """A change at the table, already saved, as one seat sees it."""

    own: bool
    """This seat made it."""
    scenes: tuple[Scene[Any], ...]
    view: View[Any]


class SeatHandle:
    """Reads one seat's view, gets its events and offers its moves. `None` is a spectator's."""

    def __init__(self, table: Table, seat: Seat | None) -> None:
        self._table = table
        self.seat = seat
        self.names = Names(table.referee.header.names, seat)
        self.sides = table.referee.sides

    def view(self) -> View[Any]:
        return self._table.referee.view(self.seat)

    def public_view(self) -> View[Any]:
        """What a spectator sees."""
        return self._table.referee.view(None)

    @property
    def levels(self) -> tuple[str | None, ...]:
        """Each seat's bot level as the record's players have it, or `None` for a person."""
        return tuple(player.bot for player in self._table.referee.header.players)

    @property
    def waiting_on(self) -> tuple[Seat, ...]:
        return self._table.waiting_on()

    @property
    def is_playing(self) -> bool:
        """False for a spectator, for a seat given up to a bot, and once the game is over."""
        return self.seat in self._table.people and not self._table.referee.outcome

    @property
    def is_wanted(self) -> bool:
        return self.is_playing and self.seat in self.waiting_on

    @property
    def awaits_a_bot(self) -> bool:
        """False if the bot's move will never come."""
        is_due = any(seat not in self._table.people for seat in self.waiting_on)
        return is_due and self.fault is not Fault.STOPPED

    @property
    def fault(self) -> Fault | None:
        return self._table.fault

    @property
    def cost_of_resigning(self) -> str:
        return "The other side wins" if len(self.sides) == 2 else "A bot takes your seat"

    @property
    def suggestions(self) -> Mapping[Seat, Move]:
        """What teammates propose for the joint decision at hand."""
        return self._table.suggestions if self.seat in self._table.referee.to_act() else {}

    @property
    def opinion(self) -> Opinion | None:
        """A bot teammate's, on the joint decision at hand."""
        is_deciding = self.is_playing and self.seat in self._table.referee.to_act()
        return self._table.opinion if is_deciding else None

    def bot_name(self, seat: Seat) -> str:
        """A bot in a person's seat does not speak in their name."""
        name = self.names(seat)
        return name if self.levels[seat - 1] else f"{name}'s stand-in"

    @property
    def save_problem(self) -> str | None:
        return self._table.save_problem

    @property
    def can_take_back(self) -> bool:
        return self.seat is not None and self._table.can_take_back(self.seat)

    @property
    def taking_back_assists(self) -> bool:
        return self.can_take_back and self._table.is_against_bots

    @property
    def assisted(self) -> tuple[Seat, ...]:
        return assisted_seats(self._table.referee.header)

    @property
    def series(self) -> Series:
        """As it stood before this game."""
        return series_of(self._table.referee.header)

    @property
    def final_series(self) -> Series:
        """With this game, once it is over."""
        return series_after(self._table.referee.header, self._table.referee.outcome)

    @property
    def match_goes_on(self) -> bool:
        return match_goes_on(self._table.referee)

    def finished_record(self) -> Record | None:
        """The seed and every secret, once the game is over."""
        referee = self._table.referee
        return referee.record() if referee.outcome else None

    def listen(self, on_update: Callable[[Update], None]) -> Callable[[], None]:
        """Returns the way to stop listening."""

        def listener(mover: Seat | None, snapshots: SnapshotLog | None) -> None:
            scenes = snapshots.scenes(self.seat) if snapshots else ()
            on_update(Update(mover is not None and mover == self.seat, scenes, self.view()))

        self._table.listeners.append(listener)
        return lambda: self._table.listeners.remove(listener)

    def listen_for_opinions(self, on_opinion: Callable[[], None]) -> Callable[[], None]:
        """Other seats are not even told that one has come. Returns the way to stop listening."""

        def listener() -> None:
            if self.opinion:
                on_opinion()

        self._table.opinion_listeners.append(listener)
        return lambda: self._table.opinion_listeners.remove(listener)

    async def play(self, move: Move) -> None:
        """Returns once the move is saved. Raises `IllegalMove`."""
        await self._table.play(self._own_seat(), move, self._table.moves_made(self.seat))

    async def take_back(self) -> None:
        await self._table.take_back(self._own_seat())

    async def hints(self, thinker: Thinker) -> list[Hint]:
        """From this seat's view alone. It marks the game as assisted."""
        view = self.view()
        if not self.is_wanted:
            raise IllegalMove("a hint is for when it is your move")
        await self._table.assist(self._own_seat())
        return await thinker.hints(view, self.names)

    async def resign(self) -> None:
        await self._table.resign(self._own_seat())

    def _own_seat(self) -> Seat:
        if self.seat is None:
            raise IllegalMove("a spectator cannot move")
        return self.seat


def handles_for_people(table: Table) -> tuple[SeatHandle, ...]:
    """A handle for each person sharing one keyboard, or a spectator's if there are none."""
    return tuple(SeatHandle(table, seat) for seat in table.people) or (SeatHandle(table, None),)
