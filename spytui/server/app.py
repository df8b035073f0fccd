"""The app on a client's terminal: the same screens, joined to the club rather than to files."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial

from textual import events

from spytui.match.record import Record
from spytui.rules.seats import Seat
from spytui.rules.text import as_sentence, counted
from spytui.server.club import Caller, Club
from spytui.server.members import Member
from spytui.server.room import Place, Room, Terms
from spytui.server.screens.account import AccountPage, ask_for_code
from spytui.server.screens.game import OnlineGamePage
from spytui.server.screens.gathering import GatheringPage
from spytui.server.screens.lobby import LobbyPage
from spytui.server.screens.results import ResultsPage
from spytui.server.screens.setup import OnlineSetupPage
from spytui.server.visit import Visit
from spytui.server.wording import describe, introduction
from spytui.spec import GameSpec
from spytui.storage.settings import Settings
from spytui.table import daily
from spytui.table.playing_on import played_on
from spytui.ui.keys import DAILY, SETTINGS, Command, Key
from spytui.ui.screens.daily import Attempt, DailyPage
from spytui.ui.screens.dialogs import Ask
from spytui.ui.screens.menu import MenuPage, Unfinished
from spytui.ui.screens.page import Page
from spytui.ui.screens.settings import SettingsPage
from spytui.ui.shell import Shell
from spytui.ui.textual_private.remote_driver import RemoteTerminal

_LOBBY = Key("l", "Lobby", "Your tables, and others' to join or watch")
_RESULTS = Key("s", "Results", "Your finished games, your service record and the leaderboard")
_ACCOUNT = Key("a", "Account", "Your keys and codes")


class RemoteApp(Shell):
    def __init__(
        self, club: Club, caller: Caller, terminal: RemoteTerminal, room: Room | None
    ) -> None:
        super().__init__(caller.member.settings, club.lobby.thinker)
        terminal.connect(self)
        self.club, self.caller, self._terminal = club, caller, terminal
        self._first_room = room
        self._kept_settings = self.settings
        self._visit: Visit | None = None
        self._my_turn_at: set[str] | None = None
        self._catching_up = False
        self._put_off = False
        """Whether the last catching up found them typing, and left the page as it was."""

    @property
    def member(self) -> Member:
        return self.caller.member

    def get_default_screen(self) -> Page:
        self._menu = MenuPage(self)
        return self._menu

    async def on_mount(self) -> None:
        self.club.lobby.watchers.append(self._lobby_changed)
        self._call_attention()
        if room := self._first_room:
            self._first_room = None
            await self._menu.attempt(self.enter(room))

    def let_go(self) -> None:
        """However the app ended, the club must forget it."""
        if self._lobby_changed in self.club.lobby.watchers:
            self.club.lobby.watchers.remove(self._lobby_changed)
        self._end_visit()

    def parting_words(self) -> str:
        if self.member.guest_code and self.club.lobby.tables_of(self.member):
            return f"To get your seat back: {self.club.join_line(self.member.guest_code)}"
        return ""

    async def pages_closed(self) -> None:
        if not any(isinstance(page, GatheringPage | OnlineGamePage) for page in self.screen_stack):
            self._end_visit()
        if self.page is self._menu:
            self._menu.come_back()
        self.page.look_again()
        if self._visit and self._put_off:
            self._catch_up_soon()

    async def on_event(self, event: events.Event) -> None:
        if self._visit and isinstance(event, events.Key):
            self._visit.note_presence()  # reading the rules or chatting is no absence
        await super().on_event(event)

    # Behind the menu

    def greeting(self) -> str:
        turns = sum(room.wants(self.member) for room in self.club.lobby.tables_of(self.member))
        waiting = f" Your turn at {counted(turns, 'table')}." if turns else ""
        return introduction(self.member) + waiting

    def unfinished(self) -> Unfinished | None:
        for room in self.club.lobby.tables_of(self.member):
            return Unfinished(describe(room, self.member), partial(self.enter, room))
        return None

    def places(self) -> Sequence[Command]:
        return [
            Command(DAILY, self._show_daily),
            Command(_LOBBY, lambda: self.show(LobbyPage(self))),
            Command(_RESULTS, lambda: self.show(ResultsPage(self))),
            Command(_ACCOUNT, lambda: self.show(AccountPage(self))),
            Command(SETTINGS, lambda: self.show(SettingsPage(self._keep_settings))),
        ]

    async def _show_daily(self) -> None:
        day, lobby = daily.today(), self.club.lobby

        async def play() -> None:
            await self.enter(await lobby.next_attempt(self.member, day))

        attempt = Attempt(play)
        if (first := lobby.daily_table(self.member, day)) and first.table:
            result = daily.result_line(first.table.referee.record())
            attempt = Attempt(play, "Practise" if result else "Go on", result)
        await self.show(DailyPage(day, attempt))

    async def set_up(self, listing: GameSpec, with_friends: bool = False) -> None:
        async def make(terms: Terms, places: Sequence[Place], seed: int | None) -> None:
            await self.enter(
                await self.club.lobby.make(self.member, listing.id, terms, places, seed)
            )

        await self.show(OnlineSetupPage(listing, self.member, make, with_friends))
        if listing.id not in self.member.setups and not with_friends:
            self.member.setups[listing.id] = {}
            await self.offer_lesson(listing)

    async def play_on(self, record: Record, steps: int, seat: Seat) -> None:
        afresh = played_on(record, steps, seat, alone=True)
        await self.enter(await self.club.lobby.seat_alone(self.member, afresh))

    async def ask_for_code(self) -> None:
        await self.show(ask_for_code(self._redeem))

    async def _redeem(self, code: str) -> None:
        if room := self.club.redeem(self.caller, code):
            await self.enter(room)
        else:
            self.settings = self._kept_settings = self.member.settings
            await self._leave_with(f"You are {self.member.name} from now on.")

    def _keep_settings(self, settings: Settings) -> None:
        """Only what was changed here, since another of their sessions may have changed the rest."""
        before = asdict(self._kept_settings)
        changes = {name: value for name, value in asdict(settings).items() if value != before[name]}
        try:
            self.club.members.change_settings(self.member, replace(self.member.settings, **changes))
        finally:
            self.settings = self._kept_settings = replace(settings, name=self.member.name)
        if "name" in changes:
            self.club.lobby.member_changed(self.member)

    # At a table

    async def enter(self, room: Room, seat: Seat | None = None, watch: bool = False) -> None:
        visit = await Visit.arrive(self.club.lobby, room, self.member, seat, watch)
        self._end_visit()
        self._visit = visit
        visit.watch(self._catch_up_soon)
        await self._show_room(visit)

    async def _show_room(self, visit: Visit) -> None:
        async def rematch() -> None:
            await self.enter(*await visit.rematch())

        line = self.club.join_line
        page = (
            OnlineGamePage(visit, rematch, line) if visit.room.table else GatheringPage(visit, line)
        )
        with self.batch_update():
            await self.close_above(self._menu)
            await self.show(page)

    def _end_visit(self) -> None:
        visit, self._visit = self._visit, None
        if visit:
            visit.end()

    async def _leave_with(self, notice: str) -> None:
        await self.back_to_the_menu()
        self._menu.notice = as_sentence(notice)
        self._call_attention()
        self._look_again()

    # Hearing from others. These run in other sessions' tasks, so they only post to this one.

    def _lobby_changed(self, room: Room, listed: bool) -> None:
        top = self.screen_stack[-1:]  # none, while the app is closing
        if room.seat_of(self.member) or (listed and top and isinstance(top[0], LobbyPage)):
            self._catch_up_soon()

    def _catch_up_soon(self) -> None:
        if not self._catching_up:
            self._catching_up = self.call_later(self._catch_up)

    async def _catch_up(self) -> None:
        self._catching_up = False
        self._call_attention()
        visit = self._visit
        self._put_off = isinstance(self.page, Ask)
        if self._put_off:
            # The page stays, or the rest of a half-typed line would be taken for moves.
            self._look_again()
        elif visit and visit.dismissal:
            await self._leave_with(visit.dismissal)
        elif visit and visit.room.table and isinstance(self.screen_stack[1], GatheringPage):
            await self._show_room(visit)
        else:
            self._look_again()

    def _look_again(self) -> None:
        self.page.look_again()
        self.page.redraw()

    def _call_attention(self) -> None:
        """The title says if it is your turn anywhere; the bell rings when a friend has moved."""
        rooms = [room for room in self.club.lobby.tables_of(self.member) if room.wants(self.member)]
        before, self._my_turn_at = self._my_turn_at, {room.code for room in rooms}
        if before is None or bool(before) != bool(rooms):
            self._terminal.set_title("Your turn - spytui" if rooms else "spytui")
        if before is not None and any(len(r.people) > 1 and r.code not in before for r in rooms):
            self._terminal.write("\a")
