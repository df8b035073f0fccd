"""The club's tournaments, and each one's standings."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from spytui.rules.errors import BadInput
from spytui.rules.text import counted
from spytui.server.online_table import Stage
from spytui.server.round_robin import Placing, Tournament
from spytui.server.screens.game_picker import GamePicker
from spytui.server.screens.leaderboard import Podium
from spytui.server.screens.listing import ServerListScreen
from spytui.server.screens.ways import Ways
from spytui.server.users import User
from spytui.server.wording import part_in_round, progress, terms_of
from spytui.spec import GameSpec
from spytui.table.setup import Setup
from spytui.ui import keys
from spytui.ui.drawing.emblems import MEDAL
from spytui.ui.drawing.text import shortened
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.listing import verbs
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_RESULTS = {1: "1", 0.5: "=", 0: "0"}
_RULES = (
    "Everyone plays everyone once, at tables of two. A round begins when the last is over.",
    "A win is a point, and a shared one a half. One that took a hint scores nothing. A player who "
    "is a day past their clock forfeits.",
)


class TournamentsScreen(ServerListScreen[int]):
    BINDINGS: ClassVar = keys.in_order(
        *verbs("Look"), Binding("m", "make", "Open one", tooltip="Open a tournament for the club")
    )
    columns: ClassVar = {"": 4, "Game": 21, "Players": 12, "State": 0}
    empty = "No tournaments yet. Press m to open one; the club's chat will hear of it."
    empty_art = MEDAL

    def __init__(self, ways: Ways) -> None:
        super().__init__(TitleBar("Tournaments", corner=ways.host.user.name), ways.news)
        self.title = "Tournaments"
        self._ways, self._host = ways, ways.host
        self._listed: dict[int, Tournament] = {}

    def about(self) -> Sequence[str]:
        return _RULES

    def find_items(self) -> Sequence[int]:
        self._listed = {each.id: each for each in self._host.state.tournaments.listed()}
        return list(self._listed)

    def cells(self, item: int) -> Sequence[Span]:
        tournament = self._listed[item]
        own = ", with you" * (self._host.user in tournament.entrants)
        tones = {Stage.WAITING: "amber", Stage.PLAYING: "good"}
        return (
            Span(tournament.code, "dim"),
            Span(tournament.spec.title, tournament.spec.accent),
            Span(f"{len(tournament.entrants)}{own}", ""),
            Span(progress(tournament), tones.get(tournament.stage, "dim")),
        )

    def explain(self, item: int) -> Line:
        return terms_of(self._listed[item])

    def game_of(self, item: int) -> GameSpec:
        return self._listed[item].spec

    def verb(self, item: int) -> str:
        return "Look"

    async def choose(self, item: int) -> None:
        tournament = self._host.state.tournaments.get(item)
        await self.app.push_screen(StandingsScreen(self._ways, tournament))

    async def action_make(self) -> None:
        await self.app.push_screen(
            GamePicker("Open a tournament", self._host.catalog, self._set_up)
        )

    async def _set_up(self, spec: GameSpec) -> None:
        await self._ways.show_setup(self._host.tournament_setup(spec), self._open)

    async def _open(self, setup: Setup) -> None:
        number = await self._host.open_tournament(setup)
        with self.app.batch_update():
            while not self.is_active:
                await self.app.pop_screen()
            await self.choose(number)


class StandingsScreen(ServerListScreen[User]):
    BINDINGS: ClassVar = keys.in_order(
        *verbs("Play", "Watch"),
        Binding("e", "enter(True)", "Sign up", tooltip="Play in this tournament"),
        Binding("e", "enter(False)", "Withdraw", tooltip="Take your name off the list"),
        Binding("s", "start", "Start", tooltip="Close the list, and deal the first round"),
        Binding("x", "cancel", "Cancel", tooltip="Delete this tournament"),
    )
    columns: ClassVar = {"": 3, "Player": 17, "Points": 6, "Played": 6, "  Results": 18, "Now": 0}
    empty = "Nobody has entered. Press e to be the first."

    def __init__(self, ways: Ways, tournament: Tournament) -> None:
        super().__init__(TitleBar(tournament.spec.title, hue=tournament.spec.accent), ways.news)
        self.title = "Tournaments"
        self._host, self._tournament, self._enter = ways.host, tournament, ways.resume
        self._tournaments, self._podium = ways.host.state.tournaments, Podium()
        self._placings: dict[User, Placing] = {}
        self._was_listed = False

    def about(self) -> Sequence[str]:
        return _RULES

    def compose_list(self) -> ComposeResult:
        yield self._podium
        yield from super().compose_list()

    def find_items(self) -> Sequence[User]:
        try:
            self._tournament = self._tournaments.get(self._tournament.id)
        except BadInput:  # it was cancelled
            self.close()
        self._placings = {each.user: each for each in self._tournament.standings()}
        return list(self._placings)

    def look_again(self) -> None:
        super().look_again()
        tournament = self._tournament
        self.title_bar.status = f"tournament {tournament.code}"
        self.title_bar.corner = shortened(progress(tournament), 36)
        leaders = [each for each in self._placings.values() if each.points][:3]
        self._podium.names = [each.user.name for each in leaders]
        self._podium.places = [each.place for each in leaders]
        self._podium.redraw()
        # From the moment that they sign up, Enter leads to their own game.
        is_listed = (own := self._host.user) in self.items
        if is_listed and not self._was_listed:
            self.choices.highlighted = self.items.index(own)
        self._was_listed = is_listed

    def cells(self, item: User) -> Sequence[Span]:
        place, _, points, played = self._placings[item]
        games = (each for each in self._tournament.fixtures if item in each.players)
        results = [f.points[f.players.index(item)] for f in games if f.is_over]
        is_own, is_ranked = item is self._host.user, any(p.points for p in self._placings.values())
        return (
            Span(f"{place:>2}" if is_ranked else "", "dim"),
            Span(item.name, "amber strong" if is_own else ""),
            Span(f"{points:>6g}", "strong"),
            Span(f"{played:>6}", ""),
            Span("  " + " ".join(_RESULTS[each] for each in results[-8:]), "dim"),
            Span(self._doing(item), "good" if is_own else ""),
        )

    def _doing(self, user: User) -> str:
        if now := self._tournament.table_of(user):
            return "".join(f"against {each.name}" for each in now.players if each is not user)
        return "sits out" if self._tournament.sits_out(user) else ""

    def explain(self, item: User) -> Line:
        tournament, user, advice = self._tournament, self._host.user, ""
        if tournament.stage is Stage.PLAYING and user in self.items:
            advice = f"\n{part_in_round(tournament, user)}"
        elif tournament.stage is Stage.WAITING:
            starter = "Press s" if tournament.maker is user else "They will start it"
            advice = f"\n{counted(len(self.items), 'player')} so far. {starter} when all are in."
        return [terms_of(tournament), Span(advice, "amber")]

    def game_of(self, item: User) -> GameSpec:
        return self._tournament.spec

    def verb(self, item: User) -> str:
        if not (fixture := self._tournament.table_of(item)):
            return ""
        return "Play" if self._host.user in fixture.players else "Watch"

    async def choose(self, item: User) -> None:
        fixture = self._tournament.table_of(item)
        assert fixture
        await self._enter(fixture.code)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        tournament, user = self._tournament, self._host.user
        is_open = tournament.stage is Stage.WAITING
        if action == "enter":
            return is_open and parameters == (user not in tournament.entrants,)
        if action in ("start", "cancel"):
            return is_open and tournament.maker is user
        return super().check_action(action, parameters)

    async def action_enter(self, _entering: bool) -> None:
        await self._tournaments.enter_or_leave(self._tournament.id, self._host.user)

    async def action_start(self) -> None:
        start = partial(self._tournaments.start, self._tournament.id, self._host.user)
        text = "Nobody can enter after this, and the first round's clocks begin."
        await self.app.push_screen(Confirm("Start the tournament?", text, "Start", start))

    async def action_cancel(self) -> None:
        cancel = partial(self._tournaments.cancel, self._tournament.id, self._host.user)
        text = "It is deleted, with its list of players."
        await self.app.push_screen(Confirm("Cancel the tournament?", text, "Delete it", cancel))
