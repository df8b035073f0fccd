"""The tables to go on with, join or watch, and the way to make one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spytui.rules import catalog
from spytui.rules.catalog import Listing
from spytui.rules.text import counted, listed
from spytui.server.members import Member
from spytui.server.room import Room, Stage
from spytui.server.screens.leaderboard import leaderboard_command
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Span, padded, shortened
from spytui.ui.keys import Command, Key
from spytui.ui.screens.listing import ListPage
from spytui.ui.widgets.bars import title_bar

if TYPE_CHECKING:
    from spytui.server.app import RemoteApp


def describe(room: Room, member: Member) -> str:
    return f"{room.listing.title} · {_standing(room, member)[0]} · {_sitters(room, member)}"


def _standing(room: Room, member: Member) -> Span:
    if room.wants(member):
        return "YOUR TURN" if room.table else "READY TO START", "good bold"
    if room.open_seats:
        return f"{counted(len(room.open_seats), 'seat')} open", "accent"
    if room.stage is Stage.GATHERING:
        return "about to start", ""
    if not (seat := room.seat_of(member)):
        return "to watch", "dim"
    if room.table and seat not in room.table.people:
        return ("a bot stands in", "warn") if room.table.has_stand_in(seat) else ("resigned", "dim")
    return "their turn", "dim"


def _sitters(room: Room, member: Member) -> str:
    names = ["you" if each is member else each.name for each in room.people]
    bots = sum(bool(place.bot) for place in room.places)
    return listed([*names, *([counted(bots, "bot")] if bots else [])])


class LobbyPage(ListPage[Room]):
    empty = "No tables yet. Press m to make one, or j if a friend has given you a code."

    def __init__(self, app: RemoteApp) -> None:
        super().__init__([])
        self._app = app
        self.look_again()

    def look_again(self) -> None:
        self.show_items(self._app.club.lobby.tables_open_to(self._app.member))

    def paint(self, area: Area) -> None:
        title_bar(area, "Lobby", "your tables, then the public ones", self._app.member.name)
        self.paint_list(area.part(0, 2))

    def paint_row(self, area: Area, item: Room, ink: str) -> None:
        area.put(0, 0, padded(item.listing.title, 20), ink)
        area.put(21, 0, item.code, "dim")
        area.put(29, 0, [_standing(item, self._app.member)])
        area.put(45, 0, shortened(_sitters(item, self._app.member), area.width - 45))

    def about(self, item: Room) -> str:
        pace = "a move a day" if item.terms.slow else "played live"
        return f"Made by {item.maker.name}, {pace}. {self._app.club.join_line(item.code)}"

    def commands(self) -> Sequence[Command]:
        commands = [
            Command(Key("m", "make a table"), lambda: self.shell.show(_GamePicker(self._app))),
            Command(Key("j", "join by code"), self._app.ask_for_code),
            leaderboard_command(self._app, self._app.club, self._app.member),
            *super().commands(),
        ]
        if not self.items:
            return commands
        room = self.selected
        verb = "go on" if room.seat_of(self._app.member) else "join" if room.open_seats else "watch"
        watch = Command(
            Key("w", "watch"), lambda: self._app.enter(room, watch=True), verb == "join"
        )
        return [self.choosing(verb), watch, *commands]

    async def open(self, item: Room) -> None:
        await self._app.enter(item)


class _GamePicker(ListPage[Listing]):
    def __init__(self, app: RemoteApp) -> None:
        super().__init__(catalog.GAMES)
        self._app = app

    def paint(self, area: Area) -> None:
        title_bar(area, "Make a table", "which game?")
        self.paint_list(area.part(0, 2))

    def paint_row(self, area: Area, item: Listing, ink: str) -> None:
        area.put(0, 0, padded(item.title, 22), ink)
        area.put(24, 0, f"{item.seat_range:>3} seats · {item.minutes} min", "dim")

    def about(self, item: Listing) -> str:
        return item.pitch

    def commands(self) -> Sequence[Command]:
        return [self.choosing(), *super().commands()]

    async def open(self, item: Listing) -> None:
        await self._app.set_up(item, with_friends=True)
