"""The holder of a game's true state, and the judge of every move."""

from __future__ import annotations

from collections.abc import Iterator, MutableSequence, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from spytui.match.dealer import Dealer
from spytui.match.errors import IllegalMove, IllegalStep
from spytui.match.record import Record, tidy
from spytui.match.snapshot_log import SnapshotLog
from spytui.match.telling import RESIGN
from spytui.match.view import View
from spytui.rules.contract import Move, Outcome
from spytui.rules.events import Event, Report, redact
from spytui.rules.options import Setup
from spytui.rules.seats import ALL_SEEING, Seat, Viewer
from spytui.rules.text import listed, quoted


class Decision(NamedTuple):
    seat: Seat
    move: Move
    step: int
    """Its index among the steps."""
    first_event: int
    to_act: tuple[Seat, ...]
    """Who could have moved at that point."""
    revealed: bool


class Referee:
    def __init__(self, record: Record) -> None:
        """The game set up from its record, but with no decision made; see `replay`."""
        self.header = record
        self.seats = len(record.players)
        self.game = record.info.rules()
        self.sides = self.game.sides(self.seats)
        self.decisions: list[Decision] = []
        self.events: list[Event] = []
        self._dealer = Dealer(record.seed, record.steps)
        self._resigned: Outcome | None = None
        self._move_starts: tuple[int, ...] = ()
        self._reports: dict[Viewer, tuple[Report, ...]] = {}
        setup = Setup(self.seats, record.options, record.rules)
        self.state = self.game.start(setup, self._dealer, self.events)

    @classmethod
    def replay(cls, record: Record) -> Referee:
        """The game after all of a record's steps. Raises `IllegalStep`."""
        referee = cls(record)
        for _ in referee.follow_record():
            pass
        return referee

    def follow_record(self, with_snapshots: bool = False) -> Iterator[SnapshotLog | None]:
        """Make the recorded decisions one at a time."""
        while (step := self._dealer.next_in_script) is not None:
            number = len(self._dealer.steps) + 1
            actor, _, move = step.partition(" ")
            try:
                self._check(self._seat_named(actor), move)
            except IllegalMove as refusal:
                raise IllegalStep(number, step, str(refusal)) from None
            yield self._make(int(actor), move, with_snapshots)

    def follow(
        self, steps: Sequence[str], with_snapshots: bool = False
    ) -> Iterator[SnapshotLog | None]:
        """Go on as if the record had these steps next."""
        self._dealer.script = (*self._dealer.steps, *steps)
        return self.follow_record(with_snapshots)

    @property
    def outcome(self) -> Outcome | None:
        return self._resigned or self.state.outcome()

    @property
    def step_count(self) -> int:
        return len(self._dealer.steps)

    def to_act(self) -> tuple[Seat, ...]:
        return () if self._resigned else self.state.to_act()

    def moves(self, seat: Seat) -> Sequence[Move]:
        return self.state.moves(seat) if seat in self.to_act() else ()

    def is_joint(self, seats: Sequence[Seat]) -> bool:
        """Do these seats, all to act, share one decision rather than each have their own?"""
        return len(seats) > 1 and any(set(seats) <= set(side) for side in self.sides)

    def play(self, seat: Seat, move: Move, with_snapshots: bool = False) -> SnapshotLog | None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        return self._make(seat, self.checked(seat, move), with_snapshots)

    def checked(self, seat: Seat, move: Move) -> Move:
        """The move as a record would hold it, if it is legal."""
        if not isinstance(move, str):
            raise IllegalMove(f"a move is text, not {quoted(move)}")
        move = tidy(move)
        self._check(seat, move)
        return move

    def view(self, viewer: Viewer) -> View[Any]:
        known = self._reports.get(viewer, ())
        known += tuple(redact(event, viewer) for event in self.events[len(known) :])
        self._reports[viewer] = known
        return View(
            game=self.header.game,
            seats=self.seats,
            options=dict(self.header.options),
            edition=self.header.rules,
            seat=viewer,
            position=self.state.view(viewer),
            to_act=self.to_act(),
            moves=tuple(self.moves(viewer)) if viewer and viewer != ALL_SEEING else (),
            log=known,
            since=next((d.first_event for d in reversed(self.decisions) if d.seat == viewer), 0),
            outcome=self.outcome,
            rules=self.game,
            move_starts=self._move_starts,
        )

    def record(self) -> Record:
        return replace(self.header, steps=tuple(self._dealer.steps))

    def copy(self) -> Referee:
        twin = copy(self)
        twin.state = self.state.copy()
        twin.decisions = self.decisions[:]
        twin.events = self.events[:]
        twin._dealer = self._dealer.copy()
        twin._reports = dict(self._reports)
        return twin

    def retractable(self, seat: Seat) -> Decision | None:
        """The seat's latest move, if it revealed nothing and nobody has answered it.

        Rivals' sealed choices in the same simultaneous step are no answer.
        """
        if self.outcome:
            return None
        since: set[Seat] = set()
        for decision in reversed(self.decisions):
            if decision.revealed:
                return None
            if decision.seat == seat:
                sealed = since <= set(decision.to_act) and not self.is_joint(decision.to_act)
                return decision if sealed or not since else None
            since.add(decision.seat)
        return None

    def without(self, decision: Decision) -> Referee:
        """The same game, had a retractable move not been made."""
        steps = self._dealer.steps
        kept = (*steps[: decision.step], *steps[decision.step + 1 :])
        return Referee.replay(replace(self.header, steps=kept))

    def before_last_move_of(self, seat: Seat) -> Referee:
        """The game as it stood then. The same cards will turn up again."""
        step = next(made.step for made in reversed(self.decisions) if made.seat == seat)
        return Referee.replay(replace(self.header, steps=tuple(self._dealer.steps[:step])))

    def _seat_named(self, actor: str) -> Seat:
        if self.outcome:
            raise IllegalMove("the game is already over")
        if actor == "*":
            raise IllegalMove(f"no draw is due; {self._who_is_to_act()}")
        if not (actor.isascii() and actor.isdigit() and len(actor) < 4):
            raise IllegalMove("a step begins with a seat's number, or * for chance")
        return int(actor)

    def _check(self, seat: Seat, move: Move) -> None:
        if self.outcome:
            raise IllegalMove("the game is already over")
        if type(seat) is not int or not 1 <= seat <= self.seats:
            raise IllegalMove(f"there is no seat {quoted(seat)}; seats are 1 to {self.seats}")
        if move == RESIGN:
            if len(self.sides) != 2:
                raise IllegalMove("resigning is a step only in a game of two sides")
        elif seat not in self.to_act():
            raise IllegalMove(f"it is not seat {seat}'s turn; {self._who_is_to_act()}")
        elif move not in self.state.moves(seat):
            raise IllegalMove(self.game.refusal(self.state.view(seat), move))

    def _who_is_to_act(self) -> str:
        return f"seat {listed(self.to_act(), 'or')} is to act"

    def _make(self, seat: Seat, move: Move, with_snapshots: bool) -> SnapshotLog | None:
        step, to_act = self.step_count, self.to_act()
        snapshots = SnapshotLog(self.state) if with_snapshots else None
        log: MutableSequence[Event] = [] if snapshots is None else snapshots
        self._dealer.steps.append(f"{seat} {move}")
        if move == RESIGN:
            winners = next(side for side in self.sides if seat not in side)
            self._resigned = Outcome(winners, None, RESIGN)
            log.append(Event(RESIGN, seat))
        else:
            self.state.apply(seat, move, self._dealer, log)
        revealed = self.step_count > step + 1 or any(event.reveals for event in log)
        self.decisions.append(Decision(seat, move, step, len(self.events), to_act, revealed))
        if log:
            self._move_starts += (len(self.events),)
        self.events += log
        return snapshots
