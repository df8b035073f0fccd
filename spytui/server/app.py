"""The app on a client's terminal: the same screens, joined to the server rather than to files."""

from __future__ import annotations

from collections.abc import Awaitable, Sequence
from dataclasses import replace
from functools import partial

from textual import events

from spytui.match.record import Record
from spytui.rules.seats import Seat
from spytui.rules.text import as_sentence
from spytui.server.host import ServerHost, ServerTable
from spytui.server.online_table import OnlineTable
from spytui.server.participant import Participant
from spytui.server.screens.account import AccountPage, ask_for_code
from spytui.server.screens.game import OnlineGamePage
from spytui.server.screens.lobby import LobbyPage
from spytui.server.screens.results import ResultsPage
from spytui.server.screens.waiting import WaitingPage
from spytui.server.users import User
from spytui.spec import GameSpec
from spytui.table import daily
from spytui.ui.input.remote import RemoteTerminal
from spytui.ui.keys import DAILY, SETTINGS, Command, Key
from spytui.ui.screens.daily import DailyPage
from spytui.ui.screens.dialogs import Ask
from spytui.ui.screens.menu import MenuPage, Unfinished
from spytui.ui.screens.page import Page
from spytui.ui.screens.settings import SettingsPage
from spytui.ui.screens.setup import SetupPage
from spytui.ui.shell import Shell

_LOBBY = Key("l", "Lobby", "Your tables, and others' to join or watch")
_RESULTS = Key("s", "Results", "Your finished games, your service record and the leaderboard")
_ACCOUNT = Key("a", "Account", "Your keys and codes")


class RemoteApp(Shell):
    def __init__(
        self, host: ServerHost, terminal: RemoteTerminal, table: OnlineTable | None
    ) -> None:
        super().__init__(host.catalog, host.settings, host.thinker)
        terminal.connect(self)
        self.host, self.state, self.login = host, host.state, host.login
        self._terminal = terminal
        self._first_table = table
        self._my_turn_at: set[str] | None = None
        self._catching_up = False
        self._deferred = False
        """Whether the last catching up found them typing, and left the page as it was."""

    @property
    def user(self) -> User:
        return self.login.user

    @property
    def _participant(self) -> Participant | None:
        return self.host.table.participant if self.host.table else None

    def get_default_screen(self) -> Page:
        self._menu = MenuPage(self)
        return self._menu

    async def on_mount(self) -> None:
        self.state.lobby.watchers.append(self._lobby_changed)
        self._update_title_and_bell()
        if table := self._first_table:
            self._first_table = None
            await self._menu.attempt(self.enter(table))

    def unsubscribe(self) -> None:
        """However the app ended, the lobby must forget it."""
        if self._lobby_changed in self.state.lobby.watchers:
            self.state.lobby.watchers.remove(self._lobby_changed)

    async def pages_closed(self) -> None:
        if not any(isinstance(page, WaitingPage | OnlineGamePage) for page in self.screen_stack):
            await self.host.leave()
        if self.page is self._menu:
            self._menu.come_back()
        self.page.look_again()
        if self._participant and self._deferred:
            self._catch_up_soon()

    async def on_event(self, event: events.Event) -> None:
        if self._participant and isinstance(event, events.Key):
            self._participant.note_presence()  # reading the rules or chatting is no absence
        await super().on_event(event)

    # Behind the menu

    def greeting(self) -> str:
        return self.host.greeting()

    def unfinished(self) -> Unfinished | None:
        if game := self.host.latest_unfinished():
            return Unfinished(game.label, partial(self.resume, game.key))
        return None

    def places(self) -> Sequence[Command]:
        return [
            Command(DAILY, self._show_daily),
            Command(_LOBBY, lambda: self.show(LobbyPage(self))),
            Command(_RESULTS, lambda: self.show(ResultsPage(self))),
            Command(_ACCOUNT, lambda: self.show(AccountPage(self))),
            Command(SETTINGS, lambda: self.show(SettingsPage(self._save_settings))),
        ]

    async def _show_daily(self) -> None:
        day, host = daily.today(), self.host
        await self.show(DailyPage(day, host.daily(day), lambda: self._open(host.play_daily(day))))

    async def set_up(self, spec: GameSpec, with_friends: bool = False) -> None:
        last = self.host.last_setup(spec)
        if with_friends:
            last.invite_friends()
        await self.show(SetupPage(last, lambda setup: self._open(self.host.start(setup))))
        if not with_friends and self.host.first_visit(spec):
            await self.offer_lesson(spec)

    async def play_on(self, record: Record, steps: int, seat: Seat) -> None:
        await self._open(self.host.play_on(record, steps, seat))

    async def ask_for_code(self) -> None:
        await self.show(ask_for_code(self._redeem))

    async def _redeem(self, code: str) -> None:
        if table := await self.host.redeem(code):
            await self._show_table(table)
        else:
            self.settings = self.user.settings
            await self._leave_with(f"You are {self.user.name} from now on.")

    def _save_settings(self, **changes: str) -> str:
        try:
            return self.host.change_settings(**changes)
        finally:
            self.settings = replace(self.settings, name=self.user.name)

    # At a table

    async def enter(self, table: OnlineTable, watch: bool = False) -> None:
        await self._open(self.host.enter(table, watch=watch))

    async def resume(self, key: str) -> None:
        await self._open(self.host.resume(key))

    async def _open(self, opening: Awaitable[ServerTable]) -> None:
        await self._show_table(await opening)

    async def _show_table(self, table: ServerTable) -> None:
        participant, line = table.participant, self.state.join_line
        participant.watch(self._catch_up_soon)
        page = (
            OnlineGamePage(participant, lambda: self._open(table.rematch()), line)
            if table.handles
            else WaitingPage(participant, line)
        )
        with self.batch_update():
            await self.close_above(self._menu)
            await self.show(page)

    async def _leave_with(self, notice: str) -> None:
        await self.back_to_the_menu()
        self._menu.notice = as_sentence(notice)
        self._update_title_and_bell()
        self._look_again()

    # Hearing from others. These run in other sessions' tasks, so they only post to this one.

    def _lobby_changed(self, table: OnlineTable, listed: bool) -> None:
        top = self.screen_stack[-1:]  # none, while the app is closing
        if table.seat_of(self.user) or (listed and top and isinstance(top[0], LobbyPage)):
            self._catch_up_soon()

    def _catch_up_soon(self) -> None:
        if not self._catching_up:
            self._catching_up = self.call_later(self._catch_up)

    async def _catch_up(self) -> None:
        self._catching_up = False
        self._update_title_and_bell()
        table, participant = self.host.table, self._participant
        self._deferred = isinstance(self.page, Ask)
        if self._deferred:
            # The page stays, or the rest of a half-typed line would be taken for moves.
            self._look_again()
        elif participant and participant.exit_reason:
            await self._leave_with(participant.exit_reason)
        elif table and table.handles and isinstance(self.screen_stack[1], WaitingPage):
            await self._show_table(table)
        else:
            self._look_again()

    def _look_again(self) -> None:
        self.page.look_again()
        self.page.redraw()

    def _update_title_and_bell(self) -> None:
        """The title says if it is your turn anywhere; the bell rings when a friend has moved."""
        tables = self.host.tables_waiting()
        before, self._my_turn_at = self._my_turn_at, {table.code for table in tables}
        if before is None or bool(before) != bool(tables):
            self._terminal.set_title("Your turn - spytui" if tables else "spytui")
        if before is not None and any(len(r.people) > 1 and r.code not in before for r in tables):
            self._terminal.write("\a")
