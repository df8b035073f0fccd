"""The app on a client's terminal: the same screens, joined to the server rather than to files."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events

from spytui.match.record import Record
from spytui.rules.seats import Seat
from spytui.rules.text import as_sentence, counted
from spytui.server.online_table import OnlineTable, SeatHolder, TableConfig
from spytui.server.participant import Participant
from spytui.server.screens.account import AccountPage, ask_for_code
from spytui.server.screens.game import OnlineGamePage
from spytui.server.screens.lobby import LobbyPage
from spytui.server.screens.results import ResultsPage
from spytui.server.screens.setup import OnlineSetupPage
from spytui.server.screens.waiting import WaitingPage
from spytui.server.state import Login, ServerState
from spytui.server.users import User
from spytui.server.wording import describe, introduction
from spytui.spec import GameSpec
from spytui.table import daily
from spytui.table.playing_on import played_on
from spytui.ui.input.remote import RemoteTerminal
from spytui.ui.keys import DAILY, SETTINGS, Command, Key
from spytui.ui.screens.daily import Attempt, DailyPage
from spytui.ui.screens.dialogs import Ask
from spytui.ui.screens.menu import MenuPage, Unfinished
from spytui.ui.screens.page import Page
from spytui.ui.screens.settings import SettingsPage
from spytui.ui.shell import Shell

_LOBBY = Key("l", "Lobby", "Your tables, and others' to join or watch")
_RESULTS = Key("s", "Results", "Your finished games, your service record and the leaderboard")
_ACCOUNT = Key("a", "Account", "Your keys and codes")


class RemoteApp(Shell):
    def __init__(
        self, state: ServerState, login: Login, terminal: RemoteTerminal, table: OnlineTable | None
    ) -> None:
        super().__init__(state.catalog, login.user.settings, state.lobby.thinker)
        terminal.connect(self)
        self.state, self.login, self._terminal = state, login, terminal
        self._first_table = table
        self._participant: Participant | None = None
        self._my_turn_at: set[str] | None = None
        self._catching_up = False
        self._deferred = False
        """Whether the last catching up found them typing, and left the page as it was."""

    @property
    def user(self) -> User:
        return self.login.user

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
        self._leave_table()

    def exit_message(self) -> str:
        if self.user.guest_code and self.state.lobby.tables_of(self.user):
            return f"To get your seat back: {self.state.join_line(self.user.guest_code)}"
        return ""

    async def pages_closed(self) -> None:
        if not any(isinstance(page, WaitingPage | OnlineGamePage) for page in self.screen_stack):
            self._leave_table()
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
        turns = sum(
            table.is_waiting_for(self.user) for table in self.state.lobby.tables_of(self.user)
        )
        waiting = f" Your turn at {counted(turns, 'table')}." if turns else ""
        return introduction(self.user) + waiting

    def unfinished(self) -> Unfinished | None:
        for table in self.state.lobby.tables_of(self.user):
            return Unfinished(describe(table, self.user), partial(self.enter, table))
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
        day, lobby = daily.today(), self.state.lobby

        async def play() -> None:
            await self.enter(await lobby.next_attempt(self.user, day))

        attempt = Attempt(play)
        if (first := lobby.daily_table(self.user, day)) and first.game:
            result = daily.result_line(first.game.referee.record())
            attempt = Attempt(play, "Practise" if result else "Go on", result)
        await self.show(DailyPage(day, attempt))

    async def set_up(self, spec: GameSpec, with_friends: bool = False) -> None:
        async def make(
            config: TableConfig, holders: Sequence[SeatHolder], seed: int | None
        ) -> None:
            await self.enter(await self.state.lobby.make(self.user, spec.id, config, holders, seed))

        await self.show(OnlineSetupPage(spec, self.user, make, with_friends))
        if spec.id not in self.user.setups and not with_friends:
            self.user.setups[spec.id] = {}
            await self.offer_lesson(spec)

    async def play_on(self, record: Record, steps: int, seat: Seat) -> None:
        afresh = played_on(record, steps, seat, alone=True)
        await self.enter(await self.state.lobby.seat_alone(self.user, afresh))

    async def ask_for_code(self) -> None:
        await self.show(ask_for_code(self._redeem))

    async def _redeem(self, code: str) -> None:
        if table := await self.state.redeem(self.login, code):
            await self.enter(table)
        else:
            self.settings = self.user.settings
            await self._leave_with(f"You are {self.user.name} from now on.")

    def _save_settings(self, **changes: Any) -> None:
        """Only what was changed here, since another of their sessions may have changed the rest."""
        try:
            self.state.users.change_settings(self.user, replace(self.user.settings, **changes))
        finally:
            self.settings = replace(self.settings, name=self.user.name)
        if "name" in changes:
            self.state.lobby.user_changed(self.user)

    # At a table

    async def enter(
        self, table: OnlineTable, seat: Seat | None = None, watch: bool = False
    ) -> None:
        participant = await Participant.join(self.state.lobby, table, self.user, seat, watch)
        self._leave_table()
        self._participant = participant
        participant.watch(self._catch_up_soon)
        await self._show_table(participant)

    async def _show_table(self, participant: Participant) -> None:
        async def rematch() -> None:
            await self.enter(*await participant.rematch())

        line = self.state.join_line
        page = (
            OnlineGamePage(participant, rematch, line)
            if participant.table.game
            else WaitingPage(participant, line)
        )
        with self.batch_update():
            await self.close_above(self._menu)
            await self.show(page)

    def _leave_table(self) -> None:
        participant, self._participant = self._participant, None
        if participant:
            participant.end()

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
        participant = self._participant
        self._deferred = isinstance(self.page, Ask)
        if self._deferred:
            # The page stays, or the rest of a half-typed line would be taken for moves.
            self._look_again()
        elif participant and participant.exit_reason:
            await self._leave_with(participant.exit_reason)
        elif (
            participant and participant.table.game and isinstance(self.screen_stack[1], WaitingPage)
        ):
            await self._show_table(participant)
        else:
            self._look_again()

    def _look_again(self) -> None:
        self.page.look_again()
        self.page.redraw()

    def _update_title_and_bell(self) -> None:
        """The title says if it is your turn anywhere; the bell rings when a friend has moved."""
        tables = [
            table
            for table in self.state.lobby.tables_of(self.user)
            if table.is_waiting_for(self.user)
        ]
        before, self._my_turn_at = self._my_turn_at, {table.code for table in tables}
        if before is None or bool(before) != bool(tables):
            self._terminal.set_title("Your turn - spytui" if tables else "spytui")
        if before is not None and any(len(r.people) > 1 and r.code not in before for r in tables):
            self._terminal.write("\a")
