"""The one way that a move is made, whichever front end it comes from."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from contextvars import Context
from typing import Any

from spytui.match.annotations import assisted_seats, with_assistance
from spytui.match.errors import IllegalMove
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.match.seeds import derive
from spytui.match.snapshot_log import SnapshotLog
from spytui.match.telling import RESIGN
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, all_seats
from spytui.table.faults import Fault
from spytui.table.opinion import Opinion
from spytui.table.seating import STAND_IN, bot_at, is_away, reclaimed, taken_over

Save = Callable[[Record], None]
"""Blocks until the record is safe, or raises `OSError`."""
Think = Callable[[str, View[Any], int], Awaitable[Move]]
Listener = Callable[[Seat | None, SnapshotLog | None], None]
"""Told of every change: who moved, if anyone, and what happened."""

_log = logging.getLogger(__name__)


class Table:
    """Every change is made on a copy, saved, and only then shown.

    Front ends never hold one of these: they get a `SeatHandle`.
    """

    def __init__(
        self, record: Record, save: Save, think: Think | None, label: str = "a table"
    ) -> None:
        """With nothing to `think` for them, bots wait. The `label` is what the log calls it."""
        self.referee = Referee.replay(record)
        self.fault: Fault | None = None
        """The latest. `STOPPED` lasts until the game changes, and the others for good."""
        self._label = label
        self.save_problem: str | None = None
        self.suggestions: Mapping[Seat, Move] = {}
        self.listeners: list[Listener] = []
        self.opinion: Opinion | None = None
        """On the decision at hand. Unlike a suggestion, nothing waits for it or counts it."""
        self.opinion_listeners: list[Callable[[], None]] = []
        """Apart from the others, since an opinion is no change to the game."""
        self._save = save
        self._think = think
        self._lock = asyncio.Lock()
        self._bots: asyncio.Task[None] | None = None
        self._partner: asyncio.Task[None] | None = None
        self._partner_view: View[Any] | None = None
        self._closed = False

    async def open(self) -> None:
        """Save the deal, and let the bots begin."""
        if not self.referee.outcome:
            async with self._lock:
                await self._commit(self.referee)

    def wake(self) -> None:
        """Set the bots going, if one is to move or to give its opinion."""
        self._ask_partner()
        if self._next_bot() and not self._closed and (not self._bots or self._bots.done()):
            # In a context of its own, or the task would keep the last mover's app alive.
            self._bots = asyncio.create_task(self._run_bots(), context=Context())

    async def close(self) -> None:
        """Returns once any step being saved is safe."""
        self._closed = True
        async with self._lock:
            for task in (self._bots, self._partner):
                if task:
                    task.cancel()

    @property
    def people(self) -> tuple[Seat, ...]:
        header = self.referee.header
        return tuple(seat for seat in all_seats(self.referee.seats) if not bot_at(header, seat))

    def waiting_on(self) -> tuple[Seat, ...]:
        """Of the seats that may act, those whose move is wanted now."""
        seats = self.referee.to_act()
        if not self.referee.is_joint(seats):
            return seats
        if people := tuple(seat for seat in seats if seat in self.people):
            return tuple(seat for seat in people if seat not in self.suggestions) or (
                next(iter(self.suggestions)),
            )
        made = sum(decision.to_act == seats for decision in self.referee.decisions)
        return (seats[made % len(seats)],)

    async def play(self, seat: Seat, move: Move, seen: int | None = None) -> None:
        """A person's move. `seen` is how many moves that seat had made when it chose this one."""
        await self._change(self._play(seat, move, seen))

    async def take_back(self, seat: Seat) -> None:
        await self._change(self._take_back(seat))

    async def assist(self, seat: Seat) -> None:
        """Mark the game, before this seat is given a hint."""
        await self._change(self._assist(seat))

    async def resign(self, seat: Seat, seen: int | None = None) -> None:
        """Of two sides the other wins; with more, a bot plays the seat out."""
        await self._change(self._resign(seat, seen))

    async def stand_in(self, seat: Seat) -> None:
        """A bot plays for an absent person, until `reclaim`."""
        await self._change(self._stand_in(seat))

    async def reclaim(self, seat: Seat) -> None:
        await self._change(self._reclaim(seat))

    def has_stand_in(self, seat: Seat) -> bool:
        return not self.referee.outcome and is_away(self.referee.header, seat)

    def can_take_back(self, seat: Seat) -> bool:
        if seat not in self.people:
            return False
        if self.is_against_bots:
            return not self.referee.outcome and self.moves_made(seat) > 0
        return seat in self.suggestions or self.referee.retractable(seat) is not None

    @property
    def is_against_bots(self) -> bool:
        return sum(not player.bot for player in self.referee.header.players) == 1

    def moves_made(self, seat: Seat | None) -> int:
        return sum(decision.seat == seat for decision in self.referee.decisions)

    async def _change(self, change: Coroutine[None, None, None]) -> None:
        async def alone() -> None:
            async with self._lock:
                if self._closed:
                    change.close()
                    raise IllegalMove("this table has closed")
                await change

        # Shielded, so that what is on disk and what is in play agree even if the mover has gone.
        task = asyncio.create_task(alone())
        try:
            await asyncio.shield(task)
        except asyncio.CancelledError:
            task.add_done_callback(self._log_if_failed)
            raise

    def _log_if_failed(self, change: asyncio.Task[None]) -> None:
        """For a change whose maker has gone, and so cannot be given the exception."""
        error = None if change.cancelled() else change.exception()
        if error and not isinstance(error, IllegalMove):
            _log.error("A move failed at %s", self._label, exc_info=error)

    async def _play(self, seat: Seat, move: Move, seen: int | None) -> None:
        self._check_person(seat, seen)
        move = self.referee.checked(seat, move)
        to_act = self.referee.to_act()
        team = [member for member in to_act if member in self.people]
        if move == RESIGN or not self.referee.is_joint(to_act) or len(team) < 2:
            await self._make(seat, move)
            return
        # Two people see each other's suggestion before one confirms. The step is the proposer's.
        proposer = next((s for s, m in self.suggestions.items() if m == move and s != seat), None)
        if proposer or len(self.suggestions) == len(team):
            await self._make(proposer or seat, move)
        else:
            self.suggestions = {**self.suggestions, seat: move}
            self._notify(None, None)

    async def _take_back(self, seat: Seat) -> None:
        self._check_person(seat)
        if seat in self.suggestions:
            self.suggestions = {s: move for s, move in self.suggestions.items() if s != seat}
            self._notify(None, None)
        elif self.is_against_bots:
            if not self.can_take_back(seat):
                over = "the game is over; its debrief can play on from any move"
                raise IllegalMove(over if self.referee.outcome else "you have not moved yet")
            after = self.referee.before_last_move_of(seat)
            after.header = with_assistance(after.header, seat)
            await self._commit(after, seat)
        elif decision := self.referee.retractable(seat):
            await self._commit(self.referee.without(decision), seat)
        else:
            raise IllegalMove("a move stands once it has revealed something or been answered")

    async def _assist(self, seat: Seat) -> None:
        self._check_person(seat)
        if seat not in assisted_seats(self.referee.header):
            await self._amend(with_assistance(self.referee.header, seat), self.suggestions)

    async def _resign(self, seat: Seat, seen: int | None) -> None:
        self._check_person(seat, seen)
        if len(self.referee.sides) == 2 or self.referee.outcome:
            await self._make(seat, RESIGN)
        else:
            await self._amend(taken_over(self.referee.header, seat, self.referee.step_count))

    async def _stand_in(self, seat: Seat) -> None:
        self._check_person(seat)
        referee = self.referee
        await self._amend(taken_over(referee.header, seat, referee.step_count, away=True))

    async def _reclaim(self, seat: Seat) -> None:
        if self.has_stand_in(seat):
            await self._amend(reclaimed(self.referee.header, seat, self.referee.step_count))

    async def _amend(self, header: Record, suggestions: Mapping[Seat, Move] | None = None) -> None:
        after = self.referee.copy()
        after.header = header
        await self._commit(after, suggestions=suggestions)

    def _check_person(self, seat: Seat, seen: int | None = None) -> None:
        if seat not in self.people:
            raise IllegalMove("a bot is playing this seat")
        if seen not in (None, self.moves_made(seat)):
            raise IllegalMove("the game has moved on since that choice was made")

    async def _make(self, seat: Seat, move: Move) -> None:
        after, snapshots = _after_move(self.referee, seat, move)
        await self._commit(after, seat, snapshots)

    async def _commit(
        self,
        after: Referee,
        mover: Seat | None = None,
        snapshots: SnapshotLog | None = None,
        suggestions: Mapping[Seat, Move] | None = None,
    ) -> None:
        try:
            await asyncio.to_thread(self._save, after.record())
            self.save_problem = None
        except OSError as error:
            self.save_problem = error.strerror or str(error)
        self.referee, self.suggestions = after, suggestions or {}
        if self.fault is Fault.STOPPED:
            self.fault = None
        self._ask_partner()  # first, so that no listener finds the last decision's opinion
        self._notify(mover, snapshots)
        self.wake()

    def _notify(self, mover: Seat | None, snapshots: SnapshotLog | None) -> None:
        for listener in self.listeners[:]:
            try:
                listener(mover, snapshots)
            except Exception:
                self._report(Fault.DISPLAY, "A listener failed")
                with suppress(Exception):  # the same again, most likely
                    listener(mover, None)  # so that it can catch up without the events

    def _report(self, fault: Fault, what: str) -> None:
        """Call it while handling the exception."""
        game, step = self.referee.header.game, self.referee.step_count
        _log.exception("%s at %s, after step %d of %s", what, self._label, step, game)
        if self.fault is not Fault.STOPPED:
            self.fault = fault

    def _bot_partner(self) -> Seat | None:
        """A bot that shares the decision at hand with a person, if there is a choice to make."""
        seats = self.referee.to_act()
        if self._closed or not self._think or not self.referee.is_joint(seats):
            return None
        bots = [seat for seat in seats if seat not in self.people]
        is_mixed = 0 < len(bots) < len(seats)
        return bots[0] if is_mixed and len(self.referee.moves(bots[0])) > 1 else None

    def _ask_partner(self) -> None:
        """An opinion lasts as long as the view that it came from, so a hint leaves it standing."""
        seat = self._bot_partner()
        view = self.referee.view(seat) if seat else None
        if view == self._partner_view:
            return
        if self._partner:
            self._partner.cancel()
        self.opinion, self._partner, self._partner_view = None, None, view
        if seat and view:
            self.opinion = Opinion(seat)
            self._partner = asyncio.create_task(self._form_opinion(seat, view), context=Context())

    async def _form_opinion(self, seat: Seat, view: View[Any]) -> None:
        """No other level steps in, as one does for a move: the game needs no opinion."""
        header = self.referee.header
        level = bot_at(header, seat)
        assert level and self._think
        # Not the seed of its next move, or the opinion would say something of that move.
        seed = derive(header.seed, "opinion", seat, len(view.log))
        try:
            move = await self._think(level, view, seed)
            if move not in view.moves:
                raise IllegalMove(f"{move!r} is not one of its moves")
            opinion = Opinion(seat, move)
        except Exception:
            self._report(Fault.OPINION, f"The {level} bot's opinion failed")
            opinion = Opinion(seat, failed=True)
        if view is not self._partner_view:
            return
        self.opinion = opinion
        for listener in self.opinion_listeners[:]:
            try:
                listener()
            except Exception:
                self._report(Fault.OPINION, "A listener to opinions failed")

    def _next_bot(self) -> Seat | None:
        if self.fault is Fault.STOPPED or not self._think:
            return None
        return next((seat for seat in self.waiting_on() if seat not in self.people), None)

    async def _run_bots(self) -> None:
        while not self._closed and (seat := self._next_bot()):
            before = self.referee
            try:
                after, snapshots = await self._bot_move(before, seat)
                async with self._lock:
                    if self.referee is before and not self._closed:
                        await self._commit(after, seat, snapshots)
            except Exception:
                # If a move was taken back meanwhile, the new position gets its own try.
                is_current = self.referee is before
                self._report(Fault.STOPPED if is_current else Fault.BOT, "No bot could move")
                self._notify(None, None)

    async def _bot_move(self, before: Referee, seat: Seat) -> tuple[Referee, SnapshotLog | None]:
        """A poor move is better than none: its own, else `normal`'s, else any that works."""
        own_level, view = bot_at(before.header, seat), before.view(seat)
        assert own_level and self._think
        seed = derive(before.header.seed, "bot", seat, self.moves_made(seat))
        for level in dict.fromkeys((own_level, STAND_IN)):
            try:
                return _after_move(before, seat, await self._think(level, view, seed))
            except Exception:
                self._report(Fault.BOT, f"The {level} bot's move failed")
        *others, last = Rng(seed).shuffled(view.moves)
        for move in others:
            with suppress(Exception):
                return _after_move(before, seat, move)
        return _after_move(before, seat, last)


def _after_move(before: Referee, seat: Seat, move: Move) -> tuple[Referee, SnapshotLog | None]:
    """On a copy. Every view is tried too, so that no position is saved that cannot be shown."""
    after = before.copy()
    snapshots = after.play(seat, move, with_snapshots=True)
    for viewer in (None, *all_seats(after.seats)):
        after.view(viewer)
    return after, snapshots
