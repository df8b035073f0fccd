"""Who is at a table, with the chat: mute anyone, or end a wait for someone."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding
from textual.signal import Signal

from spytui.server.host import ServerHost
from spytui.server.online_table import Stage
from spytui.server.participant import Participant
from spytui.server.screens.chat import author_colours
from spytui.server.screens.listing import ListWithChat
from spytui.server.users import User
from spytui.ui import keys
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.listing import Item, verbs
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

PEOPLE = Binding(
    "t", "people", "Table", tooltip="Who is here; mute, call in a bot, claim a win or call off"
)


class TableList(ListWithChat[Item]):
    def __init__(
        self, title_bar: TitleBar, host: ServerHost, participant: Participant, news: Signal[None]
    ) -> None:
        super().__init__(title_bar, participant, news)
        self.host, self.participant, self.table = host, participant, participant.table

    async def ask_to_remove(self, other: User) -> None:
        text = f"{other.name} leaves the table, and cannot come back to it."
        await self.app.push_screen(
            Confirm("Remove them?", text, "Remove", lambda: self.participant.remove(other))
        )


class PeopleScreen(TableList[User]):
    BINDINGS: ClassVar = keys.in_order(
        *verbs("Mute", "Unmute"),
        Binding("b", "stand_in", "Bot", tooltip="Hand an absent player's seat to a bot"),
        Binding("w", "claim_win", "Claim win", tooltip="Win, since their time has run out"),
        Binding("o", "call_off", "Call off", tooltip="End it unrated, before everyone has moved"),
        Binding("x", "remove", "Remove", tooltip="Remove them from the table, for good"),
        Binding("t", "close", show=False),
    )
    columns: ClassVar = {"Who is here": 32, "Place": 10, "": 5, " ": 17, "  ": 0}

    def __init__(self, host: ServerHost, participant: Participant, news: Signal[None]) -> None:
        spec, code = participant.table.spec, participant.table.code
        title_bar = TitleBar(spec.title, f"table {code}", hue=spec.accent)
        super().__init__(title_bar, host, participant, news)
        self.title = "Who is here"
        way_back = host.way_back(plain=False) if participant.seat else ""
        self._way_back = Span(f"\n{way_back}" if way_back else "", "dim")
        self.empty = ["Nobody else is here.", self._way_back]

    def find_items(self) -> Sequence[User]:
        late = self.table.out_of_time
        return sorted(self.participant.others(), key=lambda u: self.table.seat_of(u) not in late)

    def cells(self, item: User) -> Sequence[Span]:
        table, seat, doing = self.table, self.table.seat_of(item), ""
        if seat and table.game and seat not in table.game.people and not table.is_over:
            doing = "a bot is playing"
        elif table.game and table.is_waiting_for(item):
            doing = "out of time" if seat in table.out_of_time else "to move"
        return (
            Span(item.name, f"{author_colours(table).get(item.id, '')} strong"),
            Span(f"seat {seat}" if seat else "spectator", "dim"),
            Span("here", "good") if item in table.present else Span("away", "warn"),
            Span(doing, ""),
            Span("muted" if self.verb(item) == "Unmute" else "", "bad"),
        )

    def explain(self, item: User) -> Line:
        words = "Muting hides what they say from you, at every table."
        if self.table.seat_of(item) in self.table.out_of_time:
            words = "Their time is up. You may wait, claim the win with w, or call in a bot with b."
        elif self.table.stage is Stage.PLAYING and self.table.is_waiting_for(item):
            words += " If they stay away, b hands their seat to a bot until they return."
        return [words, self._way_back]

    def verb(self, item: User) -> str:
        return "Unmute" if item.id in self.participant.user.muted else "Mute"

    async def choose(self, item: User) -> None:
        await self.participant.toggle_mute(item)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        other, stage = self.selected, self.table.stage
        match action:
            case "stand_in":
                return bool(other and stage is Stage.PLAYING and self.table.seat_of(other))
            case "claim_win":
                return bool(other and self.table.seat_of(other) in self.table.out_of_time)
            case "call_off":
                return self.table.can_be_called_off and self.participant.seat is not None
            case "remove":
                return bool(other and stage is Stage.WAITING and self.participant.is_maker)
        return super().check_action(action, parameters)

    async def action_stand_in(self) -> None:
        seat = self.selected and self.table.seat_of(self.selected)
        assert seat
        await self.participant.call_stand_in(seat)
        self.close()

    async def action_claim_win(self) -> None:
        late = self.selected
        seat = late and self.table.seat_of(late)
        assert late and seat

        async def claim() -> None:
            await self.participant.claim_win(seat)
            self.close()

        more = " A bot plays their seat out." * (len(self.participant.handle().sides) > 2)
        text = f"{late.name} loses on time, and the game is rated.{more}"
        await self.app.push_screen(Confirm("Claim the win?", text, "Claim it", claim))

    async def action_call_off(self) -> None:
        text = "It ends for everyone, with no winner, and counts for nothing."
        await self.app.push_screen(
            Confirm("Call the game off?", text, "Call it off", self.participant.call_off)
        )

    async def action_remove(self) -> None:
        assert self.selected
        await self.ask_to_remove(self.selected)
