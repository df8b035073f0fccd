"""Setting a table up on a server: seats may be left open for friends."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from spytui.bots.levels import LEVELS
from spytui.match.record import Player
from spytui.rules.options import settle
from spytui.rules.seats import Seat
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.server.users import User
from spytui.spec import GameSpec
from spytui.storage.setups import LastSetup
from spytui.table.seating import STAND_IN, with_bots_named
from spytui.ui.screens.form import Field, turned
from spytui.ui.screens.setup import SetupPage

_YOU, _OPEN = "you", "open"
_ABOUT = {
    _YOU: "Your own seat.",
    _OPEN: "For a friend, who joins from their own terminal.",
}


class OnlineSetupPage(SetupPage):
    def __init__(
        self,
        spec: GameSpec,
        user: User,
        make: Callable[[TableConfig, Sequence[SeatHolder], int | None], Awaitable[None]],
        with_friends: bool,
    ) -> None:
        self._user, self._make = user, make
        last = user.setups.get(spec.id, {})
        occupants = last.get("seats") or [_YOU, *[STAND_IN] * (spec.seats[0] - 1)]
        if with_friends and _OPEN not in occupants:
            occupants = [occupant if occupant == _YOU else _OPEN for occupant in occupants]
        self._public, self._slow = last.get("public", False), last.get("slow", False)
        options = settle(spec.rules().options, last.get("options", {}))
        super().__init__(spec, LastSetup(self._players(occupants), options), self._make_table)

    @property
    def _occupants(self) -> list[str]:
        return [p.bot or (_YOU if p.name else _OPEN) for p in self.players]

    @property
    def start_label(self) -> str:
        return "Open the table" if _OPEN in self._occupants else super().start_label

    def _players(self, occupants: Sequence[str]) -> tuple[Player, ...]:
        people = {_YOU: Player(self._user.name), _OPEN: Player("")}
        return with_bots_named(
            [people.get(occupant) or Player("", occupant) for occupant in occupants]
        )

    def seat_field(self, seat: Seat, player: Player) -> Field:
        shown = player if player.name else Player("a friend")
        field = super().seat_field(seat, shown)._replace(turn=partial(self._turn, seat), edit=None)
        occupant = self._occupants[seat - 1]
        return field if player.bot else field._replace(value=occupant, about=_ABOUT[occupant])

    def last_fields(self) -> list[Field]:
        public = "Listed in the lobby, for anyone to join or watch."
        private = "Only those whom you give its code can join or watch."
        table = Field(
            "Table",
            "public" if self._public else "by invitation",
            public if self._public else private,
            self._turn_public,
        )
        if _OPEN not in self._occupants:
            return [table, *super().last_fields()]
        slow = "A bot may stand in for an absent player only after days."
        live = "The others may call in a bot for someone who is away for minutes."
        pace = "a move a day" if self._slow else "live"
        return [table, Field("Pace", pace, slow if self._slow else live, self._turn_slow)]

    def _turn(self, seat: Seat, by: int) -> None:
        occupants = self._occupants
        old = occupants[seat - 1]
        if old == _YOU:  # you change places with a neighbour
            other = (seat - 1 + by) % len(occupants)
            occupants[seat - 1], occupants[other] = occupants[other], _YOU
            self.cursor = f"Seat {other + 1}"
        else:
            occupants[seat - 1] = turned([_OPEN, *LEVELS], old, by)
        self.players = list(self._players(occupants))

    def _turn_count(self, by: int) -> None:
        """You keep a seat, and at a table for friends the new seats are open too."""
        occupants = self._occupants
        count = turned(self.spec.seats, len(occupants), by)
        occupants = [*occupants, *[_OPEN if _OPEN in occupants else STAND_IN] * count][:count]
        if _YOU not in occupants:
            occupants[-1] = _YOU
        self.players = list(self._players(occupants))

    def _turn_public(self, _by: int) -> None:
        self._public = not self._public

    def _turn_slow(self, _by: int) -> None:
        self._slow = not self._slow

    async def _make_table(self, setup: LastSetup) -> None:
        occupants = self._occupants
        people = {_YOU: SeatHolder(self._user), _OPEN: SeatHolder()}
        holders = [people.get(occupant) or SeatHolder(bot=occupant) for occupant in occupants]
        config = TableConfig(dict(setup.options), self._public, self._slow)
        last = {
            "seats": occupants,
            "options": config.options,
            "public": config.public,
            "slow": config.slow,
        }
        self._user.setups[self.spec.id] = last
        await self._make(config, holders, None if _OPEN in occupants else setup.seed)
