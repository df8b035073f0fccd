"""Stepping through records."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from spytui.match.record import Record
from spytui.match.telling import conclusion
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING, Seat
from spytui.table.debrief import Debrief
from spytui.table.replay import replay_views, steps_before, viewers_of
from spytui.table.seating import first_person
from spytui.ui import keys
from spytui.ui.display import Advice, Look, Told
from spytui.ui.drawing.text import Line, shortened
from spytui.ui.hinting import advice_for
from spytui.ui.keys import Command, Key
from spytui.ui.screens.board import BoardPage

_FAR = 10**6
_STEPS = (
    (Key("right", "next", "One step on"), 1, True),
    (Key("left", "previous", "One step back"), -1, True),
    (Key("home", "start", "To the deal"), -_FAR, False),
    (Key("end", "last", "To the last step"), _FAR, True),
    (Key("pagedown", "ten on", "Ten steps on"), 10, False),
    (Key("pageup", "ten back", "Ten steps back"), -10, False),
    *((Key(name, ""), 1, False) for name in ("enter", "space", "down")),
    (Key("up", ""), -1, False),
)
_VIEWER = Key("v", "view", "See it through other eyes")
_NEXT_FILE = Key("f", "next file", "Go on to the next record")
_DEBRIEF = Key("d", "debrief", "A chart of the chances, and the decisions that cost most")
PLAY_ON = Key("p", "play on", "Play on from here, as a new game that is marked as assisted")


class ReplayPage(BoardPage):
    def __init__(
        self, records: Sequence[Record], seat: Seat | None, debrief: Debrief | None = None
    ) -> None:
        self._debrief = debrief
        self._record, self._later, self._seat = records[0], records[1:], seat
        self._viewers = viewers_of(self._record, seat)
        self._views = replay_views(self._record, self._viewers[0])
        self._at = 0
        self._moment_at: dict[int, int] = {}
        super().__init__(self._views[0], Names(self._record.names, self._viewers[0]))

    def corner(self) -> Line:
        viewer = self._viewers[0]
        if not viewer:
            return "replay · all face up" if viewer == ALL_SEEING else "replay · as a spectator"
        return f"replay · as {shortened(self._record.names[viewer - 1], 14)}"

    def look(self) -> Look[Any]:
        last = len(self._views) - 1
        question = (
            f"Step {self._at} of {last}." if self._at else f"The deal, before step 1 of {last}."
        )
        if self.view.outcome:
            question = conclusion(self.view, self.names)
        elif self._at == last:
            question += f" The game stops here, with {self.names(*self.view.to_act)} to move."
        news = [Told(told.text, told is self.told[-1]) for told in self.told]
        event = self.view.log[-1] if self._at and self.view.log else None
        look = Look(self.view, self.names, question, news, notice=self.notice, event=event)
        return replace(look, advice=self._advice())

    def _advice(self) -> list[Advice]:
        """The debrief's word on the decision at hand, if it is seen through the same eyes."""
        debrief, index = self._debrief, self._moment_at.get(self._at, -1)
        if not debrief or index not in debrief.reviews or self._viewers[0] != debrief.seat:
            return []
        review = debrief.reviews[index]
        if not review.is_costly:
            return [advice_for("Your move:", review.made)]
        return [advice_for("Your move:", review.made, False), advice_for("Better:", review.best)]

    def go_to_moment(self, index: int) -> None:
        """One of the debrief's, or the end if it is past them."""
        assert self._debrief
        indexes = [self._index_at(len(each.view.log)) for each in self._debrief.moments]
        self._moment_at = {at: number for number, at in enumerate(indexes)}
        if index < len(indexes):
            self._moment_at[indexes[index]] = index
        self._step([*indexes, _FAR][index] - self._at)

    def _index_at(self, events: int) -> int:
        return max(n for n, view in enumerate(self._views) if len(view.log) <= events)

    def commands(self) -> Sequence[Command]:
        commands = [Command(key, partial(self._step, by), in_bar) for key, by, in_bar in _STEPS]
        if len(self._viewers) > 1:
            commands.append(Command(_VIEWER, self._change_eyes))
        if self._views[-1].outcome:
            commands.append(Command(PLAY_ON, self._play_on))
            commands.append(Command(_DEBRIEF, self._show_debrief, not self._debrief))
        if self._later:
            commands.append(Command(_NEXT_FILE, self._next_file))
        return [
            *commands,
            *self.reading_commands(),
            Command(keys.BACK, self.close, in_bar=False),
            Command(keys.MENU.called("back"), self.close),
        ]

    def _step(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self._views) - 1))
        self.see(self._views[self._at], Names(self._record.names, self._viewers[0]))

    def _change_eyes(self) -> None:
        self._viewers = (*self._viewers[1:], self._viewers[0])
        self._views = replay_views(self._record, self._viewers[0])
        self._at = self._index_at(len(self.view.log))
        self._step(0)

    def _own_seat(self) -> Seat:
        viewer = self._viewers[0]
        return (
            viewer if viewer and viewer != ALL_SEEING else self._seat or first_person(self._record)
        )

    async def _play_on(self) -> None:
        steps = steps_before(self._record, len(self.view.log))
        if self._debrief and self._advice():
            steps = self._debrief.moments[self._moment_at[self._at]].step
        await self.shell.play_on(self._record, steps, self._own_seat())

    async def _show_debrief(self) -> None:
        if self._debrief:
            await self.close()
        else:
            await self.shell.show_debrief(self._record, self._own_seat())

    async def _next_file(self) -> None:
        shell = self.shell
        await self.close()
        await shell.show(ReplayPage(self._later, self._seat))
