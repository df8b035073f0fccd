"""A table before its game: seats fill, and its maker starts it."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from spytui.bots.levels import LEVELS
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.server.room import Place
from spytui.server.screens.people import PEOPLE, PeoplePage
from spytui.server.screens.talk import chat_box, chat_command
from spytui.server.visit import Visit
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, shortened, wrap
from spytui.ui.keys import Command, Key
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.form import turned
from spytui.ui.screens.page import Page
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.buttons import buttons, list_row
from spytui.ui.widgets.sides import side_mark, team_name

_START = Key("s", "Start")
_CLOSE = Key("x", "Close the table")
_STAND = Key("x", "Stand up and watch")


class GatheringPage(Page):
    def __init__(self, visit: Visit, join_line: Callable[[str], str]) -> None:
        super().__init__()
        self._visit, self._room, self._join_line = visit, visit.room, join_line
        self.accent = visit.room.listing.accent
        self.cursor = _START if visit.is_maker else visit.seat or [*visit.room.open_seats, 1][0]

    def paint(self, area: Area) -> None:
        room, visit = self._room, self._visit
        options = [n if v is True else f"{n} {v}" for n, v in room.terms.options.items() if v]
        kind = (
            "public" if room.terms.public else "by invitation"
        ) + ", a move a day" * room.terms.slow
        title_bar(area, room.listing.title, ", ".join(options), kind)
        by = "from the lobby, or " * room.terms.public
        body = area.part(0, 1).centred(78, 30)
        body.put(2, 0, ["Table ", (room.code, "accent bold"), f". Friends join {by}with:"])
        body.put(4, 1, shortened(self._join_line(room.code), 74), "bold")
        y = 2
        if code := visit.member.guest_code:
            body.put(
                2, 2, "You are a guest. Keep this line to yourself; it gets your seat back:", "dim"
            )
            body.put(4, 3, shortened(self._join_line(code), 74), "dim")
            y = 4
        for seat, place in enumerate(room.places, 1):
            mark = self.mark(seat)
            row = list_row(body.part(0, y + seat, height=1), mark)
            x = row.put(0, 0, f" Seat {seat} ", "accent bold reverse" if mark.cursor else "")
            row.put(x + 1, 0, self._sitter(seat, place))
        y += len(room.places) + 2
        actions = [
            (command.key.label, self.mark(command.key, command.key.sign))
            for command in self._actions()
        ]
        buttons(body.part(0, y), actions, gap=2)
        words = (self.notice, "bad") if self.notice else (self._status(), "")
        body.part(2, y + 1).write(0, wrap([words], 76)[:2])
        chat_box(body.part(0, y + 3), visit)

    def _sitter(self, seat: Seat, place: Place) -> Line:
        sides = self._room.listing.rules().sides(len(self._room.places))
        notes = [team] if (team := team_name(sides, seat)) else []
        if place.member:
            notes += ["you"] * (place.member is self._visit.member)
            notes += ["made the table"] * (place.member is self._room.maker)
            notes += ["away"] * (place.member not in self._room.present)
        name = place.member.name if place.member else f"{place.bot} bot" if place.bot else "open"
        ink = "warn" if place.is_open else "bold"
        return [side_mark(sides, seat), (f" {name}", ink), (f"  {', '.join(notes)}", "dim")]

    def _status(self) -> str:
        room, free = self._room, len(self._room.open_seats)
        if room.terms.starts_when_full and free:
            return f"Waiting for {counted(free, 'more player')}. The game starts once all sit."
        if self._visit.is_maker and free:
            return f"Waiting for {counted(free, 'more player')}. If you start now, bots fill in."
        if self._visit.is_maker:
            return "Every seat is taken. Start when you like."
        watching = "You are watching." + " Choose an open seat to play." * bool(free)
        aside = "Your seat keeps if you go." if self._visit.seat else watching
        return f"Waiting for {room.maker.name} to start. {aside}"

    def _actions(self) -> list[Command]:
        if self._visit.is_maker:
            return [Command(_START, self._start, False), Command(_CLOSE, self._ask_to_close, False)]
        return [Command(_STAND, self._stand_up, False)] if self._visit.seat else []

    def commands(self) -> Sequence[Command]:
        verb = "choose"
        if isinstance(self.cursor, int) and self.cursor != self._visit.seat:
            place = self._room.places[self.cursor - 1]
            verb = (
                ("remove" if place.member else "bot or open")
                if self._visit.is_maker
                else "sit here"
            )
        return [
            self.choosing(verb),
            *self._actions(),
            chat_command(self.shell, self._visit),
            Command(PEOPLE, lambda: self.shell.show(PeoplePage(self._visit))),
            Command(keys.BACK, self.close, False),
            Command(keys.MENU, self.close),
        ]

    async def choose(self, target: Hashable) -> None:
        if isinstance(target, Key):
            await self.press(target.name)
            return
        assert isinstance(target, int)
        visit, place = self._visit, self._room.places[target - 1]
        if place.member is visit.member:
            raise BadInput("that is your own seat")
        if not visit.is_maker:
            await visit.sit(target)
        elif not place.member:
            visit.set_bot(target, turned([None, *reversed([*LEVELS])], place.bot, 1))
        else:
            text = f"{place.member.name} leaves the table, and cannot come back to it."
            await self.shell.show(
                Confirm("Remove them?", text, "Remove", partial(visit.remove, place.member))
            )

    async def _start(self) -> None:
        if free := len(self._room.open_seats):
            text = f"A bot will take {'the open seat' if free == 1 else 'each open seat'}."
            await self.shell.show(Confirm("Start now?", text, "Start", self._visit.start))
        else:
            await self._visit.start()

    def _stand_up(self) -> None:
        self.cursor = self._visit.seat
        self._visit.stand_up()

    async def _ask_to_close(self) -> None:
        text = "Everyone leaves, and its code stops working."
        await self.shell.show(Confirm("Close the table?", text, "Close", self._visit.close_table))
