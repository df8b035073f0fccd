"""The tables to go on with, join or watch, and the way to make one."""

from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

from textual.binding import Binding
from textual.signal import Signal

from spytui.rules.text import counted
from spytui.server import offers
from spytui.server.host import ServerHost
from spytui.server.online_table import OnlineTable
from spytui.server.screens.game_picker import GamePicker
from spytui.server.screens.leaderboard import LEADERBOARD, LeaderboardScreen
from spytui.server.screens.listing import ServerListScreen
from spytui.server.wording import occupants, options_in_words, pace, standing
from spytui.spec import GameSpec
from spytui.ui import keys
from spytui.ui.screens.listing import verbs
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span


class LobbyScreen(ServerListScreen[OnlineTable]):
    BINDINGS: ClassVar = keys.in_order(
        *verbs("Go on", "Join", "Watch", "Accept"),
        Binding("x", "decline", "Decline", tooltip="Turn the offer down"),
        Binding("w", "watch_only", "Watch", tooltip="Watch without taking a seat"),
        Binding("w", "choose('Watch')", show=False),
        Binding("m", "make", "Make a table", tooltip="Make a table for friends to join"),
        Binding("j", "join", "Join by code", tooltip="Type the code that a friend gave you"),
        LEADERBOARD,
    )
    columns: ClassVar = {"Game": 20, "Code": 7, "State": 16, "Players": 0}
    empty = "No tables yet. Press m to make one, or j if a friend has given you a code."

    def __init__(
        self,
        host: ServerHost,
        news: Signal[None],
        enter: Callable[[OnlineTable, bool], Awaitable[None]],
        make: Callable[[GameSpec], Awaitable[None]],
        ask_for_code: Callable[[], Awaitable[None]],
    ) -> None:
        """`enter` is told whether it is only to watch."""
        super().__init__(
            TitleBar("Lobby", "your tables, then the public ones", host.user.name), news
        )
        self.title = "Lobby"
        self._host, self._enter, self._make, self._ask_for_code = host, enter, make, ask_for_code

    def about(self) -> Sequence[str]:
        days = counted(self._host.state.limits.idle_days, "day")
        return (
            "Offers to you, your tables with your turns first, and then the public ones.",
            f"A game with no move for {days} is in Results instead.",
        )

    def find_items(self) -> Sequence[OnlineTable]:
        return self._host.state.lobby.tables_open_to(self._host.user)

    def cells(self, item: OnlineTable) -> Sequence[Span]:
        return (
            Span(item.spec.title, item.spec.accent),
            Span(item.code, "dim"),
            standing(item, self._host.user),
            Span(occupants(item, self._host.user), ""),
        )

    def explain(self, item: OnlineTable) -> Line:
        config, best_of = item.config, item.series.best_of
        origin = f"Made by {item.maker.name}"
        if config.tournament:
            origin = f"Round {config.round} of tournament T{config.tournament}"
        terms = [origin, *options_in_words(config.options), pace(config.clock)]
        terms += [f"best of {best_of}"] * (best_of > 1)
        line = self._host.state.join_line(item.code)
        return [f"{', '.join(terms)}.\n", Span(line, "dim")]

    def game_of(self, item: OnlineTable) -> GameSpec:
        return item.spec

    def verb(self, item: OnlineTable) -> str:
        if item.seat_kept_for(user := self._host.user):
            return "Accept"
        return "Go on" if item.seat_of(user) else "Join" if item.seats_open_to(user) else "Watch"

    async def choose(self, item: OnlineTable) -> None:
        await self._enter(item, False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "watch_only":
            return super().check_action("choose", ("Join",))
        if action == "decline":
            return super().check_action("choose", ("Accept",))
        return super().check_action(action, parameters)

    async def action_decline(self) -> None:
        assert self.selected
        self.app.clear_notifications()  # the offer's own would go on inviting them
        await offers.decline(self._host.state.lobby, self.selected, self._host.user)

    async def action_watch_only(self) -> None:
        assert self.selected
        await self._enter(self.selected, True)

    async def action_make(self) -> None:
        await self.app.push_screen(GamePicker("Make a table", self._host.catalog, self._make))

    async def action_join(self) -> None:
        await self._ask_for_code()

    async def action_leaderboard(self) -> None:
        await self.app.push_screen(LeaderboardScreen(self._host))
