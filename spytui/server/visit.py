"""One member at one table: all that they may do there, each act checked. Screens hold only this."""

from __future__ import annotations

from collections.abc import Callable
from time import time

from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import counted, harmless
from spytui.server.lobby import Lobby
from spytui.server.members import Member
from spytui.server.room import Place, Remark, Room, Stage
from spytui.table.chair import Chair
from spytui.table.seating import STAND_IN


class Visit:
    def __init__(self, lobby: Lobby, room: Room, member: Member) -> None:
        if member.id in room.removed:
            raise BadInput("the table's maker has removed you from it")
        self._lobby, self.member = lobby, member
        self.room = lobby.rooms.setdefault(room.code, room)
        self._watcher: Callable[[], None] | None = None
        self.room.present[member] += 1
        lobby.changed(self.room)

    @classmethod
    async def arrive(
        cls, lobby: Lobby, room: Room, member: Member, seat: Seat | None = None, watch: bool = False
    ) -> Visit:
        """Take a free seat, this one if possible, unless they have one or come only to watch."""
        if room.stage is Stage.CLOSED:
            raise BadInput("that table has been closed")
        visit = cls(lobby, room, member)
        try:
            if not (visit.seat or watch) and (free := visit.room.open_seats):
                await visit.sit(seat if seat in free else free[0])
            await visit.show_presence()
        except BaseException:
            visit.end()
            raise
        return visit

    def watch(self, watcher: Callable[[], None]) -> None:
        self._watcher = watcher
        self.room.watchers.append(watcher)

    def end(self) -> None:
        room = self.room
        if self._watcher:
            room.watchers.remove(self._watcher)
        room.present[self.member] -= 1
        room.present = +room.present
        self._lobby.changed(room)

    @property
    def seat(self) -> Seat | None:
        return self.room.seat_of(self.member)

    @property
    def is_maker(self) -> bool:
        return self.room.maker is self.member

    @property
    def dismissal(self) -> str:
        """Why there is no longer a table here for them, if there is not."""
        if self.room.stage is Stage.CLOSED:
            return "the table was closed"
        removed = self.member.id in self.room.removed
        return "the table's maker removed you from it" if removed else ""

    def chair(self) -> Chair:
        """Their own seat's, or else a spectator's."""
        assert self.room.table
        return Chair(self.room.table, self.seat)

    # Before the game

    async def sit(self, seat: Seat) -> None:
        self._check_gathering()
        room = self.room
        if not room.places[seat - 1].is_open:
            raise BadInput("that seat is taken")
        if self.seat:
            room.places[self.seat - 1] = Place()
        else:
            self._lobby.check_room_for(self.member)
            self._lobby.members.keep(self.member)
        self._place(seat, Place(self.member))
        if room.terms.starts_when_full and not room.open_seats:
            await self._lobby.start(room)

    def stand_up(self) -> None:
        self._check_gathering()
        if not self.seat:
            raise BadInput("you have no seat here")
        if self.is_maker:
            raise BadInput("a table's maker cannot leave it, but can close it")
        self._place(self.seat, Place())

    def set_bot(self, seat: Seat, level: str | None) -> None:
        self._check_maker()
        if self.room.places[seat - 1].member:
            raise BadInput("someone is sitting there")
        self._place(seat, Place(bot=level))

    def remove(self, other: Member) -> None:
        self._check_maker()
        if other is self.member:
            raise BadInput("a table's maker cannot leave it, but can close it")
        self.room.removed.add(other.id)
        self.room.places = [Place() if p.member is other else p for p in self.room.places]
        self._keep()

    def close_table(self) -> None:
        self._check_maker()
        self._lobby.discard(self.room)

    async def start(self) -> None:
        """Bots take any seats that are still open."""
        self._check_maker()
        self.room.places = [Place(bot=STAND_IN) if p.is_open else p for p in self.room.places]
        self._keep()
        await self._lobby.start(self.room)

    # During it

    @property
    def has_stand_in(self) -> bool:
        return bool(self.seat and self.room.table and self.room.table.has_stand_in(self.seat))

    def note_presence(self) -> None:
        if self.seat:
            self.room.last_seen[self.seat] = time()

    async def show_presence(self) -> None:
        """Any sign of life counts, and takes the seat back from a stand-in."""
        self.note_presence()
        if self.seat and self.room.table and self.has_stand_in:
            await self.room.table.reclaim(self.seat)
            self._lobby.remark(self.room, None, f"{self.member.name} is back in their seat.")

    async def call_stand_in(self, seat: Seat) -> None:
        room, limits = self.room, self._lobby.limits
        absentee = room.places[seat - 1].member
        if (
            not room.table
            or not absentee
            or self.seat not in room.table.people
            or seat == self.seat
        ):
            raise BadInput("only the other players can hand a seat to a bot")
        if seat not in room.wanted_since:
            raise BadInput(f"the table is not waiting for {absentee.name}")
        patience = limits.slow_absence_seconds if room.terms.slow else limits.absence_seconds
        if (left := patience - room.absent_for(seat)) > 0:
            raise BadInput(f"a bot can stand in if {absentee.name} stays away {_span(left)} more")
        await room.table.stand_in(seat)
        self._lobby.remark(room, None, f"A bot plays for {absentee.name} until they return.")

    async def rematch(self) -> tuple[Room, Seat]:
        """The new table, and the seat at it that keeps the order and the teams."""
        if not self.seat or self.room.stage is not Stage.FINISHED:
            raise BadInput("only the players can ask for a rematch")
        seat = self.room.rematch_order().index(self.seat) + 1
        return await self._lobby.rematch(self.room, self.member), seat

    # Talk

    @property
    def chat_length(self) -> int:
        return self._lobby.limits.chat_length

    def say(self, text: str) -> None:
        text = harmless(text).strip()
        if len(text) > self.chat_length:
            raise BadInput(f"a chat line has at most {self.chat_length} characters")
        if text and not self.dismissal:
            self.member.chats.spend("you are chatting too fast; wait a moment")
            self._lobby.members.keep(self.member)
            self._lobby.remark(self.room, self.member, text)

    def heard(self) -> list[Remark]:
        return [remark for remark in self.room.chat if remark.member_id not in self.member.muted]

    def others(self) -> list[Member]:
        """Everyone else who sits here, is here, or has spoken here."""
        spoke = {remark.member_id for remark in self.room.chat if remark.member_id}
        talkers = map(self._lobby.members.get, sorted(spoke))
        everyone = dict.fromkeys([*self.room.people, *self.room.present, *talkers])
        return [member for member in everyone if member is not self.member]

    def toggle_mute(self, other: Member) -> None:
        self._lobby.members.toggle_mute(self.member, other)
        self._lobby.changed(self.room)

    def _place(self, seat: Seat, place: Place) -> None:
        self.room.places[seat - 1] = place
        self._keep()

    def _keep(self) -> None:
        self.room.touched = time()
        self._lobby.archive.keep(self.room)
        self._lobby.changed(self.room, listed=True)

    def _check_gathering(self) -> None:
        if self.room.stage is not Stage.GATHERING:
            raise BadInput("this table has already started")
        if self.member.id in self.room.removed:
            raise BadInput("the table's maker has removed you from it")

    def _check_maker(self) -> None:
        self._check_gathering()
        if not self.is_maker:
            raise BadInput(f"only {self.room.maker.name}, who made the table, can do that")


def _span(seconds: float) -> str:
    for size, unit in ((86400, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= 1.5 * size:
            return counted(round(seconds / size), unit)
    return counted(int(seconds) + 1, "second")
