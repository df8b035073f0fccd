"""The app on a client's terminal: the same screens, joined to the server rather than to files."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from textual import events
from textual.screen import Screen
from textual.signal import Signal
from textual.widgets import Input

from spytui.host.contract import OpenTable
from spytui.rules.text import as_sentence
from spytui.server.host import ServerHost, ServerTable
from spytui.server.online_table import OnlineTable
from spytui.server.presence import Visit
from spytui.server.screens.account import AccountScreen
from spytui.server.screens.friends import FriendsScreen
from spytui.server.screens.game import OnlineControls
from spytui.server.screens.lobby import LobbyScreen
from spytui.server.screens.results import ResultsScreen
from spytui.server.screens.settings import ServerSettingsScreen
from spytui.server.screens.tournaments import StandingsScreen, TournamentsScreen
from spytui.server.screens.waiting import WaitingScreen
from spytui.server.wording import been_here
from spytui.spec import GameSpec
from spytui.storage.settings import Settings
from spytui.table.load import Load
from spytui.ui.app import SpytuiApp
from spytui.ui.drawing import emblems
from spytui.ui.input.remote import RemoteTerminal
from spytui.ui.screens.dialogs import Ask
from spytui.ui.screens.menu import Place

_CODES = "A table's code, a guest's code, or the one-time code that adds this key to a player."
_NEWS_SECONDS, _MENU_SECONDS = 10, 3


class ServerApp(SpytuiApp):
    host: ServerHost

    def __init__(
        self, host: ServerHost, terminal: RemoteTerminal, table: OnlineTable | None
    ) -> None:
        super().__init__(host)
        terminal.connect(self)
        self.news: Signal[None] = Signal(self, "news")
        """Something that this user can see has changed. Screens hear of it in their own tasks."""
        self._terminal, self._first_table = terminal, table
        self._my_turn_at: set[str] | None = None
        self._visit = Visit(host.login, self._hear, self._club_changed)
        self._menu_is_due = self._catching_up = False
        self._put_off = False
        """The screen is to change once the player has finished typing."""

    async def on_mount(self) -> None:
        self.host.state.lobby.watchers.append(self._lobby_changed)
        self.host.state.lobby.presence.arrive(self._visit)
        self._update_title_and_bell()
        if table := self._first_table:
            self._first_table = None
            with self.refusals():
                await self.enter(table)
        if motd := self.host.state.club.motd:
            self.notify(motd, title="Message of the day", timeout=_NEWS_SECONDS)

    def unsubscribe(self) -> None:
        """However the app ended, the lobby must forget it."""
        self.host.state.lobby.presence.depart(self._visit)
        if self._lobby_changed in self.host.state.lobby.watchers:
            self.host.state.lobby.watchers.remove(self._lobby_changed)

    @property
    def load(self) -> Load:
        return self.host.state.lobby.meter.load

    def apply_settings(self, settings: Settings) -> None:
        if self.is_running and settings.keys != self.settings.keys:
            self.set_keymap({})
        super().apply_settings(settings)

    async def on_event(self, event: events.Event) -> None:
        pressed = isinstance(event, events.Key | events.MouseDown)
        if pressed and self.host.table:
            self.host.table.participant.note_presence()  # reading or chatting is no absence
        await super().on_event(event)
        if pressed and self._put_off:
            self._catch_up_soon()

    # Behind the menu

    def places(self) -> Sequence[Place]:
        daily, puzzles, _service_record, *others = super().places()
        lobby = "Your tables, and others' to join or watch."
        results = "Your finished games, your service record and ladder, and the leaderboard."
        friends = "Who is online, the club's chat, challenges and tournaments."
        waiting = "your turn" if self.host.tables_waiting() else ""
        if offers := self.host.state.lobby.offers_to(self.host.user):
            waiting = f"a {offers[0].offer}"
        others_online = len(self.host.state.lobby.presence.online - {self.host.user})
        online = f"{others_online} online" if others_online else ""
        return [
            Place("l", "Lobby", lobby, self._show_lobby, emblems.TABLE, waiting),
            Place("f", "Friends", friends, self._show_friends, emblems.FRIENDS, online),
            daily,
            puzzles,
            Place("s", "Results", results, self._show_results, emblems.MEDAL),
            Place("a", "Account", "Your keys, codes and notices.", self._show_account, emblems.KEY),
            *others,
        ]

    async def _show_lobby(self) -> None:
        await self.push_screen(
            LobbyScreen(self.host, self.news, self.enter, self._make_table, self._ask_for_code)
        )

    async def _show_friends(self) -> None:
        await self.push_screen(FriendsScreen(self))

    async def _show_results(self) -> None:
        await self.push_screen(ResultsScreen(self.host, self.resume, self.show_service_record))

    async def _show_account(self) -> None:
        await self.push_screen(AccountScreen(self.host, self._ask_for_code))

    async def show_settings(self) -> None:
        await self.push_screen(ServerSettingsScreen(self.host))

    async def _ask_for_code(self) -> None:
        await self.push_screen(Ask("Type a code", _CODES, self._redeem))

    async def _redeem(self, code: str) -> None:
        if table := await self.host.state.redeem(self.host.login, code):
            await self.enter(table)
        else:
            self.apply_settings(self.host.settings)
            await self._leave_with(f"You are {self.host.user.name} from now on.")

    # At a table

    async def _make_table(self, spec: GameSpec) -> None:
        setup = self.host.last_setup(spec)
        setup.invite_friends()
        await self.show_setup(setup)

    async def enter(self, table: OnlineTable, watch: bool = False) -> None:
        async def go_in(code: str = "") -> None:
            if code.strip():
                await self.host.return_as_guest(code)
                self.apply_settings(self.host.settings)
            await self.show_table(self.host.enter(table, watch=watch))

        if not watch and (guest := self.host.guest_who_may_be_back(table)):
            text = f"{been_here(guest)} Type it to get your seat back. If you are new, press Enter."
            await self.push_screen(Ask("Have you been here before?", text, go_in, "", "I am new"))
        else:
            await go_in()

    def table_screen(self, table: OpenTable) -> Screen[Any]:
        assert isinstance(table, ServerTable)
        table.participant.watch(self._catch_up_soon)
        if not table.handles:
            return WaitingScreen(self.host, table.participant, self.news)
        rematch = self.opener(table.rematch)
        return table.spec.screen()(OnlineControls(self.host, table.participant, self.news, rematch))

    async def _leave_with(self, notice: str) -> None:
        await self.return_to_menu()
        self.menu.notice = as_sentence(notice)
        self._update_title_and_bell()

    # Hearing from others. These run in other sessions' tasks, so they only post to this one.

    def _lobby_changed(self, table: OnlineTable, listed: bool) -> None:
        top = self.screen_stack[-1:]  # none, while the app is closing
        is_own = table.seat_of(self.host.user) or table.seat_kept_for(self.host.user)
        if is_own or (listed and top and isinstance(top[0], LobbyScreen)):
            self._catch_up_soon()

    def _hear(self, news: str) -> None:
        self.call_later(self.notify, news, timeout=_NEWS_SECONDS)
        self._terminal.write("\a")

    def _club_changed(self) -> None:
        """The menu is in no hurry, or each arrival would redraw it for everyone."""
        top = self.screen_stack[-1:]
        if top and isinstance(top[0], FriendsScreen | TournamentsScreen | StandingsScreen):
            self._catch_up_soon()
        elif top == [self.menu] and not self._menu_is_due:
            self._menu_is_due = self.call_later(self.set_timer, _MENU_SECONDS, self._catch_up_soon)

    def _catch_up_soon(self) -> None:
        if not self._catching_up:
            self._catching_up = self.call_later(self._catch_up)

    async def _catch_up(self) -> None:
        self._menu_is_due = self._catching_up = False
        self._update_title_and_bell()
        change = self._change_of_screen()
        # The rest of a half-typed line would be taken for moves.
        self._put_off = bool(change) and isinstance(self.focused, Input)
        if change and not self._put_off:
            await change()
        elif self.screen is self.menu:
            self.menu.look_again()
        else:
            self.news.publish(None)

    def _change_of_screen(self) -> Callable[[], Awaitable[None]] | None:
        if not (table := self.host.table):
            return None
        if reason := table.participant.exit_reason:
            return partial(self._leave_with, reason)
        waiting = any(isinstance(screen, WaitingScreen) for screen in self.screen_stack)
        return partial(self.show_open_table, table) if waiting and table.handles else None

    def _update_title_and_bell(self) -> None:
        """The title says if it is your turn anywhere; the bell rings when a friend has moved."""
        tables = self.host.tables_waiting()
        before, self._my_turn_at = self._my_turn_at, {table.code for table in tables}
        if before is None or bool(before) != bool(tables):
            self._terminal.set_title("Your turn - spytui" if tables else "spytui")
        if before is not None and any(len(t.people) > 1 and t.code not in before for t in tables):
            self._terminal.write("\a")
