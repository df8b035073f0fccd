"""One user at one table: all that they may do there, each act checked. Screens hold only this."""

from __future__ import annotations

from collections.abc import Callable
from time import time

from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat, side_of
from spytui.server import endings, offers
from spytui.server.chat import ChatMessage, checked_line
from spytui.server.lobby import Lobby
from spytui.server.online_table import OnlineTable, SeatHolder, Stage
from spytui.server.users import User
from spytui.server.wording import span
from spytui.table.seat_handle import SeatHandle
from spytui.table.seating import STAND_IN


class Participant:
    def __init__(self, lobby: Lobby, table: OnlineTable, user: User) -> None:
        if user.id in table.removed:
            raise BadInput("the table's maker has removed you from it")
        self._lobby, self.user = lobby, user
        self.table = lobby.tables.setdefault(table.code, table)
        self._watcher: Callable[[], None] | None = None
        self.table.present[user] += 1
        lobby.changed(self.table)

    @classmethod
    async def join(
        cls,
        lobby: Lobby,
        table: OnlineTable,
        user: User,
        seat: Seat | None = None,
        watch: bool = False,
    ) -> Participant:
        """Take a free seat, this one if possible, unless they have one or come only to watch."""
        if not table.is_over:
            table = lobby.find(table.code) or table  # it may be idle
        if table.stage is Stage.CLOSED:
            raise BadInput("that table has been closed")
        participant = cls(lobby, table, user)
        try:
            if not (participant.seat or watch) and (free := table.seats_open_to(user)):
                await participant.sit(seat if seat in free else free[0])
            await participant._start_if_full()
            await participant.show_presence()
        except BaseException:
            participant.end()
            raise
        return participant

    def watch(self, watcher: Callable[[], None]) -> None:
        """In place of any earlier watcher, since another front end may take over."""
        if self._watcher:
            self.table.watchers.remove(self._watcher)
        self._watcher = watcher
        self.table.watchers.append(watcher)

    def end(self) -> None:
        table = self.table
        if self._watcher:
            table.watchers.remove(self._watcher)
        table.present[self.user] -= 1
        table.present, table.last_visit = +table.present, time()
        if self.is_maker:
            table.maker_seen = time()
        self._lobby.changed(table)

    @property
    def seat(self) -> Seat | None:
        return self.table.seat_of(self.user)

    @property
    def is_maker(self) -> bool:
        return self.table.maker is self.user

    @property
    def exit_reason(self) -> str:
        """Why there is no longer a table here for them, if there is not."""
        if self.table.stage is Stage.CLOSED:
            return self.table.closed_because
        removed = self.user.id in self.table.removed
        return "the table's maker removed you from it" if removed else ""

    def handle(self) -> SeatHandle:
        """Their own seat's, or else a spectator's."""
        assert self.table.game
        return SeatHandle(self.table.game, self.seat)

    # Before the game

    async def sit(self, seat: Seat) -> None:
        await self._lobby.database.unlocked()
        self._check_waiting()
        table = self.table
        if not table.holders[seat - 1].is_open:
            raise BadInput("that seat is taken")
        if seat not in table.seats_open_to(self.user):
            kept = table.holders[seat - 1].invited
            raise BadInput(f"that seat is kept for {kept.name}" if kept else "take your own seat")
        if self.seat:
            table.holders[self.seat - 1] = SeatHolder()
        else:
            self._lobby.check_may_sit(self.user)
            self._lobby.users.save(self.user)
        self._set_holder(seat, SeatHolder(self.user))
        await self._start_if_full()

    async def _start_if_full(self) -> None:
        table = self.table
        is_due = table.config.starts_when_full and table.stage is Stage.WAITING
        if is_due and self.seat and not table.open_seats:
            await self._lobby.start(table)

    async def stand_up(self) -> None:
        await self._lobby.database.unlocked()
        self._check_waiting()
        if not self.seat:
            raise BadInput("you have no seat here")
        if self.is_maker:
            raise BadInput("a table's maker cannot leave it, but can close it")
        self.table.forget_score()
        self._set_holder(self.seat, SeatHolder())

    async def set_bot(self, seat: Seat, level: str | None) -> None:
        await self._lobby.database.unlocked()
        self._check_maker()
        if self.table.holders[seat - 1].user:
            raise BadInput("someone is sitting there")
        self.table.forget_score()
        self._set_holder(seat, SeatHolder(bot=level))

    async def remove(self, other: User) -> None:
        await self._lobby.database.unlocked()
        self._check_maker()
        if other is self.user:
            raise BadInput("a table's maker cannot leave it, but can close it")
        self.table.removed.add(other.id)
        self.table.holders = [SeatHolder() if other in p else p for p in self.table.holders]
        self._save()

    async def close_table(self) -> None:
        await self._lobby.database.unlocked()
        self._check_maker()
        self._lobby.discard(self.table)

    async def start(self) -> None:
        """Bots take any seats that are still open."""
        await self._lobby.database.unlocked()
        self._check_maker()
        if self.table.open_seats:
            self.table.forget_score()
        self.table.holders = [
            SeatHolder(bot=STAND_IN) if p.is_open else p for p in self.table.holders
        ]
        self._save()
        await self._lobby.start(self.table)

    # During it

    @property
    def has_stand_in(self) -> bool:
        return bool(self.seat and self.table.game and self.table.game.has_stand_in(self.seat))

    def note_presence(self) -> None:
        if self.seat:
            self.table.last_seen[self.seat] = time()

    async def show_presence(self) -> None:
        """Any sign of life counts, and takes the seat back from a stand-in."""
        self.note_presence()
        if self.seat and self.table.game and self.has_stand_in:
            await self.table.game.reclaim(self.seat)
            self._lobby.announce(self.table, f"{self.user.name} is back in their seat.")

    async def call_stand_in(self, seat: Seat) -> None:
        table, limits = self.table, self._lobby.limits
        absentee = self._waited_on(seat, "hand a seat to a bot")
        wait = limits.absence_seconds
        if table.config.slow:
            wait = max(limits.slow_absence_seconds, table.config.clock)
        if seat not in table.out_of_time and (left := wait - table.absent_for(seat)) > 0:
            if (on_clock := table.seconds_left(seat)) and on_clock < left:
                raise BadInput(f"the clock still gives {absentee.name} {span(on_clock)}")
            raise BadInput(f"a bot can stand in if {absentee.name} stays away {span(left)} more")
        assert table.game
        await table.game.stand_in(seat)
        self._lobby.announce(table, f"A bot plays for {absentee.name} until they return.")

    async def claim_win(self, seat: Seat) -> None:
        """With more than two sides, that seat has lost, and a bot plays it out."""
        late, left = self._waited_on(seat, "claim the win"), self.table.seconds_left(seat)
        if self.seat in side_of(self.handle().sides, seat):
            raise BadInput(f"you are on {late.name}'s side, but a bot can stand in")
        if left is None:
            raise BadInput("this table has no clock")
        if left > 0:
            raise BadInput(f"the clock still gives {late.name} {span(left)}")
        await endings.forfeit(self._lobby, self.table, seat)

    def _waited_on(self, seat: Seat, act: str) -> User:
        game, user = self.table.game, self.table.holders[seat - 1].user
        if not game or not user or self.seat not in game.people or seat == self.seat:
            raise BadInput(f"only the other players can {act}")
        if seat not in self.table.waiting_since:
            raise BadInput(f"the table is not waiting for {user.name}")
        return user

    async def call_off(self) -> None:
        await self._lobby.database.unlocked()
        if not (self.table.game and self.seat in self.table.game.people):
            raise BadInput("only its players can call a game off")
        if not self.table.can_be_called_off:
            counts = self.table.config.daily or self.table.config.tournament
            why = "this game has to be played" if counts else "everyone has moved"
            raise BadInput(f"{why}, so it cannot be called off; you can resign")
        # A screen gives the first word a capital, so it must not be a name.
        reason = f"the game was called off by {self.user.name}"
        await endings.call_off(self._lobby, self.table, reason)

    async def rematch(self) -> tuple[OnlineTable, Seat]:
        """The new table, and the seat at it that keeps the order and the teams."""
        if not self.seat or self.table.stage is not Stage.FINISHED:
            raise BadInput("only the players can ask for a rematch")
        seat = self.table.rematch_order().index(self.seat) + 1
        return await offers.rematch(self._lobby, self.table, self.user), seat

    # Chat

    @property
    def chat_length(self) -> int:
        return self._lobby.limits.chat_length

    async def say(self, text: str) -> None:
        await self._lobby.database.unlocked()
        if (text := checked_line(text, self.chat_length)) and not self.exit_reason:
            self.user.chats.spend("you are chatting too fast; wait a moment")
            self._lobby.users.save(self.user)
            self._lobby.post_chat(self.table, self.user, text)

    def visible_chat(self) -> list[ChatMessage]:
        return [message for message in self.table.chat if message.user_id not in self.user.muted]

    def others(self) -> list[User]:
        """Everyone else who sits here, is here, or has spoken here."""
        spoke = {message.user_id for message in self.table.chat if message.user_id}
        authors = map(self._lobby.users.get, sorted(spoke))
        everyone = dict.fromkeys([*self.table.people, *self.table.present, *authors])
        return [user for user in everyone if user is not self.user]

    async def toggle_mute(self, other: User) -> None:
        await self._lobby.database.unlocked()
        self._lobby.users.toggle_mute(self.user, other)
        self._lobby.changed(self.table)

    def _set_holder(self, seat: Seat, holder: SeatHolder) -> None:
        self.table.holders[seat - 1] = holder
        self._save()

    def _save(self) -> None:
        self.table.touched = time()
        self._lobby.store.save(self.table)
        self._lobby.changed(self.table, listed=True)

    def _check_waiting(self) -> None:
        if self.table.stage is not Stage.WAITING:
            raise BadInput("this table has already started")
        if self.user.id in self.table.removed:
            raise BadInput("the table's maker has removed you from it")

    def _check_maker(self) -> None:
        self._check_waiting()
        if not self.is_maker:
            raise BadInput(f"only {self.table.maker.name}, who made the table, can do that")
