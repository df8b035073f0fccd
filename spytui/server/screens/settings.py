"""Settings on a server, where a screen stands in for the settings file's `[keys]` table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from spytui.server.host import ServerHost
from spytui.server.screens import listing
from spytui.storage.keymap import USUAL_KEYS
from spytui.ui import keys
from spytui.ui.screens.form import STYLESHEET, FormScreen, Row
from spytui.ui.screens.settings import SettingsScreen
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.title_bar import TitleBar

_HOW = (
    "Type a key of your own: a character, f1 to f12, backspace, delete, insert, or ctrl+ and a "
    "letter. Leave it empty for the usual key."
)
_RULES = (
    "The usual key goes on working unless you give it to something else. Where a screen has its "
    "own use for your key, that use comes first."
)


class ServerSettingsScreen(SettingsScreen):
    BINDINGS: ClassVar = keys.in_order(
        Binding("e", "edit_keys", "Edit keys", tooltip="Give the shared actions keys of your own")
    )
    _host: ServerHost

    async def action_edit_keys(self) -> None:
        await self.app.push_screen(KeysScreen(self._host))


class KeysScreen(FormScreen):
    CSS_PATH: ClassVar = [STYLESHEET, listing.STYLESHEET]

    def __init__(self, host: ServerHost) -> None:
        super().__init__()
        self.title = "Keys"
        self._host = host

    def compose(self) -> ComposeResult:
        yield TitleBar("Keys", corner="kept as you change them")
        with Vertical(id="body"):
            yield self.form
            yield self.explanation
        yield KeyBar()

    async def on_mount(self) -> None:
        await self.show_rows()
        self.go_to(self.form_rows["Up"])

    def about(self) -> Sequence[str]:
        return (_HOW, _RULES)

    def rows(self) -> Sequence[Row]:
        own = self._host.settings.keys
        return [
            Row(action.title(), _HOW, text=own.get(action, ""), placeholder=f"{usual} (as usual)")
            for action, usual in USUAL_KEYS.items()
        ]

    def enter(self, label: str, text: str) -> None:
        self._host.change_key(label.lower(), text.strip())
        self.app.apply_settings(replace(self.app.settings, keys=self._host.settings.keys))
