"""The host for one session on a server: its user, and the lobby's tables."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime

from spytui.host.contract import DailyStatus, PastGame, UnfinishedGame
from spytui.match.record import Record
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.server import codes, offers
from spytui.server.notices import checked_handle
from spytui.server.online_table import OnlineTable, SeatHolder, TableConfig
from spytui.server.participant import Participant
from spytui.server.presence import Login
from spytui.server.state import ServerState
from spytui.server.users import User
from spytui.server.wording import describe, introduction
from spytui.spec import GameSpec
from spytui.storage.keymap import USUAL_KEYS, read_keymap
from spytui.storage.player_names import checked_new_name
from spytui.storage.service import PlayedGame
from spytui.storage.settings import Settings
from spytui.table.daily import result_line
from spytui.table.online_setup import DAY, OnlineSetup, TournamentSetup
from spytui.table.playing_on import played_on
from spytui.table.puzzle_book import PuzzleBook
from spytui.table.seat_handle import SeatHandle
from spytui.table.setup import OPEN, Setup


class ServerTable:
    """Waiting for people, chat and stand-ins go through its `participant`."""

    def __init__(self, host: ServerHost, participant: Participant) -> None:
        self._host, self.participant, self.key = host, participant, participant.table.code
        self.spec = participant.table.spec

    @property
    def handles(self) -> Sequence[SeatHandle]:
        return [self.participant.handle()] if self.participant.table.game else []

    async def rematch(self) -> ServerTable:
        return await self._host.enter(*await self.participant.rematch())

    async def close(self) -> None:
        if self._host.table is self:
            self._host.table = None
            self.participant.end()


class ServerHost:
    """A `Host`. Whoever makes it calls `leave`."""

    settings_problems: Sequence[str] = ()
    needs_indexing = False

    def __init__(self, state: ServerState, login: Login) -> None:
        self.state, self.login, self._lobby = state, login, state.lobby
        self.catalog, self.thinker = state.catalog, state.lobby.thinker
        self.table: ServerTable | None = None

    @property
    def user(self) -> User:
        """A code can change who it is."""
        return self.login.user

    @property
    def settings(self) -> Settings:
        return self.user.settings

    def change_settings(self, **changes: str) -> str:
        if "name" in changes:
            changes["name"] = checked_new_name(changes["name"])
        settings = replace(self.settings, **changes)  # type: ignore[arg-type]
        self.state.users.change_settings(self.user, settings)
        if "name" in changes:
            self._lobby.user_changed(self.user)
        return ""

    def change_key(self, action: str, key: str) -> None:
        """A remote player has no settings file, so this is their line of its `[keys]` table."""
        others = {name: each for name, each in self.settings.keys.items() if name != action}
        problems: list[str] = []
        keys = read_keymap({**others, action: key or USUAL_KEYS[action]}, problems)
        if problems:
            raise BadInput(problems[0])
        self.state.users.change_settings(self.user, replace(self.settings, keys=keys))

    def greeting(self) -> str:
        turns = len(self.tables_waiting())
        waiting = f" Your turn at {counted(turns, 'table')}." if turns else ""
        count = len(self._lobby.offers_to(self.user))
        offered = f" {counted(count, 'offer')} in the lobby." if count else ""
        return introduction(self.user) + (waiting or offered)

    # Games played

    def tables_waiting(self) -> list[OnlineTable]:
        """Those where it is this user's turn."""
        return [each for each in self._lobby.tables_of(self.user) if each.is_waiting_for(self.user)]

    def latest_unfinished(self) -> UnfinishedGame | None:
        return next(map(self._listed, self._lobby.tables_of(self.user)), None)

    async def index(self) -> None:
        """The database needs none."""

    def unfinished(self) -> list[UnfinishedGame]:
        return [self._listed(table) for table in self._lobby.tables_of(self.user)]

    def open_tables(self) -> list[UnfinishedGame]:
        """Offers, the user's own, the public ones, and last their idle ones."""
        lobby, user = self._lobby, self.user
        return [
            self._listed(each) for each in (*lobby.tables_open_to(user), *lobby.idle_tables(user))
        ]

    def _listed(self, table: OnlineTable) -> UnfinishedGame:
        label = describe(table, self.user)
        return UnfinishedGame(table.code, label, f"{label}.", table.spec.id)

    def past_games(self) -> list[PastGame]:
        by_id = self.catalog.by_id
        return [
            PastGame(code, by_id(game).title, datetime.fromtimestamp(at, UTC), won, others)
            for code, game, at, won, others in self._lobby.store.results(self.user)
        ]

    def finished_record(self, key: str) -> Record:
        table = self.state.find_table(self.login, key)
        if not table.seat_of(self.user):
            raise BadInput("only those who played a game can have its record")
        if not table.game or not table.game.referee.outcome:
            raise BadInput("that game is not finished, and its record holds everyone's secrets")
        return table.game.referee.record()

    def played_games(self) -> Sequence[PlayedGame]:
        return self._lobby.store.played_games(self.user)

    def is_own_seat(self, record: Record, seat: Seat) -> bool:
        """Only a table's record is ever shown here."""
        return bool(self.table and self.table.participant.seat == seat)

    @property
    def puzzles(self) -> PuzzleBook:
        users = self.state.users
        return PuzzleBook(
            self.catalog,
            lambda: users.puzzle_log(self.user),
            lambda change: users.change_puzzle_log(self.user, change),
        )

    # Setting up

    def first_visit(self, spec: GameSpec) -> bool:
        is_first = spec.id not in self.user.setups
        self.user.setups.setdefault(spec.id, {})
        return is_first

    def new_setup(self, spec: GameSpec) -> OnlineSetup:
        return OnlineSetup(spec, self.user.name)

    def last_setup(self, spec: GameSpec) -> OnlineSetup:
        return OnlineSetup.from_dict(spec, self.user.name, self.user.setups.get(spec.id, {}))

    def challenge_setup(self, spec: GameSpec, name: str) -> OnlineSetup:
        setup = self.last_setup(spec)
        setup.seat_two()
        setup.rival, setup.starts_when_full = self.rival_named(name), True
        return setup

    def rival_named(self, name: str) -> str:
        """As they spell it."""
        if (rival := self.state.users.named(name)) is self.user:
            raise BadInput("you cannot challenge yourself")
        return rival.name

    def tournament_setup(self, spec: GameSpec) -> TournamentSetup:
        setup = TournamentSetup(spec, self.user.name)
        setup.seat_two()
        return setup

    async def open_tournament(self, setup: Setup) -> int:
        assert isinstance(setup, TournamentSetup)
        return await self.state.tournaments.open(self.user, setup.spec, setup.options, setup.clock)

    def check_has_channel(self) -> None:
        if not self._lobby.channel.is_open:
            raise BadInput("this club has no channel for notices; its host can add one")

    async def set_notices(self, handle: str | None) -> None:
        """`None` stops them. Otherwise it is what was typed as a handle, which may be nothing."""
        if handle is not None:
            self.check_has_channel()
        await self.state.database.unlocked()
        self.user.renames.spend("you have changed that too often; wait a minute")
        self.state.users.set_handle(self.user, handle and checked_handle(handle))

    # Getting to a table, and leaving it

    def guest_who_may_be_back(self, table: OnlineTable) -> User | None:
        """A guest whose line dropped comes back as a stranger, and would sit beside themselves."""
        if not self.user.is_guest or table.is_over or self._lobby.store.has_a_seat(self.user):
            return None
        # The server may not yet know that the line is dead. Then the same login name is the sign.
        unnumbered = self.user.name.rstrip("0123456789").rstrip()
        guests = (each for each in table.people if each.is_guest)
        return next((g for g in guests if g not in table.present or g.name == unnumbered), None)

    async def return_as_guest(self, code: str) -> None:
        if len(codes.normalise(code)) != codes.Kind.GUEST:
            raise BadInput(f"a guest's code has {codes.Kind.GUEST} letters and digits")
        await self.state.redeem(self.login, code)

    async def start(self, setup: Setup) -> ServerTable:
        assert isinstance(setup, OnlineSetup)
        user, game_id = self.user, setup.spec.id
        holders = [
            SeatHolder(bot=player.bot) if player.bot or not player.name else SeatHolder(user)
            for player in setup.players
        ]
        if setup.rival:
            if SeatHolder() not in holders:
                raise BadInput(f"leave a seat open for {setup.rival}")
            rival = self.state.users.named(setup.rival)
            holders[holders.index(SeatHolder())] = SeatHolder(invited=rival)
        clock = setup.clock if OPEN in setup.occupants else 0
        config = TableConfig(
            dict(setup.options),
            setup.public,
            slow=clock >= DAY,
            starts_when_full=setup.starts_when_full,
            series=setup.series.to_dict(),
            clock=clock,
        )
        user.setups[game_id] = setup.to_dict()
        table = await offers.make_table(self._lobby, user, game_id, config, holders, setup.seed)
        return await self.enter(table)

    async def resume(self, key: str) -> ServerTable:
        """Any table's code will do. A user's own are spared the limit on wrong codes."""
        known = (table for table in self._lobby.tables_open_to(self.user) if table.code == key)
        return await self.enter(next(known, None) or self.state.find_table(self.login, key))

    async def salvage(self, key: str) -> ServerTable:
        raise BadInput("only the server's host can repair a table's record")

    async def play_on(self, record: Record, steps: int, seat: Seat) -> ServerTable:
        afresh = played_on(record, steps, seat, alone=True)
        return await self.enter(await self._lobby.seat_alone(self.user, afresh))

    async def enter(
        self, table: OnlineTable, seat: Seat | None = None, watch: bool = False
    ) -> ServerTable:
        """Take a free seat, this one if possible, unless the user has one or only watches."""
        participant = await Participant.join(self._lobby, table, self.user, seat, watch)
        if self.table:
            await self.table.close()
        self.table = ServerTable(self, participant)
        return self.table

    async def leave(self, plain: bool = False) -> str:
        if self.table:
            await self.table.close()
        if not self._lobby.tables_of(self.user):
            return ""
        lines = ["Your games are saved." if plain else "", self.way_back(plain)]
        return "\n".join(filter(None, lines))

    def way_back(self, plain: bool) -> str:
        """For a guest; a player has their key."""
        code = self.user.guest_code
        return f"To get your seat back: {self.state.join_line(code, plain)}" if code else ""

    # The daily assignment

    def daily(self, day: date) -> DailyStatus:
        first = self._lobby.daily_table(self.user, day)
        if not first or not first.game:
            return DailyStatus(False)
        result = result_line(first.game.referee.record())
        return DailyStatus(True, None if first.is_over else first.code, result)

    async def play_daily(self, day: date) -> ServerTable:
        return await self.enter(await self._lobby.next_attempt(self.user, day))
