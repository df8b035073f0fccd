"""Who is best at each game on this server."""

from collections.abc import Sequence
from functools import partial

from spytui.server.state import ServerState
from spytui.server.users import User
from spytui.spec import GameSpec
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, padded
from spytui.ui.keys import Command, Key
from spytui.ui.screens.form import turned
from spytui.ui.screens.page import Page
from spytui.ui.shell import Shell
from spytui.ui.widgets.bars import title_bar

_LEADERBOARD = Key("b", "leaderboard")
_RULE = (
    "Matches between people count, unless the winner had a hint. A rating starts at 1000, and is "
    "cautious: it rises as wins make it surer."
)


class LeaderboardPage(Page):
    arrows = None

    def __init__(self, state: ServerState, user: User) -> None:
        super().__init__()
        self._state, self._user = state, user
        played = state.lobby.store.results(user)
        self._open(self.shell.catalog.by_id(played[0].game) if played else self.shell.catalog[0])

    def _open(self, spec: GameSpec) -> None:
        self._spec, self.accent = spec, spec.accent
        self._ranks = list(enumerate(self._state.leaderboard(spec).ranks(), 1))

    def paint(self, area: Area) -> None:
        number = f"{self.shell.catalog.index(self._spec) + 1} of {len(self.shell.catalog)}"
        title_bar(area, "Leaderboard", self._spec.title, number)
        body = area.part(0, 2).centred(70, area.height)
        height = body.height - 5
        shown = self._ranks[:height]
        own = [(place, rank) for place, rank in self._ranks if rank.user_id == self._user.id]
        if own and own[0] not in shown:
            shown[-1:] = own
        heading = f"{'':6}{'Player':<24}{'Rating':>8}{'Games':>8}{'Wins':>8}"
        lines: list[Line] = [[(heading, "accent bold")]]
        for place, rank in shown:
            name = padded(self._state.users.get(rank.user_id).name, 24)
            row = f"{place:>4}  {name}{rank.rating:>8}{rank.games:>8}{rank.wins:>8}"
            lines.append([(row, "bold"), ("  you", "accent")] if (place, rank) in own else row)
        body.write(0, lines if shown else ["No two people have finished this game here yet."])
        body.write(body.height - 3, [_RULE], "dim")

    def commands(self) -> Sequence[Command]:
        return [
            Command(Key("left", "previous game"), partial(self._turn, -1)),
            Command(Key("right", "next game"), partial(self._turn, 1)),
            *super().commands(),
        ]

    def _turn(self, by: int) -> None:
        self._open(turned(self.shell.catalog, self._spec, by))


def leaderboard_command(shell: Shell, state: ServerState, user: User) -> Command:
    return Command(_LEADERBOARD, lambda: shell.show(LeaderboardPage(state, user)))
