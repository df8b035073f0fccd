"""Who is at a table, with the chat: mute anyone, or call in a bot for someone absent."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.signal import Signal

from spytui.server.host import ServerHost
from spytui.server.online_table import Stage
from spytui.server.participant import Participant
from spytui.server.screens.chat import CHAT, ChatPanel, author_colours
from spytui.server.screens.listing import ServerListScreen
from spytui.server.users import User
from spytui.ui import keys
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.listing import Item, verbs
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

PEOPLE = Binding(
    "t", "people", "Table", tooltip="Who is here; mute someone, or call in a bot for them"
)


class ListWithChat(ServerListScreen[Item]):
    BINDINGS: ClassVar = keys.in_order(CHAT)

    def __init__(
        self, title_bar: TitleBar, host: ServerHost, participant: Participant, news: Signal[None]
    ) -> None:
        super().__init__(title_bar, news)
        self.host, self.participant, self.table = host, participant, participant.table
        self.news = news
        self.chat = ChatPanel(participant, news, lambda: self.set_focus(self.choices))
        self.chat.border_title = "Chat"

    def compose_beside(self) -> ComposeResult:
        yield self.chat

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        typing = self.focused is self.chat.field
        return not (typing and action == "choose") and super().check_action(action, parameters)

    def action_chat(self) -> None:
        self.set_focus(self.chat.field)

    async def action_back(self) -> None:
        if self.focused is self.chat.field:
            self.set_focus(self.choices)
        else:
            await self.leave()

    async def leave(self) -> None:
        self.close()

    async def ask_to_remove(self, other: User) -> None:
        text = f"{other.name} leaves the table, and cannot come back to it."
        await self.app.push_screen(
            Confirm("Remove them?", text, "Remove", lambda: self.participant.remove(other))
        )


class PeopleScreen(ListWithChat[User]):
    BINDINGS: ClassVar = keys.in_order(
        *verbs("Mute", "Unmute"),
        Binding("b", "stand_in", "Bot stands in", tooltip="Hand an absent player's seat to a bot"),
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
        return self.participant.others()

    def cells(self, item: User) -> Sequence[Span]:
        table, seat, doing = self.table, self.table.seat_of(item), ""
        if seat and table.game and seat not in table.game.people and not table.is_over:
            doing = "a bot is playing"
        elif table.game and table.is_waiting_for(item):
            doing = "thinking"
        return (
            Span(item.name, f"{author_colours(table).get(item.id, '')} strong"),
            Span(f"seat {seat}" if seat else "spectator", "dim"),
            Span("here", "good") if item in table.present else Span("away", "warn"),
            Span(doing, ""),
            Span("muted" if self.verb(item) == "Unmute" else "", "bad"),
        )

    def explain(self, item: User) -> Line:
        words = "Muting hides what they say from you, at every table."
        if self.table.stage is Stage.PLAYING and self.table.is_waiting_for(item):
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
            case "remove":
                return bool(other and stage is Stage.WAITING and self.participant.is_maker)
        return super().check_action(action, parameters)

    async def action_stand_in(self) -> None:
        seat = self.selected and self.table.seat_of(self.selected)
        assert seat
        await self.participant.call_stand_in(seat)
        self.close()

    async def action_remove(self) -> None:
        assert self.selected
        await self.ask_to_remove(self.selected)
