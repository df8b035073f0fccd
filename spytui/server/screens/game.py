"""A game on a server: the same screen, with the table's chat in its log."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from textual import events

from spytui.rules.errors import BadInput
from spytui.server.participant import Participant
from spytui.server.screens.chat import CHAT, chat_command, format_message
from spytui.server.screens.people import PEOPLE, PeoplePage
from spytui.ui.display import Look
from spytui.ui.drawing.text import Line
from spytui.ui.keys import Command, Key
from spytui.ui.screens.game import GamePage


class OnlineGamePage(GamePage):
    def __init__(
        self,
        participant: Participant,
        rematch: Callable[[], Awaitable[None]],
        join_line: Callable[[str], str],
    ) -> None:
        self._participant = participant
        code = participant.user.guest_code if participant.seat else None
        self._reminder = [(0, f"To get this seat back: {join_line(code)}")] if code else []
        super().__init__([participant.handle()], rematch)

    def asides(self) -> Sequence[tuple[int, str]]:
        assert self._participant.table.game
        events = len(
            self._participant.table.game.referee.events
        )  # fewer, after a move is taken back
        chat = [
            (min(said.after_events, events), format_message(said))
            for said in self._participant.visible_chat()
        ]
        return [*self._reminder, *chat]

    def postscript(self) -> str:
        if self._participant.table.rematch and self._participant.seat:
            return "A rematch is on offer: choose Rematch to take your seat."
        return ""

    def look_again(self) -> None:
        self.see(self.view, self.names)

    def corner(self) -> Line:
        watching = "watching " if not self._participant.seat else ""
        return [f"{watching}{self._participant.table.code} · ", *super().corner()]

    def look(self) -> Look[Any]:
        look, away = super().look(), self._participant.table.absentees
        if self._participant.has_stand_in:
            return replace(look, detail="A bot is standing in for you. Any key takes over.")
        if look.asking or self.playing_out or not away:
            return look
        who = f"{away[0].name} is" if len(away) == 1 else f"{len(away)} players are"
        remedy = f"; {PEOPLE.sign} can call in a bot" * self.handle.is_playing
        return replace(look, detail=f"{who} away. The game keeps{remedy}.")

    def help_keys(self) -> Sequence[Key]:
        return [*super().help_keys(), CHAT, PEOPLE]

    def reading_commands(self) -> list[Command]:
        return [
            chat_command(self.shell, self._participant),
            Command(PEOPLE, lambda: self.shell.show(PeoplePage(self._participant)), not self.move),
            *super().reading_commands(),
        ]

    async def handle_input(self, event: events.Key | events.Click) -> None:
        returning = self._participant.has_stand_in
        with suppress(BadInput):  # the next key tries again
            await self._participant.show_presence()
        if not returning:  # the key that takes the seat back was not aimed at a move
            await super().handle_input(event)
