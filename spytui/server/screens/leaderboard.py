"""Who is best at each game on this server."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from spytui.server.host import ServerHost
from spytui.server.ratings import Rank
from spytui.server.screens.listing import ServerListScreen
from spytui.spec import GameSpec
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.emblems import MEDAL
from spytui.ui.drawing.pieces import Side, pawn
from spytui.ui.drawing.text import shortened
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

LEADERBOARD = Binding("b", "leaderboard", "Leaderboard", tooltip="Who is best at each game")
_RULE = (
    "Matches between people count, unless the winner had a hint. A rating starts at 1000, and is "
    "cautious: it rises as wins make it surer."
)
_MEDALS = (Side("★", "amber"), Side("◆", "dim"), Side("●", "orange"))


class Podium(Picture):
    names: Sequence[str] = ()
    places: Sequence[int] = (1, 2, 3)
    """Those who are level stand as high as each other."""

    def draw(self, area: Area) -> None:
        area.gradient("felt", area.mix("felt", "amber", 0.14))
        rise = max(area.height // 10, 1)
        if not self.names:
            area.centre((area.height - 3 * rise) // 2, "The first winners will stand here.", "dim")
        second, first, third = area.columns(3, widest=24)
        for index, column in enumerate((first, second, third)):
            place = self.places[index] - 1 if index < len(self.places) else index
            step, medal = column.part(0, area.height - (3 - place) * rise), _MEDALS[place]
            step.fill(area.mix("bar", medal.colour, 0.25))
            if index < len(self.names):
                label = f"{place + 1} {shortened(self.names[index], column.width - 4)}"
                step.centre(0, label, f"{medal.colour} strong")
                tall = area.height - 3 * rise
                pawn(column.part(0, (place * rise), height=tall), medal)


class LeaderboardScreen(ServerListScreen[tuple[int, Rank]]):
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("left", "turn(-1)", "Previous game"),
        keys.shared("right", "turn(1)", "Next game"),
    )
    columns: ClassVar = {"": 4, "Player": 32, "Rating": 7, " Games": 7, "  Wins": 7, " ": 0}
    empty = "No two people have finished this game here yet."
    empty_art = MEDAL

    def __init__(self, host: ServerHost) -> None:
        super().__init__(TitleBar("Leaderboard"))
        self.title = "Leaderboard"
        self._host, self._podium = host, Podium()
        played = host.state.lobby.store.results(host.user)
        self._spec = host.catalog.by_id(played[0].game) if played else host.catalog[0]

    def about(self) -> Sequence[str]:
        return (_RULE,)

    def compose_list(self) -> ComposeResult:
        yield self._podium
        yield from super().compose_list()

    def find_items(self) -> Sequence[tuple[int, Rank]]:
        return list(enumerate(self._host.state.leaderboard(self._spec).ranks(), 1))

    def look_again(self) -> None:
        super().look_again()
        catalog, user = self._host.catalog, self._host.user
        self.title_bar.status = [Span(self._spec.title, f"{self._spec.accent} strong")]
        self.title_bar.corner = f"{catalog.index(self._spec) + 1} of {len(catalog)}"
        own = (place - 1 for place, rank in self.items if rank.user_id == user.id)
        self.choices.highlighted = next(own, 0)
        self._podium.names = [self._name_of(rank) for _, rank in self.items[:3]]
        self._podium.redraw()

    def _name_of(self, rank: Rank) -> str:
        return self._host.state.users.get(rank.user_id).name

    def cells(self, item: tuple[int, Rank]) -> Sequence[Span]:
        place, rank = item
        own = rank.user_id == self._host.user.id
        return (
            Span(f"{place:>3}", "dim"),
            Span(self._name_of(rank), "strong" if own else ""),
            Span(f"{rank.rating:>6}", "strong"),
            Span(f"{rank.games:>6}", ""),
            Span(f"{rank.wins:>6}", ""),
            Span(" you" if own else "", "amber"),
        )

    def explain(self, item: tuple[int, Rank]) -> Line:
        return [Span(_RULE, "dim")]

    def game_of(self, item: tuple[int, Rank]) -> GameSpec:
        return self._spec

    def action_turn(self, by: int) -> None:
        catalog = self._host.catalog
        self._spec = catalog[(catalog.index(self._spec) + by) % len(catalog)]
        self.look_again()
