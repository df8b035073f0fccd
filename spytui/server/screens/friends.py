"""Who is in the club: see who is online, chat, and challenge someone."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from spytui.server.club import ClubRoom, Member
from spytui.server.screens.game_picker import GamePicker
from spytui.server.screens.listing import ListWithChat
from spytui.server.screens.tournaments import TournamentsScreen
from spytui.server.screens.ways import Ways
from spytui.server.wording import head_to_head, whereabouts
from spytui.spec import GameSpec
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import Side, pawn
from spytui.ui.drawing.text import shortened
from spytui.ui.screens.dialogs import Ask
from spytui.ui.screens.listing import verbs
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_COATS = ("amber", "teal", "orange", "good", "bad")
_FIGURE_WIDTH = 10


class Lounge(Picture):
    """Those who are online, as many as there is room for."""

    names: Sequence[str] = ()

    def draw(self, area: Area) -> None:
        wall = area.part(0, 0, height=area.height - 1)
        wall.gradient("felt", area.mix("felt", "amber", 0.14))
        area.part(0, wall.height).fill("bar")
        names, top = self.names[: area.width // _FIGURE_WIDTH], wall.height // 6
        columns = area.columns(len(names), widest=24) if names else ()
        for name, column, coat in zip(names, columns, cycle(_COATS), strict=False):
            pawn(column.part(1, top, column.width - 1, wall.height - top), Side("●", coat))
            column.centre(wall.height, shortened(name, column.width - 1), f"{coat} strong")


class FriendsScreen(ListWithChat[str]):
    """Its items are ids, so that the cursor stays on someone who comes or goes."""

    BINDINGS: ClassVar = keys.in_order(
        *verbs("Challenge"),
        Binding("n", "by_name", "By name", tooltip="Challenge someone by typing their name"),
        Binding("t", "tournaments", "Tournaments", tooltip="Enter or open a round robin"),
        Binding("m", "mute", show=False, tooltip="Hide their chat and challenges, or show them"),
    )
    columns: ClassVar = {"Player": 16, "Seen": 15, "Score": 0}
    empty = "Nobody else has been here yet. Friends come in as you did."

    def __init__(self, ways: Ways) -> None:
        self._ways, self._host = ways, ways.host
        room = ClubRoom(ways.host.state.club, ways.host.login)
        super().__init__(TitleBar("Friends"), room, ways.news)
        self.title = "Friends"
        self._members: dict[str, Member] = {}
        self._lounge = Lounge()

    def about(self) -> Sequence[str]:
        return ("A score counts the games that just one of you two won, with yours first.",)

    def compose_list(self) -> ComposeResult:
        yield self._lounge
        yield from super().compose_list()

    def find_items(self) -> Sequence[str]:
        members = self._host.state.club.members(self._host.user)
        self._members = {member.id: member for member in members}
        online = [self._host.user.name, *(each.name for each in members if each.seen is None)]
        self.title_bar.corner = f"{len(online)} online, counting you"
        if online != self._lounge.names:
            self._lounge.names = online
            self._lounge.redraw()
        return list(self._members)

    def cells(self, item: str) -> Sequence[Span]:
        member = self._members[item]
        won, lost = member.score
        seen = Span(whereabouts(member), "good" if member.seen is None else "dim")
        return (
            Span(member.name, "strong"),
            Span("muted", "bad") if item in self._host.user.muted else seen,
            Span(f"{won}–{lost}" if won or lost else "", "good" if won > lost else ""),
        )

    def explain(self, item: str) -> Line:
        return head_to_head(self._members[item], self._host.catalog)

    def verb(self, item: str) -> str:
        return "Challenge"

    async def choose(self, item: str) -> None:
        await self._pick_game(self._members[item].name)

    async def _pick_game(self, name: str) -> None:
        async def set_up(spec: GameSpec) -> None:
            await self._ways.show_setup(self._host.challenge_setup(spec, name))

        await self.app.push_screen(GamePicker(f"Challenge {name}", self._host.catalog, set_up))

    async def action_by_name(self) -> None:
        async def accept(typed: str) -> None:
            self.app.go_on_with(partial(self._pick_game, self._host.rival_named(typed)))

        await self.app.push_screen(Ask("Challenge someone", "What is their name here?", accept))

    async def action_tournaments(self) -> None:
        await self.app.push_screen(TournamentsScreen(self._ways))

    async def action_mute(self) -> None:
        state = self._host.state
        await state.database.unlocked()
        if self.selected:
            other = state.users.named(self._members[self.selected].name)
            state.users.toggle_mute(self._host.user, other)
            self.news.publish(None)
