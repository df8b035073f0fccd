"""Who is at a table, with the chat: mute anyone, or call in a bot for someone absent."""

from collections.abc import Sequence

from spytui.server.members import Member
from spytui.server.room import Stage
from spytui.server.screens.talk import chat_box, chat_command
from spytui.server.visit import Visit
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import padded
from spytui.ui.keys import Command, Key
from spytui.ui.screens.listing import ListPage
from spytui.ui.widgets.bars import title_bar

PEOPLE = Key("t", "table", "Who is here, and the chat; mute someone, or call in a bot for them")


class PeoplePage(ListPage[Member]):
    empty = "Nobody else is here."

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.others())
        self._visit, self._room = visit, visit.room
        self.accent = visit.room.listing.accent

    def look_again(self) -> None:
        self.show_items(self._visit.others())

    def paint(self, area: Area) -> None:
        title_bar(area, self._room.listing.title, f"table {self._room.code}")
        self.paint_list(area.part(0, 2, height=10))
        chat_box(area.part(0, 12).centred(112, area.height).inset(1), self._visit)

    def paint_row(self, area: Area, item: Member, ink: str) -> None:
        room, seat = self._room, self._room.seat_of(item)
        area.put(0, 0, padded(item.name, 20), ink)
        area.put(22, 0, f"seat {seat}" if seat else "spectator", "dim")
        area.put(33, 0, [("here", "good") if item in room.present else ("away", "warn")])
        if seat and room.table and not room.is_over:
            by_bot = seat not in room.table.people
            area.put(39, 0, "a bot is playing" if by_bot else "thinking" * room.wants(item))
        area.put(58, 0, "muted" * (item.id in self._visit.member.muted), "bad")

    def about(self, item: Member) -> str:
        waited_for = self._room.stage is Stage.PLAYING and self._room.wants(item)
        bot = " If they stay away, b hands their seat to a bot until they return." * waited_for
        return f"Muting hides what they say from you, at every table.{bot}"

    def commands(self) -> Sequence[Command]:
        commands = []
        if self.items:
            muted = self.selected.id in self._visit.member.muted
            commands.append(self.choosing("unmute" if muted else "mute"))
            if self._room.stage is Stage.PLAYING and self._room.seat_of(self.selected):
                commands.append(Command(Key("b", "bot stands in"), self._call_stand_in))
            if self._room.stage is Stage.GATHERING and self._visit.is_maker:
                commands.append(
                    Command(Key("x", "remove"), lambda: self._visit.remove(self.selected))
                )
        chat = chat_command(self.shell, self._visit)
        return [*commands, chat, Command(PEOPLE, self.close, False), *super().commands()]

    async def open(self, item: Member) -> None:
        self._visit.toggle_mute(item)

    async def _call_stand_in(self) -> None:
        seat = self._room.seat_of(self.selected)
        assert seat
        await self._visit.call_stand_in(seat)
        await self.close()
