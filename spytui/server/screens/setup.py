"""Setting a table up on a server: seats may be left open for friends."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from spytui.bots.levels import LEVELS
from spytui.match.record import Player
from spytui.rules.options import settle
from spytui.rules.seats import Seat
from spytui.server.members import Member
from spytui.server.room import Place, Terms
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
        listing: GameSpec,
        member: Member,
        make: Callable[[Terms, Sequence[Place], int | None], Awaitable[None]],
        with_friends: bool,
    ) -> None:
        self._member, self._make = member, make
        last = member.setups.get(listing.id, {})
        sitters = last.get("seats") or [_YOU, *[STAND_IN] * (listing.seats[0] - 1)]
        if with_friends and _OPEN not in sitters:
            sitters = [sitter if sitter == _YOU else _OPEN for sitter in sitters]
        self._public, self._slow = last.get("public", False), last.get("slow", False)
        options = settle(listing.rules().options, last.get("options", {}))
        super().__init__(listing, LastSetup(self._players(sitters), options), self._make_table)

    @property
    def _sitters(self) -> list[str]:
        return [p.bot or (_YOU if p.name else _OPEN) for p in self.players]

    @property
    def start_label(self) -> str:
        return "Open the table" if _OPEN in self._sitters else super().start_label

    def _players(self, sitters: Sequence[str]) -> tuple[Player, ...]:
        people = {_YOU: Player(self._member.name), _OPEN: Player("")}
        return with_bots_named([people.get(sitter) or Player("", sitter) for sitter in sitters])

    def seat_field(self, seat: Seat, player: Player) -> Field:
        shown = player if player.name else Player("a friend")
        field = super().seat_field(seat, shown)._replace(turn=partial(self._turn, seat), edit=None)
        sitter = self._sitters[seat - 1]
        return field if player.bot else field._replace(value=sitter, about=_ABOUT[sitter])

    def last_fields(self) -> list[Field]:
        public = "Listed in the lobby, for anyone to join or watch."
        private = "Only those whom you give its code can join or watch."
        table = Field(
            "Table",
            "public" if self._public else "by invitation",
            public if self._public else private,
            self._turn_public,
        )
        if _OPEN not in self._sitters:
            return [table, *super().last_fields()]
        slow = "A bot may stand in for an absent player only after days."
        live = "The others may call in a bot for someone who is away for minutes."
        pace = "a move a day" if self._slow else "live"
        return [table, Field("Pace", pace, slow if self._slow else live, self._turn_slow)]

    def _turn(self, seat: Seat, by: int) -> None:
        sitters = self._sitters
        old = sitters[seat - 1]
        if old == _YOU:  # you change places with a neighbour
            other = (seat - 1 + by) % len(sitters)
            sitters[seat - 1], sitters[other] = sitters[other], _YOU
            self.cursor = f"Seat {other + 1}"
        else:
            sitters[seat - 1] = turned([_OPEN, *LEVELS], old, by)
        self.players = list(self._players(sitters))

    def _turn_count(self, by: int) -> None:
        """You keep a seat, and at a table for friends the new seats are open too."""
        sitters = self._sitters
        count = turned(self.listing.seats, len(sitters), by)
        sitters = [*sitters, *[_OPEN if _OPEN in sitters else STAND_IN] * count][:count]
        if _YOU not in sitters:
            sitters[-1] = _YOU
        self.players = list(self._players(sitters))

    def _turn_public(self, _by: int) -> None:
        self._public = not self._public

    def _turn_slow(self, _by: int) -> None:
        self._slow = not self._slow

    async def _make_table(self, setup: LastSetup) -> None:
        sitters = self._sitters
        people = {_YOU: Place(self._member), _OPEN: Place()}
        places = [people.get(sitter) or Place(bot=sitter) for sitter in sitters]
        terms = Terms(dict(setup.options), self._public, self._slow)
        last = {
            "seats": sitters,
            "options": terms.options,
            "public": terms.public,
            "slow": terms.slow,
        }
        self._member.setups[self.listing.id] = last
        await self._make(terms, places, None if _OPEN in sitters else setup.seed)
