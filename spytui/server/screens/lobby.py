"""The tables to go on with, join or watch, and the way to make one."""

from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

from textual.binding import Binding
from textual.signal import Signal

from spytui.server.host import ServerHost
from spytui.server.online_table import OnlineTable
from spytui.server.screens.leaderboard import LEADERBOARD, LeaderboardScreen
from spytui.server.screens.listing import ServerListScreen
from spytui.server.wording import occupants, standing
from spytui.spec import Catalog, GameSpec
from spytui.ui import keys
from spytui.ui.screens.listing import verbs
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span


class LobbyScreen(ServerListScreen[OnlineTable]):
    BINDINGS: ClassVar = keys.in_order(
        *verbs("Go on", "Join", "Watch"),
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
        return ("Your tables, those where it is your turn first, and then the public ones.",)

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
        pace = "a move a day" if item.config.slow else "played live"
        line = self._host.state.join_line(item.code)
        return [f"Made by {item.maker.name}, {pace}.\n", Span(line, "dim")]

    def game_of(self, item: OnlineTable) -> GameSpec:
        return item.spec

    def verb(self, item: OnlineTable) -> str:
        return "Go on" if item.seat_of(self._host.user) else "Join" if item.open_seats else "Watch"

    async def choose(self, item: OnlineTable) -> None:
        await self._enter(item, False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "watch_only":
            return super().check_action("choose", ("Join",))
        return super().check_action(action, parameters)

    async def action_watch_only(self) -> None:
        assert self.selected
        await self._enter(self.selected, True)

    async def action_make(self) -> None:
        await self.app.push_screen(GamePicker(self._host.catalog, self._make))

    async def action_join(self) -> None:
        await self._ask_for_code()

    async def action_leaderboard(self) -> None:
        await self.app.push_screen(LeaderboardScreen(self._host))


class GamePicker(ServerListScreen[GameSpec]):
    BINDINGS: ClassVar = keys.in_order(
        *verbs("Choose"), *(Binding(str(n + 1), f"pick({n})", show=False) for n in range(9))
    )
    columns: ClassVar = {"": 2, "Game": 21, "Seats": 6, "Minutes": 0}

    def __init__(self, catalog: Catalog, make: Callable[[GameSpec], Awaitable[None]]) -> None:
        super().__init__(TitleBar("Make a table", "which game?"))
        self.title = "Make a table"
        self._catalog, self._make = catalog, make

    def find_items(self) -> Sequence[GameSpec]:
        return list(self._catalog)

    def cells(self, item: GameSpec) -> Sequence[Span]:
        return (
            Span(str(self.items.index(item) + 1), item.accent),
            Span(item.title, f"{item.accent} strong"),
            Span(item.seat_range, "dim"),
            Span(str(item.minutes), "dim"),
        )

    def explain(self, item: GameSpec) -> Line:
        return item.pitch

    def game_of(self, item: GameSpec) -> GameSpec:
        return item

    def verb(self, item: GameSpec) -> str:
        return "Choose"

    async def choose(self, item: GameSpec) -> None:
        await self._make(item)

    async def action_pick(self, place: int) -> None:
        if place < len(self.items):
            self.choices.highlighted = place
            await self.action_choose()
