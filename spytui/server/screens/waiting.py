"""A table before its game: seats fill, and its maker starts it."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from spytui.bots.levels import LEVELS
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.server.online_table import SeatHolder
from spytui.server.participant import Participant
from spytui.server.screens.chat import chat_box, chat_command
from spytui.server.screens.people import PEOPLE, PeoplePage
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


class WaitingPage(Page):
    def __init__(self, participant: Participant, join_line: Callable[[str], str]) -> None:
        super().__init__()
        self._participant, self._table, self._join_line = participant, participant.table, join_line
        self.accent = participant.table.spec.accent
        self.cursor = (
            _START
            if participant.is_maker
            else participant.seat or [*participant.table.open_seats, 1][0]
        )

    def paint(self, area: Area) -> None:
        table, participant = self._table, self._participant
        options = [n if v is True else f"{n} {v}" for n, v in table.config.options.items() if v]
        kind = (
            "public" if table.config.public else "by invitation"
        ) + ", a move a day" * table.config.slow
        title_bar(area, table.spec.title, ", ".join(options), kind)
        by = "from the lobby, or " * table.config.public
        body = area.part(0, 1).centred(78, 30)
        body.put(2, 0, ["Table ", (table.code, "accent bold"), f". Friends join {by}with:"])
        body.put(4, 1, shortened(self._join_line(table.code), 74), "bold")
        y = 2
        if code := participant.user.guest_code:
            body.put(
                2, 2, "You are a guest. Keep this line to yourself; it gets your seat back:", "dim"
            )
            body.put(4, 3, shortened(self._join_line(code), 74), "dim")
            y = 4
        for seat, holder in enumerate(table.holders, 1):
            mark = self.mark(seat)
            row = list_row(body.part(0, y + seat, height=1), mark)
            x = row.put(0, 0, f" Seat {seat} ", "accent bold reverse" if mark.cursor else "")
            row.put(x + 1, 0, self._occupant(seat, holder))
        y += len(table.holders) + 2
        actions = [
            (command.key.label, self.mark(command.key, command.key.sign))
            for command in self._actions()
        ]
        buttons(body.part(0, y), actions, gap=2)
        words = (self.notice, "bad") if self.notice else (self._status(), "")
        body.part(2, y + 1).write(0, wrap([words], 76)[:2])
        chat_box(body.part(0, y + 3), participant)

    def _occupant(self, seat: Seat, holder: SeatHolder) -> Line:
        sides = self._table.spec.rules().sides(len(self._table.holders))
        notes = [team] if (team := team_name(sides, seat)) else []
        if holder.user:
            notes += ["you"] * (holder.user is self._participant.user)
            notes += ["made the table"] * (holder.user is self._table.maker)
            notes += ["away"] * (holder.user not in self._table.present)
        name = holder.user.name if holder.user else f"{holder.bot} bot" if holder.bot else "open"
        ink = "warn" if holder.is_open else "bold"
        return [side_mark(sides, seat), (f" {name}", ink), (f"  {', '.join(notes)}", "dim")]

    def _status(self) -> str:
        table, free = self._table, len(self._table.open_seats)
        if table.config.starts_when_full and free:
            return f"Waiting for {counted(free, 'more player')}. The game starts once all sit."
        if self._participant.is_maker and free:
            return f"Waiting for {counted(free, 'more player')}. If you start now, bots fill in."
        if self._participant.is_maker:
            return "Every seat is taken. Start when you like."
        watching = "You are watching." + " Choose an open seat to play." * bool(free)
        aside = "Your seat keeps if you go." if self._participant.seat else watching
        return f"Waiting for {table.maker.name} to start. {aside}"

    def _actions(self) -> list[Command]:
        if self._participant.is_maker:
            return [Command(_START, self._start, False), Command(_CLOSE, self._ask_to_close, False)]
        return [Command(_STAND, self._stand_up, False)] if self._participant.seat else []

    def commands(self) -> Sequence[Command]:
        verb = "choose"
        if isinstance(self.cursor, int) and self.cursor != self._participant.seat:
            holder = self._table.holders[self.cursor - 1]
            verb = (
                ("remove" if holder.user else "bot or open")
                if self._participant.is_maker
                else "sit here"
            )
        return [
            self.choosing(verb),
            *self._actions(),
            chat_command(self.shell, self._participant),
            Command(PEOPLE, lambda: self.shell.show(PeoplePage(self._participant))),
            Command(keys.BACK, self.close, False),
            Command(keys.MENU, self.close),
        ]

    async def choose(self, target: Hashable) -> None:
        if isinstance(target, Key):
            await self.press(target.name)
            return
        assert isinstance(target, int)
        participant, holder = self._participant, self._table.holders[target - 1]
        if holder.user is participant.user:
            raise BadInput("that is your own seat")
        if not participant.is_maker:
            await participant.sit(target)
        elif not holder.user:
            await participant.set_bot(target, turned([None, *reversed([*LEVELS])], holder.bot, 1))
        else:
            text = f"{holder.user.name} leaves the table, and cannot come back to it."
            await self.shell.show(
                Confirm("Remove them?", text, "Remove", partial(participant.remove, holder.user))
            )

    async def _start(self) -> None:
        if free := len(self._table.open_seats):
            text = f"A bot will take {'the open seat' if free == 1 else 'each open seat'}."
            await self.shell.show(Confirm("Start now?", text, "Start", self._participant.start))
        else:
            if sum(bool(holder.user) for holder in self._table.holders) == 1:
                self.shell.presses.refuse_repeat()  # the key that opened the table may be held
            await self._participant.start()

    async def _stand_up(self) -> None:
        self.cursor = self._participant.seat
        await self._participant.stand_up()

    async def _ask_to_close(self) -> None:
        text = "Everyone leaves, and its code stops working."
        await self.shell.show(
            Confirm("Close the table?", text, "Close", self._participant.close_table)
        )
