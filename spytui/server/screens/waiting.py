"""A table before its game: seats fill, and its maker starts it."""

from collections.abc import Sequence
from enum import Enum
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.signal import Signal
from textual.widgets import Label

from spytui.bots.levels import LEVELS
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat, side_of
from spytui.rules.text import as_sentence, counted
from spytui.server.host import ServerHost
from spytui.server.online_table import OnlineTable, SeatHolder
from spytui.server.participant import Participant
from spytui.server.screens.chat import players_at
from spytui.server.screens.people import PEOPLE, PeopleScreen, TableList
from spytui.server.wording import options_in_words, pace
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import pawn
from spytui.ui.drawing.text import content, shortened, width_of
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.listing import verbs
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_BOTS = (None, *reversed([*LEVELS]))
"""What a free seat goes through, as the maker chooses it."""


class Act(Enum):
    """A row under the seats: its key and its label."""

    START = "s", "Start"
    CLOSE = "x", "Close the table"
    STAND = "x", "Stand up and watch"


def _holder_name(holder: SeatHolder) -> str:
    user = holder.user or holder.invited
    return user.name if user else f"{holder.bot} bot" if holder.bot else "open"


class Gathering(Picture):
    """Those who have sat down, and a ghost for each who has yet to."""

    def __init__(self, table: OnlineTable) -> None:
        super().__init__()
        self._table = table

    def draw(self, area: Area) -> None:
        table, wall = self._table, area.part(0, 0, height=area.height - 1)
        wall.gradient("felt", area.mix("felt", table.spec.accent, 0.16))
        area.part(0, wall.height).fill("bar")
        columns, top = area.columns(len(table.holders), widest=32), wall.height // 6
        for holder, player, column in zip(table.holders, players_at(table), columns, strict=True):
            pawn(
                column.part(1, top, column.width - 1, wall.height - top),
                player.side,
                holder.is_open,
            )
            tone = "dim" if holder.is_open else f"{player.side.colour} strong"
            column.centre(wall.height, shortened(_holder_name(holder), column.width - 1), tone)


