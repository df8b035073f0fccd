"""A chat: what has been said, and a line to type in."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.signal import Signal
from textual.widgets import Label

from spytui.server.chat import ChatMessage, Room
from spytui.server.online_table import OnlineTable
from spytui.server.participant import Participant
from spytui.ui.drawing.text import content
from spytui.ui.game.state import Player, line_up
from spytui.ui.widgets.text_field import TextField
from spytui.wording.sections import Line, Span

CHAT = Binding("c", "chat", "Chat", tooltip="Say something to everyone here")
_INVITATION = f"Press {CHAT.key} to say something"
_AT_A_TABLE = "Everyone at the table reads this, spectators too."
_IN_THE_CLUB = "Everyone in the club can read this."


def players_at(table: OnlineTable) -> tuple[Player, ...]:
    """By those who hold the seats, so that a stand-in changes nobody's colour."""
    if table.game:
        names = table.game.referee.header.names
    else:
        names = tuple(holder.user.name if holder.user else "~" for holder in table.holders)
    levels = [holder.bot for holder in table.holders]
    return line_up(names, levels, table.spec.rules().sides(len(names)))


def author_colours(table: OnlineTable) -> dict[str | None, str]:
    """By the ids of those who have a seat."""
    seats = zip(table.holders, players_at(table), strict=True)
    return {holder.user.id: player.side.colour for holder, player in seats if holder.user}


def chat_line(message: ChatMessage, colour: str | None) -> Line:
    """Quoted and named, so that nobody's words can pass for the game's own."""
    if not message.user_id:
        return [Span(message.text, "teal")]
    return [
        Span(f"» {message.name}: ", f"{colour or 'dim'} strong"),
        Span(f"“{message.text}”", "plain"),
    ]


class ChatField(TextField):
    def __init__(self, room: Room, done: Callable[[], None]) -> None:
        self._room, self._done = room, done
        # One more than is allowed, so that too long a line is refused in words rather than cut.
        super().__init__(placeholder=_INVITATION, limit=room.chat_length + 1)

    def on_focus(self) -> None:
        self.placeholder = "Type, then press Enter"

    def on_blur(self) -> None:
        self.placeholder = _INVITATION

    async def action_submit(self) -> None:
        await self._room.say(self.value)
        self.clear()
        self._done()


class ChatPanel(Vertical):
    DEFAULT_CSS = """
    ChatPanel {
        & > VerticalScroll { height: 1fr; padding-left: 1; }
        & Label { width: 100%; }
        & .input--placeholder { color: $text-muted; }
    }
    """

    def __init__(
        self,
        room: Room,
        news: Signal[None],
        done: Callable[[], None],
        read: Callable[[], None] = lambda: None,
    ) -> None:
        """`done` gives the keys back once a line is sent. `read` is told when it is in sight."""
        super().__init__()
        self._room, self._news, self._read = room, news, read
        self._table = room.table if isinstance(room, Participant) else None
        self._said: list[ChatMessage] | None = None
        self._lines = Label()
        self._scroller = VerticalScroll(self._lines, can_focus=False)
        self.field = ChatField(room, done)

    def compose(self) -> ComposeResult:
        yield self._scroller
        yield self.field

    def on_mount(self) -> None:
        self._news.subscribe(self, lambda _: self._look_again())

    def on_unmount(self) -> None:
        self._news.unsubscribe(self)

    def on_show(self) -> None:
        self._look_again()

    def _look_again(self) -> None:
        if not self.region:
            return
        if (said := self._room.visible_chat()) != self._said:
            self._said, colours = said, author_colours(self._table) if self._table else {}
            lines = [content(chat_line(each, colours.get(each.user_id))) for each in said]
            following = self._scroller.is_vertical_scroll_end
            nothing_yet = _AT_A_TABLE if self._table else _IN_THE_CLUB
            self._lines.update(Content("\n").join(lines) or Content.styled(nothing_yet, "$dim"))
            if following:
                self._scroller.scroll_end(animate=False)
        self._read()

    def key_pageup(self) -> None:
        self._scroller.scroll_page_up(animate=False)

    def key_pagedown(self) -> None:
        self._scroller.scroll_page_down(animate=False)
