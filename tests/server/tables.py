"""Tables on an in-process server, laid out at any point of a game."""

from dataclasses import replace
from random import Random

from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.server import codes
from spytui.server.host import ServerHost
from spytui.server.online_table import OnlineTable, SeatHolder, TableConfig
from spytui.server.participant import Participant
from spytui.server.presence import Login
from spytui.storage.records import read_record, write_record
from tests.server.clients import new_key
from tests.variants import SPECS

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
SEED = 918273645546372819


class Person:
    def __init__(self, host, name, pace="instant"):
        self.host, self.name, self.key = host, name, new_key()
        self.user = host.state.users.with_key(self.key.get_fingerprint(), name)
        self.user.settings = replace(self.user.settings, pace=pace)
        host.state.users.save(self.user)

    async def at_the_menu(self):
        return await self.host.client(self.key, self.name)

    async def join(self, table, then="saved"):
        return await self.host.client(self.key, self.name, f"join {table.code}", then=then)


def people(host, count=2):
    return [Person(host, name) for name in NAMES[:count]]


def dealt(game="agent-avenue", seats=2, seed=SEED, players=NAMES):
    return Referee.replay(
        Record.new(SPECS.find(game), [Player(name) for name in players[:seats]], {}, seed)
    )


def played_until(referee, condition):
    rng = Random(1)
    while not condition(referee):
        seat = referee.to_act()[0]
        referee.play(seat, rng.choice(referee.moves(seat)))
    return referee


async def waiting_table(maker, seats=2, game="agent-avenue", **config):
    holders = [SeatHolder(maker.user), *[SeatHolder()] * (seats - 1)]
    return await maker.host.state.lobby.make(
        maker.user, game, TableConfig({}, **config), holders, None
    )


async def restore_table(occupants, referee, code=None, **config):
    """The server takes the table up as it would at a restart, so nobody may be at one yet."""
    lobby, record = occupants[0].host.state.lobby, referee.record()
    code = code or codes.new_code(codes.Kind.TABLE)
    holders = [SeatHolder(each.user) for each in occupants]
    lobby.store.save(
        OnlineTable(code, record.info, occupants[0].user, TableConfig({}, **config), holders)
    )
    write_record(lobby.store.record_path(code), record)
    await lobby.open()
    return lobby.find(code)


def saved(host, table):
    return read_record(SPECS, host.state.lobby.store.record_path(table.code))


async def move_for(table, seat, verb=""):
    moves = table.game.referee.moves(seat)
    await table.game.play(seat, next(move for move in moves if move.startswith(verb)))


def participant(person, table):
    return Participant(person.host.state.lobby, table, person.user)


def session_host(person):
    """What a session of theirs would act through."""
    login = Login(person.user, person.key.get_fingerprint(), "", print)
    return ServerHost(person.host.state, login)


def let_pass(table, seconds):
    for seat in table.waiting_since:
        table.waiting_since[seat] -= seconds
