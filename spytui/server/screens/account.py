"""Who you are here, and the codes that carry that to another connection."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Label

from spytui.rules.errors import BadInput
from spytui.server.host import ServerHost
from spytui.server.screens.listing import STYLESHEET, ServerListScreen
from spytui.server.users import LINK_MINUTES
from spytui.server.wording import notices_in_words
from spytui.ui import keys
from spytui.ui.drawing.emblems import KEY
from spytui.ui.drawing.text import content
from spytui.ui.screens.dialogs import Ask, Confirm
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.screens.listing import verbs
from spytui.ui.widgets.button_row import ButtonRow, button
from spytui.ui.widgets.cover import Cover
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_KEYS_SHOWN = 5
_LISTED = (
    "This club admits only the keys on its host's list. First send the host the new key's .pub "
    "file, or ssh will refuse it."
)
_NOTICES = (
    "The club's channel will be told when you keep a table waiting, and of challenges and "
    "tournament rounds. Type your handle there, if you like, and press Enter."
)


class AccountScreen(ScreenWithHelp):
    CSS_PATH = STYLESHEET
    AUTO_FOCUS = "Button"
    BINDINGS: ClassVar = keys.in_order(
        Binding("k", "add_key", show=False, tooltip="Make a code that adds another SSH key"),
        Binding("x", "remove_key", show=False, tooltip="Remove a key that you no longer use"),
        Binding("n", "notices", show=False, tooltip="Have the club's channel tell you of turns"),
        Binding("j", "type_code", show=False, tooltip="Type a code that you got elsewhere"),
        keys.shared("back", "close", tooltip="Back to the menu"),
        keys.shared("menu", "close", show=False, tooltip="Back to the menu"),
    )

    def __init__(self, host: ServerHost, ask_for_code: Callable[[], Awaitable[None]]) -> None:
        super().__init__()
        self.title = "Account"
        self._host, self._ask_for_code = host, ask_for_code
        self._who, self._link = Label(classes="paragraph"), Label(id="link")

    def about(self) -> Sequence[str]:
        return ("A player is their SSH keys. Someone with no key is a guest, known by a code.",)

    def compose(self) -> ComposeResult:
        yield TitleBar("Account", corner=self._host.user.name)
        with Vertical(id="body"):
            yield Cover(art=KEY)
            yield self._who
            with ButtonRow():
                yield button("Add a key", "k", "screen.add_key")
                if not self._host.user.is_guest:
                    yield button("Remove a key", "x", "screen.remove_key")
                yield button("Type a code", "j", "screen.type_code")
                yield button("Notices", "n", "screen.notices")
            yield self._link
        yield KeyBar()

    def on_screen_resume(self) -> None:
        self._who.update(content(self._identity()))

    def _identity(self) -> Line:
        user = self._host.user
        about = f". Settings changes the name.\n{notices_in_words(user)}\n\n"
        name: Line = ["You are ", Span(user.name, "strong"), about]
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

    async def action_add_key(self) -> None:
        if self._host.state.has_key_list:
            asking = Confirm(
                "Has the host listed the new key?", _LISTED, "They have", self._link_key
            )
            await self.app.push_screen(asking)
        else:
            await self._link_key()

    async def _link_key(self) -> None:
        state = self._host.state
        line = state.join_line(state.users.link_code(self._host.user))
        advice = f"Within {LINK_MINUTES} minutes, run this where the new key is. It works once:\n"
        self._link.update(content([advice, Span(line, "amber strong")]))
        self.app.clear_notifications()  # they would lie over the code

    def action_type_code(self) -> None:
        self.go_on_with(self._ask_for_code)

    async def action_remove_key(self) -> None:
        if len(self._host.user.keys) < 2:
            raise BadInput("you have no other key; add one first")
        await self.app.push_screen(KeyRemover(self._host))

    async def action_notices(self) -> None:
        host = self._host
        if host.user.handle is not None:
            stop = partial(host.set_notices, None)
            text = notices_in_words(host.user)
            await self.app.push_screen(Confirm("Stop your notices?", text, "Stop them", stop))
        else:
            host.check_has_channel()
            await self.app.push_screen(
                Ask("Get notices", _NOTICES, host.set_notices, "", "no handle")
            )


class KeyRemover(ServerListScreen[str]):
    BINDINGS: ClassVar = keys.in_order(*verbs("Remove"))
    columns: ClassVar = {"Key": 52, "": 0}
    empty_art = KEY

    def __init__(self, host: ServerHost) -> None:
        super().__init__(TitleBar("Remove a key", corner=host.user.name))
        self.title = "Remove a key"
        self._host = host

    def find_items(self) -> Sequence[str]:
        return sorted(self._host.user.keys, key=lambda key: (not self.verb(key), key))

    def cells(self, item: str) -> Sequence[Span]:
        return Span(item, ""), Span("" if self.verb(item) else "in use now", "good")

    def explain(self, item: str) -> Line:
        return "To see a key's fingerprint, run ssh-keygen -l -f on its file."

    def verb(self, item: str) -> str:
        return "" if item == self._host.login.fingerprint else "Remove"

    async def choose(self, item: str) -> None:
        async def remove() -> None:
            await self._host.state.remove_key(self._host.login, item)
            self.close()

        text = "Whoever has it is disconnected, and is a stranger from now on."
        await self.app.push_screen(Confirm("Remove this key?", text, "Remove", remove))
