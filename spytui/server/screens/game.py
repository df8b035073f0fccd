"""A game on a server: the same screen, with the table's talk in its log."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from textual import events

from spytui.server.screens.people import PEOPLE, PeoplePage
from spytui.server.screens.talk import CHAT, ask_for_remark, in_words
from spytui.server.visit import Visit
from spytui.ui.drawing.text import Line
from spytui.ui.games.contract import Look
from spytui.ui.keys import Command, Key
from spytui.ui.screens.game import GamePage


class OnlineGamePage(GamePage):
    def __init__(
        self, visit: Visit, rematch: Callable[[], Awaitable[None]], join_line: Callable[[str], str]
    ) -> None:
        self._visit = visit
        code = visit.member.guest_code if visit.seat else None
        self._reminder = [(0, f"To get this seat back: {join_line(code)}")] if code else []
        super().__init__([visit.chair()], rematch)

    def asides(self) -> Sequence[tuple[int, str]]:
        talk = [(remark.after_events, in_words(remark)) for remark in self._visit.heard()]
        return [*self._reminder, *talk]

    def look_again(self) -> None:
        self.see(self.view, self.names)

    def corner(self) -> Line:
        watching = "watching " if not self._visit.seat else ""
        return [f"{watching}{self._visit.room.code} · ", *super().corner()]

    def look(self) -> Look[Any]:
        look, room = super().look(), self._visit.room
        thinking = [room.places[seat - 1].member for seat in room.wanted_since]
        if look.asking or self.playing_out or all(each in room.present for each in thinking):
            return look
        return replace(
            look, detail=f"Someone is away. The game keeps; {PEOPLE.sign} can call in a bot."
        )

    def help_keys(self) -> Sequence[Key]:
        return [*super().help_keys(), CHAT, PEOPLE]

    def reading_commands(self) -> list[Command]:
        return [
            Command(CHAT, lambda: self.shell.show(ask_for_remark(self._visit))),
            Command(PEOPLE, lambda: self.shell.show(PeoplePage(self._visit)), in_bar=False),
            *super().reading_commands(),
        ]

    async def handle(self, event: events.Key | events.Click) -> None:
        await self.attempt(self._visit.show_presence())
        await super().handle(event)
