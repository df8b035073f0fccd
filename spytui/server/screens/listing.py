"""The list that most of a server's screens are."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.signal import Signal

from spytui.server.chat import Room
from spytui.server.screens.chat import CHAT, ChatPanel
from spytui.ui import keys
from spytui.ui.screens import listing
from spytui.ui.screens.listing import Item, ListScreen
from spytui.ui.widgets.title_bar import TitleBar

STYLESHEET = Path(__file__).with_name("server.tcss")


class ServerListScreen(ListScreen[Item]):
    CSS_PATH: ClassVar = [listing.STYLESHEET, STYLESHEET]


class ListWithChat(ServerListScreen[Item]):
    BINDINGS: ClassVar = keys.in_order(CHAT)

    def __init__(self, title_bar: TitleBar, room: Room, news: Signal[None]) -> None:
        super().__init__(title_bar, news)
        self.news = news
        self.chat = ChatPanel(room, news, lambda: self.set_focus(self.choices))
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
