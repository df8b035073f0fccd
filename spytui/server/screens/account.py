"""Who you are here, and the codes that carry that to another connection."""

from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Label

from spytui.server.host import ServerHost
from spytui.server.screens.listing import STYLESHEET
from spytui.server.users import LINK_MINUTES
from spytui.ui import keys
from spytui.ui.drawing.emblems import KEY
from spytui.ui.drawing.text import content
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.widgets.button_row import ButtonRow, button
from spytui.ui.widgets.cover import Cover
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_KEYS_SHOWN = 5


class AccountScreen(ScreenWithHelp):
    CSS_PATH = STYLESHEET
    AUTO_FOCUS = "Button"
    BINDINGS: ClassVar = keys.in_order(
        Binding("k", "add_key", show=False, tooltip="Make a code that adds another SSH key"),
        Binding("j", "type_code", show=False, tooltip="Type a code that you got elsewhere"),
        keys.shared("back", "close", tooltip="Back to the menu"),
        keys.shared("menu", "close", show=False, tooltip="Back to the menu"),
    )

    def __init__(self, host: ServerHost, ask_for_code: Callable[[], Awaitable[None]]) -> None:
        super().__init__()
        self.title = "Account"
        self._host, self._ask_for_code = host, ask_for_code
        self._link = Label(id="link")

    def about(self) -> Sequence[str]:
        return ("A player is their SSH keys. Someone with no key is a guest, known by a code.",)

    def compose(self) -> ComposeResult:
        yield TitleBar("Account", corner=self._host.user.name)
        with Vertical(id="body"):
            yield Cover(art=KEY)
            yield Label(content(self._identity()), classes="paragraph")
            with ButtonRow():
                yield button("Add a key", "k", "screen.add_key")
                yield button("Type a code", "j", "screen.type_code")
            yield self._link
        yield KeyBar()

    def _identity(self) -> Line:
        user = self._host.user
        name: Line = ["You are ", Span(user.name, "strong"), ". Settings changes the name.\n\n"]
        if user.guest_code:
            return [
                *name,
                "You came without an SSH key, so you are a guest. This line gets your seats back. "
                "Keep it to yourself:\n",
                Span(self._host.state.join_line(user.guest_code), "amber strong"),
                "\nAdd a key, and you will need no code again.",
            ]
        shown, hidden = sorted(user.keys)[:_KEYS_SHOWN], len(user.keys) - _KEYS_SHOWN
        rows = "".join(f"\n  {key}" for key in shown)
        more = f" and {hidden} more" if hidden > 0 else ""
        return [*name, "You are known by these SSH keys:", Span(rows + more, "dim")]

    def action_add_key(self) -> None:
        state = self._host.state
        line = state.join_line(state.users.link_code(self._host.user))
        advice = f"Within {LINK_MINUTES} minutes, run this where the new key is. It works once:\n"
        self._link.update(content([advice, Span(line, "amber strong")]))

    def action_type_code(self) -> None:
        self.go_on_with(self._ask_for_code)
