"""A user's finished games, and their idle ones."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime
from typing import ClassVar

from textual.binding import Binding

from spytui.host.contract import PastGame
from spytui.rules.text import counted
from spytui.server.host import ServerHost
from spytui.server.screens.leaderboard import LEADERBOARD, LeaderboardScreen
from spytui.server.screens.listing import ServerListScreen
from spytui.server.wording import occupants
from spytui.spec import GameSpec
from spytui.ui import keys
from spytui.ui.drawing.emblems import MEDAL
from spytui.ui.screens.listing import verbs
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span


class ResultsScreen(ServerListScreen[PastGame]):
    BINDINGS: ClassVar = keys.in_order(
        *verbs("Open"),
        Binding("v", "service_record", "Service record", tooltip="Your games, wins and streaks"),
        LEADERBOARD,
    )
    columns: ClassVar = {"Game": 21, "Ended": 13, "Result": 8, "With": 0}
    empty = "No finished games yet."
    empty_art = MEDAL

    def __init__(
        self,
        host: ServerHost,
        resume: Callable[[str], Awaitable[None]],
        show_service_record: Callable[[], Awaitable[None]],
    ) -> None:
        self._games = games = host.past_games()
        tally = f"{counted(len(games), 'game')}, {sum(game.won for game in games)} won"
        super().__init__(TitleBar("Results", corner=tally))
        self._idle = [
            PastGame(
                table.code,
                table.spec.title,
                datetime.fromtimestamp(table.touched, UTC),
                False,
                occupants(table, host.user),
            )
            for table in host.state.lobby.idle_tables(host.user)
        ]
        self.title = "Results"
        self._host, self._resume, self._show_service_record = host, resume, show_service_record
        self._specs = {spec.title: spec for spec in host.catalog}

    def about(self) -> Sequence[str]:
        return ("Open a game for its final board, its score, a debrief, a replay or a rematch.",)

    def find_items(self) -> Sequence[PastGame]:
        return [*self._games, *self._idle]

    def cells(self, item: PastGame) -> Sequence[Span]:
        result = Span("won", "good strong") if item.won else Span("lost", "bad")
        return (
            Span(item.title, self.game_of(item).accent),
            Span(f"{item.ended:%d %b %Y}", "dim"),
            Span("idle", "dim") if item in self._idle else result,
            Span(item.others, ""),
        )

    def explain(self, item: PastGame) -> Line:
        if item in self._idle:
            return "It is unfinished, and has left the lobby. Open it to go on."
        return [Span(f"For its record: ssh {self._host.state.ssh_target} record {item.key}", "dim")]

    def game_of(self, item: PastGame) -> GameSpec:
        return self._specs[item.title]

    def verb(self, item: PastGame) -> str:
        return "Open"

    async def choose(self, item: PastGame) -> None:
        await self._resume(item.key)

    async def action_service_record(self) -> None:
        await self._show_service_record()

    async def action_leaderboard(self) -> None:
        await self.app.push_screen(LeaderboardScreen(self._host))
