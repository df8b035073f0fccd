"""Who is at a table, with the chat: mute anyone, or call in a bot for someone absent."""

from collections.abc import Sequence

from spytui.server.online_table import Stage
from spytui.server.participant import Participant
from spytui.server.screens.chat import chat_box, chat_command
from spytui.server.users import User
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import padded
from spytui.ui.keys import Command, Key
from spytui.ui.screens.listing import ListPage
from spytui.ui.widgets.bars import title_bar

PEOPLE = Key("t", "table", "Who is here, and the chat; mute someone, or call in a bot for them")


class PeoplePage(ListPage[User]):
    empty = "Nobody else is here."

    def __init__(self, participant: Participant) -> None:
        super().__init__(participant.others())
        self._participant, self._table = participant, participant.table
        self.accent = participant.table.spec.accent

    def look_again(self) -> None:
        self.show_items(self._participant.others())

    def paint(self, area: Area) -> None:
        title_bar(area, self._table.spec.title, f"table {self._table.code}")
        self.paint_list(area.part(0, 2, height=10))
        chat_box(area.part(0, 12).centred(112, area.height).inset(1), self._participant)

    def paint_row(self, area: Area, item: User, ink: str) -> None:
        table, seat = self._table, self._table.seat_of(item)
        area.put(0, 0, padded(item.name, 20), ink)
        area.put(22, 0, f"seat {seat}" if seat else "spectator", "dim")
        area.put(33, 0, [("here", "good") if item in table.present else ("away", "warn")])
        if seat and table.game and not table.is_over:
            by_bot = seat not in table.game.people
            area.put(
                39, 0, "a bot is playing" if by_bot else "thinking" * table.is_waiting_for(item)
            )
        area.put(58, 0, "muted" * (item.id in self._participant.user.muted), "bad")

    def about(self, item: User) -> str:
        waited_for = self._table.stage is Stage.PLAYING and self._table.is_waiting_for(item)
        bot = " If they stay away, b hands their seat to a bot until they return." * waited_for
        return f"Muting hides what they say from you, at every table.{bot}"

    def commands(self) -> Sequence[Command]:
        commands = []
        if self.items:
            muted = self.selected.id in self._participant.user.muted
            commands.append(self.choosing("unmute" if muted else "mute"))
            if self._table.stage is Stage.PLAYING and self._table.seat_of(self.selected):
                commands.append(Command(Key("b", "bot stands in"), self._call_stand_in))
            if self._table.stage is Stage.WAITING and self._participant.is_maker:
                commands.append(
                    Command(Key("x", "remove"), lambda: self._participant.remove(self.selected))
                )
        chat = chat_command(self.shell, self._participant)
        return [*commands, chat, Command(PEOPLE, self.close, False), *super().commands()]

    async def open(self, item: User) -> None:
        await self._participant.toggle_mute(item)

    async def _call_stand_in(self) -> None:
        seat = self._table.seat_of(self.selected)
        assert seat
        await self._participant.call_stand_in(seat)
        await self.close()
