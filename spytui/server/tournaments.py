"""Opening, entering and running round robins.

All that is stored is who entered. The rest follows from their tables, so a restart loses nothing.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from time import time

from spytui.rules.errors import BadInput
from spytui.rules.options import OptionValue
from spytui.rules.text import listed
from spytui.server.chat import ChatMessage
from spytui.server.club import Club
from spytui.server.database import writing
from spytui.server.notices import plain_name
from spytui.server.online_table import OnlineTable, SeatHolder, Stage, TableConfig
from spytui.server.round_robin import Fixture, Tournament, rounds
from spytui.server.users import User
from spytui.spec import GameSpec
from spytui.table.online_setup import DAY

_FINISHED_LISTED = 10


class Tournaments:
    def __init__(self, club: Club) -> None:
        self._club, self._lobby = club, club.lobby
        self._database, self._users = club.lobby.database, club.lobby.users
        self._is_due = True
        """A round may be over."""

    def table_changed(self, table: OnlineTable, listed: bool) -> None:
        self._is_due |= bool(listed and table.config.tournament)

    # Reading

    def unfinished(self) -> list[Tournament]:
        query = "SELECT id FROM tournaments WHERE stage IN (?, ?) ORDER BY id DESC"
        rows = self._database.execute(query, (Stage.WAITING, Stage.PLAYING))
        return [self.get(number) for (number,) in rows]

    def listed(self) -> list[Tournament]:
        query = "SELECT id FROM tournaments WHERE stage IN (?, ?) ORDER BY touched DESC LIMIT ?"
        rows = self._database.execute(query, (Stage.FINISHED, Stage.CLOSED, _FINISHED_LISTED))
        return [*self.unfinished(), *(self.get(number) for (number,) in rows)]

    def get(self, number: int) -> Tournament:
        rows, user = self._database.execute, self._users.get
        query = "SELECT game, stage, maker, options, clock, touched FROM tournaments WHERE id = ?"
        if not (row := rows(query, (number,)).fetchone()):
            raise BadInput("there is no such tournament")
        game, stage, maker, options, clock, touched = row
        entered = rows("SELECT player FROM entrants WHERE tournament = ? ORDER BY id", (number,))
        return Tournament(
            number,
            self._lobby.catalog.by_id(game),
            Stage(stage),
            user(maker),
            json.loads(options),
            clock,
            touched,
            [user(each) for (each,) in entered],
            self._fixtures(number),
        )

    def _fixtures(self, number: int) -> list[Fixture]:
        """A win is a point and a shared one a half, but nothing if it took a hint."""
        query = """
            SELECT code, json_extract(terms, '$.round'), stage, player, won, assisted
            FROM tables JOIN seats USING (code)
            WHERE json_extract(terms, '$.tournament') = ? ORDER BY 2, code, seat
        """
        rows, found = self._database.execute(query, (number,)), []
        for (code, round_, stage), seats in groupby(rows, itemgetter(0, 1, 2)):
            *_, players, won, assisted = zip(*seats, strict=True)
            earned = zip(won, assisted, strict=True)
            points = tuple(1 / sum(won) if each and not hint else 0 for each, hint in earned)
            users = tuple(map(self._users.get, players))
            found.append(Fixture(code, round_, Stage(stage), users, points))
        return found

    # What members do

    async def open(
        self, maker: User, spec: GameSpec, options: Mapping[str, OptionValue], clock: int
    ) -> int:
        await self._database.unlocked()
        limits, others = self._lobby.limits, self.unfinished()
        if len(others) >= limits.tournaments:
            raise BadInput(f"the club has all the tournaments that it allows ({len(others)})")
        if sum(each.maker is maker for each in others) >= limits.tournaments_per_player:
            raise BadInput("you have as many tournaments as one player may open here")
        maker.challenges.spend("you have opened too many; wait a few minutes")
        self._users.save(maker)
        with writing(self._database) as database:
            row = (spec.id, Stage.WAITING, maker.id, json.dumps(options), clock, time())
            made = database.execute("INSERT INTO tournaments VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
            database.execute("INSERT INTO entrants VALUES (NULL, ?, ?)", (made.lastrowid, maker.id))
        self._say(f"{maker.name} has opened a tournament of {spec.title}.")
        assert made.lastrowid
        return made.lastrowid

    async def enter_or_leave(self, number: int, user: User) -> None:
        tournament = await self._unstarted(number)
        change = "DELETE FROM entrants WHERE tournament = ? AND player = ?"
        if user not in tournament.entrants:
            if len(tournament.entrants) >= self._lobby.limits.tournament_players:
                raise BadInput("that tournament is full")
            change = "INSERT INTO entrants VALUES (NULL, ?, ?)"
        user.table_joins.spend("you have sat down too often; wait a minute")
        self._users.save(user)
        with writing(self._database) as database:
            database.execute(change, (number, user.id))
            database.execute("UPDATE tournaments SET touched = ? WHERE id = ?", (time(), number))
        self._lobby.presence.club_changed()

    async def start(self, number: int, user: User) -> None:
        tournament = await self._unstarted(number, maker=user)
        if len(tournament.entrants) < 2:
            raise BadInput("a tournament needs two players or more")
        self._set_stage(tournament, Stage.PLAYING)
        self._is_due = True
        await self.go_on()

    async def cancel(self, number: int, user: User) -> None:
        self.delete(await self._unstarted(number, maker=user))

    async def _unstarted(self, number: int, maker: User | None = None) -> Tournament:
        await self._database.unlocked()
        if (tournament := self.get(number)).stage is not Stage.WAITING:
            raise BadInput("that tournament has already started")
        if maker and maker is not tournament.maker:
            raise BadInput(f"only {tournament.maker.name}, who opened it, can do that")
        return tournament

    def delete(self, tournament: Tournament) -> None:
        with writing(self._database) as database:
            database.execute("DELETE FROM entrants WHERE tournament = ?", (tournament.id,))
            database.execute("DELETE FROM tournaments WHERE id = ?", (tournament.id,))
        self._lobby.presence.club_changed()

    def close(self, tournament: Tournament) -> None:
        """No more rounds. Games under way go on, and count in its standings."""
        if tournament.stage is Stage.WAITING:
            self.delete(tournament)
        else:
            self._set_stage(tournament, Stage.CLOSED)

    # Running

    async def go_on(self) -> None:
        """Deal each round that is due. It is safe to stop at any point, and to repeat."""
        if not self._is_due:
            return
        self._is_due = False
        try:
            for tournament in self.unfinished():
                if tournament.stage is Stage.PLAYING:
                    await self._go_on(self.get(tournament.id))
        except BaseException:
            self._is_due = True
            raise
        self._lobby.presence.club_changed()

    async def _go_on(self, tournament: Tournament) -> None:
        for number, pairs in enumerate(rounds(tournament.entrants), 1):
            laid = {f.players: f for f in tournament.fixtures if f.round == number}
            if all(pair in laid and laid[pair].is_over for pair in pairs):
                continue
            # All are laid before anything is awaited, so that two callers cannot both lay one.
            new = [self._lay(tournament, number, pair) for pair in pairs if pair not in laid]
            for table in (*new, *(self._lobby.tables.get(each.code) for each in laid.values())):
                if table and table.stage is Stage.WAITING:
                    await self._lobby.start(table)
            return
        self._set_stage(tournament, Stage.FINISHED)
        names = listed(each.name for each in tournament.winners) or "nobody"
        self._say(news := f"The tournament of {tournament.spec.title} is won by {names}.")
        for user in tournament.entrants:
            self._lobby.presence.tell(user, news)

    def _lay(self, tournament: Tournament, number: int, pair: tuple[User, User]) -> OnlineTable:
        """No limit on tables refuses it, since those on tournaments bound them."""
        lobby, spec = self._lobby, tournament.spec
        config = TableConfig(
            tournament.options,
            public=True,
            slow=tournament.clock >= DAY,
            starts_when_full=True,
            clock=tournament.clock,
            tournament=tournament.id,
            round=number,
        )
        table = lobby.add_table(pair[0], spec.id, config, [SeatHolder(each) for each in pair])
        news = f"Round {number} of the {spec.title} tournament has begun, and you play"
        for user, rival in (pair, pair[::-1]):
            lobby.presence.tell(user, f"{news} {rival.name}. The table is in your lobby.")
            lobby.channel.notify(user, f"{news} {plain_name(rival)}.")
        return table

    def _set_stage(self, tournament: Tournament, stage: Stage) -> None:
        with writing(self._database) as database:
            change = "UPDATE tournaments SET stage = ?, touched = ? WHERE id = ?"
            database.execute(change, (stage, time(), tournament.id))
        self._lobby.presence.club_changed()

    def _say(self, news: str) -> None:
        with suppress(BadInput):  # what it tells of has happened anyway
            self._club.post(ChatMessage(None, "", news))
