"""A game in play, for one person or for several who pass the keyboard."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events

from spytui.match.telling import conclusion
from spytui.rules.errors import BadInput
from spytui.rules.names import sentence
from spytui.table.faults import Fault
from spytui.table.seat_handle import SeatHandle
from spytui.ui import keys
from spytui.ui.choosing import Choosing
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, Piece, shortened
from spytui.ui.hinting import Hinting
from spytui.ui.keys import Command, Key
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.ending import Ending
from spytui.ui.screens.page import finished
from spytui.ui.screens.playout import PlayoutPage
from spytui.ui.widgets import curtain
from spytui.ui.widgets.sides import side_mark

_SKIP = Key("space", "skip")
_ASSISTED = (
    "This marks the game as assisted for good: it is counted apart in your record, "
    "and a win is not rated. You are asked only once a game."
)
_ALL_KEYS = (
    keys.BACK,
    keys.HINT,
    keys.UNDO,
    keys.NOTES,
    keys.LOG,
    keys.RULES,
    keys.RESIGN,
    keys.MENU,
)


class GamePage(PlayoutPage):
    again = "Rematch"
    """What the ending calls its first choice."""

    def __init__(
        self, handles: Sequence[SeatHandle], rematch: Callable[[], Awaitable[None]]
    ) -> None:
        self._handles, self._rematch = handles, rematch
        super().__init__(next((handle for handle in handles if handle.is_wanted), handles[0]))
        self.curtained = len(handles) > 1 and not self.view.outcome
        self.move: Choosing | None = None
        self._in_rows = False
        self._clicked_at: Choosing | None = None
        self._hinting_for: Choosing | None = None
        self._doing = ""
        """What the last key did, or is doing, where the board does not show it."""
        self._fault_read: Fault | None = None
        self._settle()

    @property
    def _is_unseen(self) -> bool:
        return self.curtained

    def _moved(self) -> None:
        self.move = None

    def _settle(self) -> None:
        if not self.handle.is_wanted:
            self.move = None
        elif self.move and self.move.view.moves == self.view.moves:
            self.move.refresh(self.view)
        else:
            self.move = Choosing(self.face, self.view, self.names)
            self.cursor = self._suggested() or self.move.first_target

    def _suggested(self) -> Hashable:
        """The teammate's suggestion, so that agreeing takes one key."""
        theirs = [m for seat, m in self.handle.suggestions.items() if seat != self.handle.seat]
        choices = self.move.prompt.choices if self.move else ()
        return next((choice.target for choice in choices if choice.move in theirs), None)

    # Passing the keyboard

    @property
    def next_handle(self) -> SeatHandle | None:
        """Someone else at this keyboard whose move is wanted, while this seat's is not."""
        if self.playing_out or self.handle.is_wanted:
            return None
        return next((handle for handle in self._handles if handle.is_wanted), None)

    def _draw_curtain(self, handle: SeatHandle) -> None:
        self.curtained, self.move = True, None
        self._change_handle(handle)

    def _lift_curtain(self) -> None:
        self.curtained = self._skipping = False

    # Painting

    def paint(self, area: Area) -> None:
        if self.curtained and (seat := self.handle.seat):
            name = self.names.names[seat - 1]
            curtain.curtain(
                area, self.spec.title, side_mark(self.handle.sides, seat), name, self.notice
            )
        else:
            super().paint(area)
            if self.move and self.move.hinting and not self.playing_out:
                self.move.hinting.paint_badges(area.canvas, self.move.draft)
            self._in_rows = len({spot.y for spot in area.canvas.spots.values()}) > 1

    def corner(self) -> Line:
        who: list[Piece] = []
        if (seat := self.handle.seat) and len(self._handles) > 1:
            who = [
                side_mark(self.handle.sides, seat),
                (f" {shortened(self.names.names[seat - 1], 12)}", "text"),
                " · ",
            ]
        if problem := self.handle.save_problem:
            return [*who, (f"NOT SAVED: {shortened(problem, 24)}", "bad bold")]
        if self.handle.fault:
            who.append(("fault · ", "bad bold"))
        saved = "saved" if self.shell.in_ascii else "saved ✓"
        return [*who, "assisted · " * bool(self.handle.assisted), saved]

    def look(self) -> Look[Any]:
        fault = self.handle.fault
        notice = self.notice or (fault if fault and fault is not self._fault_read else "")
        look = Look(self.view, self.names, "", self.told, notice=notice, event=self._event)
        if self.playing_out:
            return replace(look, question=self._waiting(self.view.to_act), detail="Any key skips.")
        if self.view.outcome:
            result = conclusion(self.view, self.names)
            return replace(look, asking=True, question=result, detail="Press Enter for the ending.")
        if self.move:
            prompt, choice = self.move.prompt, self.move.at(self.cursor)
            return replace(
                look,
                asking=True,
                question=f"{self._suggestions()}{prompt.question}",
                choices=prompt.choices,
                draft=self.move.draft,
                cursor=self.cursor,
                detail=self._doing or (choice.refusal or choice.detail if choice else ""),
                advice=self.move.hinting.advice() if self.move.hinting else (),
            )
        if handle := self.next_handle:
            question = f"Press Enter to hide your cards, then pass to {self.names(handle.seat)}."
            return replace(look, asking=True, question=question)
        if fault is Fault.STOPPED:
            return replace(look, question=fault, notice=self.notice)
        return replace(look, question=self._waiting(self.handle.waiting_on))

    def _waiting(self, seats: Sequence[int]) -> str:
        if self.playing_out:
            mover = self._next_mover
            seats = [mover] if seats and mover and mover != self.handle.seat else []
        if not seats:
            return "Playing it out…"
        if self.handle.seat in seats:
            return "A bot is playing your seat…"
        return f"Waiting for {self.names(*seats)}…"

    def _suggestions(self) -> str:
        assert self.move
        labels = {choice.move: choice.label for choice in self.move.prompt.choices}
        return "".join(
            sentence(f"{self.names.do(seat, 'suggest')} “{labels.get(move, move)}”. ")
            for seat, move in self.handle.suggestions.items()
            if seat != self.handle.seat
        )

    # Input

    @property
    def arrows(self) -> Key | None:  # type: ignore[override]
        choosing = self.move and not self.curtained and not self.playing_out
        return Key("←↑↓→" if self._in_rows else "←→", "move") if choosing else None

    def help_keys(self) -> Sequence[Key]:
        return _ALL_KEYS

    def commands(self) -> Sequence[Command]:
        leave = Command(keys.MENU, self.close)
        if self.curtained:
            return [Command(curtain.LIFT, self._lift_curtain), leave]
        return [
            *self._move_commands(),
            self._hint_command(),
            Command(keys.UNDO, self._take_back, self.handle.can_take_back),
            *([Command(keys.RESIGN, self._ask_to_resign, False)] if self.handle.is_playing else []),
            *self.reading_commands(),
            leave,
        ]

    def _move_commands(self) -> list[Command]:
        if self.playing_out:
            return [Command(_SKIP, self._skip)]
        if self.view.outcome:
            return [Command(keys.CHOOSE.called("ending"), self._show_ending)]
        if handle := self.next_handle:
            hand_over = keys.CHOOSE.called("pass the keyboard")
            return [Command(hand_over, partial(self._draw_curtain, handle))]
        if not self.move:
            return []
        under = self.move.at(self.cursor)
        apart = under and under.key.isalpha() and not under.refusal
        verb = under.label if under and apart else "choose"
        if apart and self.move.hinting:
            verb = self.move.hinting.labelled(verb, under, self.move.draft)
        commands = [self.choosing(verb)]
        if self.move.half_made:
            commands.append(Command(keys.BACK, self._go_back))
        for choice in self.move.prompt.choices:
            if choice.key:
                in_bar = not choice.key.isdigit() and not choice.refusal
                key = Key(choice.key, choice.label, choice.detail if in_bar else "")
                commands.append(Command(key, partial(self.choose, choice.target), in_bar))
        return commands

    async def press(self, key: str, character: str | None = None) -> None:
        name, self._doing = keys.name_of(key, character), ""
        if self.curtained and name not in (curtain.LIFT.name, keys.MENU.name):
            self.notice = curtain.REMINDER
            return
        if self.playing_out:
            self._skip()
            if name not in (each.name for each in (*self.help_keys(), keys.HELP)):
                return
        await super().press(key, character)

    async def handle_input(self, event: events.Key | events.Click) -> None:
        if not (self.playing_out or self.curtained):
            self._fault_read = self.handle.fault
        if isinstance(event, events.Click):
            # The second half of a double click was aimed at whatever the first half saw.
            facing = None if self.curtained or self.playing_out else self.move
            if event.chain > 1 and (facing is None or facing is not self._clicked_at):
                return
            self._clicked_at = facing
        await super().handle_input(event)

    async def click(self, x: int, y: int) -> None:
        if self.playing_out and not any(rect.contains(x, y) for rect, _ in self.canvas.buttons):
            self._skip()
        else:
            await super().click(x, y)

    async def choose(self, target: Hashable) -> None:
        if not self.move or not (choice := self.move.at(target)):
            return
        self._doing = ""
        if target in self.canvas.spots:
            self.cursor = target
        if choice.refusal:
            raise BadInput(choice.refusal)
        if choice.move:
            if self.move.prompt.is_final_guess:
                self.shell.presses.refuse_repeat()
            await self.handle.play(choice.move)
        else:
            self.cursor = self.move.go_on(choice.then, self.cursor)

    def _go_back(self) -> None:
        assert self.move
        self.cursor = self.move.go_back()

    async def _take_back(self) -> None:
        if self.handle.taking_back_assists:
            await self._once_assisted("Take your move back?", "Take it back", self._undo)
        else:
            await self._undo()

    async def _undo(self) -> None:
        await self.handle.take_back()
        self._doing = "Your move is taken back."

    async def _once_assisted(self, title: str, yes: str, then: Callable[[], object]) -> None:
        """Ask first, unless this seat's game is marked already."""
        if self.handle.seat in self.handle.assisted:
            await finished(then())
        else:
            await self.shell.show(Confirm(title, _ASSISTED, yes, then))

    def _hint_command(self) -> Command:
        several = self.move and self.move.hinting and len(self.move.hinting) > 1
        key = keys.HINT.called("next hint") if several else keys.HINT
        return Command(key, self._ask_for_hint, bool(self.move) and not self.playing_out)

    async def _ask_for_hint(self) -> None:
        if self.move:
            await self._once_assisted("Take a hint?", "Show a hint", self._hint)
        else:
            self._hint()

    def _hint(self) -> None:
        if not self.move:
            raise BadInput("a hint is for when it is your move")
        if self.move.hinting:
            self.cursor = self.move.next_hint()
        else:
            self._doing = "Working out a hint…"
            if self._hinting_for is not self.move:
                self._hinting_for = self.move
                self.attempt_in_the_background(partial(self._fetch_hints, self.move))

    async def _fetch_hints(self, move: Choosing) -> None:
        """In the background, so that the screen goes on answering."""
        try:
            hints = await self.handle.hints(self.shell.thinker)
            ways = await asyncio.to_thread(move.routes_to, [hint.move for hint in hints])
        finally:
            if self._hinting_for is move:
                self._hinting_for, self._doing = None, ""
        if move is self.move:
            self.cursor = move.follow(Hinting(hints, ways))

    async def _ask_to_resign(self) -> None:
        result = self.handle.cost_of_resigning
        text = f"{result}, and this cannot be undone. To stop for now, q keeps the game saved."
        await self.shell.show(Confirm("Resign?", text, "Resign", self.handle.resign))

    async def _show_ending(self) -> None:
        self.shell.presses.refuse_repeat()
        record = self.handle.finished_record()
        assert record
        names = self.names if len(self._handles) == 1 else replace(self.names, viewer=None)
        await self.shell.show(Ending(self, record, names, (self.again, self._rematch)))