class WaitingScreen(TableList[Seat | Act]):
    BINDINGS: ClassVar = keys.in_order(
        *verbs("Choose", "Sit here", "Bot or open", "Remove"),
        Binding("s", "start", show=False, tooltip="Start the game; bots take any open seats"),
        Binding("x", "close_table", show=False, tooltip="Close the table"),
        Binding("x", "stand_up", show=False, tooltip="Stand up and watch"),
        PEOPLE,
        keys.shared("rules", "rules", tooltip="The rulebook"),
        keys.shared("back", "back", show=False, tooltip="Stop typing, or go back to the menu"),
        keys.shared("menu", "back", tooltip="Back to the menu; your seat keeps"),
    )

    def __init__(self, host: ServerHost, participant: Participant, news: Signal[None]) -> None:
        spec, config = participant.table.spec, participant.table.config
        options = options_in_words(config.options)
        kind = "public" if config.public else "by invitation"
        corner = f"{kind}, {pace(config.clock)}" if config.clock else kind
        title_bar = TitleBar(spec.title, ", ".join(options), corner, spec.accent)
        super().__init__(title_bar, host, participant, news)
        self.title = f"How to play {spec.title}"
        self._gathering, self._invitation = Gathering(self.table), Label(id="invitation")

    def about(self) -> Sequence[str]:
        return self.table.spec.wording().brief

    def compose(self) -> ComposeResult:
        yield self.title_bar
        with Vertical(id="body"):
            yield self._invitation
            with Horizontal():
                with Vertical(id="listing"):
                    yield self._gathering
                    yield self.choices
                yield self.chat
            yield self.explanation
        yield KeyBar()

    def _how_to_join(self) -> Line:
        table, join_line = self.table, self.host.state.join_line
        invited = f"The {table.offer} is sent. They join" if table.invited else ""
        how = "from the lobby, or with" if table.config.public or invited else "with"
        words: list[Span | str] = [
            "Table ",
            Span(table.code, "amber strong"),
            f". {invited or 'Friends join'} {how}:\n",
            Span(f"  {join_line(table.code)}", "strong"),
        ]
        if code := self.participant.user.guest_code:
            advice = "You are a guest. Keep this line to yourself; it gets your seat back:"
            words.append(Span(f"\n{advice}\n  {join_line(code)}", "dim"))
        return words

    # The list

    def find_items(self) -> Sequence[Seat | Act]:
        acts = [Act.STAND] if self.participant.seat else []
        if self.participant.is_maker:
            acts = [Act.START, Act.CLOSE]
        return [*range(1, len(self.table.holders) + 1), *acts]

    def look_again(self) -> None:
        is_first = not self.items
        super().look_again()
        self._gathering.redraw()
        self._invitation.update(content(self._how_to_join()))
        if is_first:
            seat = self.participant.seat or [*self.table.open_seats, 1][0]
            first = Act.START if self.participant.is_maker else seat
            self.choices.highlighted = self.items.index(first)

    def row(self, item: Seat | Act, width: int) -> Line:
        if isinstance(item, Act):
            key, label = item.value
            return [Span(f" {key}  ", "amber strong"), Span(label, "strong")]
        holder, side = self.table.holders[item - 1], players_at(self.table)[item - 1].side
        start: list[Span | str] = [Span(f" Seat {item} ", "dim"), side.sign, " "]
        notes = f"  {', '.join(self._notes(item))}"
        name = shortened(_holder_name(holder), max(width - width_of([*start, notes]), 6))
        return [*start, Span(name, "warn" if holder.is_open else "strong"), Span(notes, "dim")]

    def _notes(self, seat: Seat) -> list[str]:
        table, user = self.table, self.table.holders[seat - 1].user
        sides = table.spec.rules().sides(len(table.holders))
        notes = {
            f"team {sides.index(side_of(sides, seat)) + 1}": len(sides) < len(table.holders),
            "you": user is self.participant.user,
            "maker": user is table.maker,
            "invited": table.holders[seat - 1].invited,
            "away": user and user not in table.present,
        }
        return [note for note, holds in notes.items() if holds]

    def explain(self, item: Seat | Act) -> Line:
        table, participant, free = self.table, self.participant, len(self.table.open_seats)
        if reason := participant.exit_reason or (table.game and "the game has begun"):
            return [Span(f"{as_sentence(reason)} Send your line, or press Esc.", "good strong")]
        missing = f"Waiting for {counted(free, 'more player')}."
        if not (participant.seat or table.seats_open_to(participant.user)):
            return "You are watching. The game has yet to start."
        if table.config.starts_when_full and free:
            return f"{missing} The game starts once all sit."
        if participant.is_maker and free:
            return f"{missing} If you start now, bots fill in."
        if participant.is_maker:
            return [Span("Every seat is taken. Start when you like.", "good strong")]
        watching = "You are watching. Choose an open seat to play." if free else "You are watching."
        aside = "Your seat keeps if you go." if participant.seat else watching
        if participant.seat and table.maker not in table.present:
            aside += " If they stay away, someone here takes over."
        return f"Waiting for {table.maker.name} to start. {aside}"

    # What can be done

    def verb(self, item: Seat | Act) -> str:
        if isinstance(item, Act) or item == self.participant.seat:
            return "Choose"
        if not self.participant.is_maker:
            return "Sit here"
        return "Remove" if self.table.holders[item - 1].user else "Bot or open"

    async def choose(self, item: Seat | Act) -> None:
        participant = self.participant
        if isinstance(item, Act):
            acts = (self.action_start, self.action_close_table, self.action_stand_up)
            await dict(zip(Act, acts, strict=True))[item]()
            return
        holder = self.table.holders[item - 1]
        if holder.user is participant.user:
            raise BadInput("that is your own seat")
        if not participant.is_maker:
            await participant.sit(item)
        elif holder.user:
            await self.ask_to_remove(holder.user)
        else:
            await participant.set_bot(item, _BOTS[(_BOTS.index(holder.bot) + 1) % len(_BOTS)])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "start" | "close_table":
                return self.participant.is_maker
            case "stand_up":
                return bool(self.participant.seat) and not self.participant.is_maker
        return super().check_action(action, parameters)

    async def action_start(self) -> None:
        if free := len(self.table.open_seats):
            text = f"A bot will take {'the open seat' if free == 1 else 'each open seat'}."
            await self.app.push_screen(Confirm("Start now?", text, "Start", self.participant.start))
            return
        if len(self.table.people) == 1:
            self.app.presses.refuse_repeat()  # the key that opened the table may be held
        await self.participant.start()

    async def action_stand_up(self) -> None:
        if seat := self.participant.seat:
            self.choices.highlighted = self.items.index(seat)
        await self.participant.stand_up()

    async def action_close_table(self) -> None:
        text = "Everyone leaves, and its code stops working."
        await self.app.push_screen(
            Confirm("Close the table?", text, "Close", self.participant.close_table)
        )

    async def action_people(self) -> None:
        await self.app.push_screen(PeopleScreen(self.host, self.participant, self.news))

    async def action_rules(self) -> None:
        await self.app.show_rules(self.table.spec.id)

    async def leave(self) -> None:
        await self.app.return_to_menu()
