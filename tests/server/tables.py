"""Tables on an in-process server, laid out at any point of a game."""

from dataclasses import replace
from random import Random

from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.server import codes
from spytui.server.room import Place, Room, Terms
from spytui.storage.records import read_record, write_record
from tests.server.clients import new_key

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
SEED = 918273645546372819


class Person:
    def __init__(self, host, name, pace="instant"):
        self.host, self.name, self.key = host, name, new_key()
        self.member = host.club.members.with_key(self.key.get_fingerprint(), name)
        self.member.settings = replace(self.member.settings, pace=pace)
        host.club.members.keep(self.member)

    async def at_the_menu(self):
        return await self.host.client(self.key, self.name)

    async def join(self, room, then="saved"):
        return await self.host.client(self.key, self.name, f"join {room.code}", then=then)


def people(host, count=2):
    return [Person(host, name) for name in NAMES[:count]]


def dealt(game="agent-avenue", seats=2, seed=SEED):
    return Referee.replay(Record.new(game, [Player(name) for name in NAMES[:seats]], {}, seed))


def played_until(referee, condition):
    rng = Random(1)
    while not condition(referee):
        seat = referee.to_act()[0]
        referee.play(seat, rng.choice(referee.moves(seat)))
    return referee


async def gathering(maker, seats=2, game="agent-avenue", **terms):
    places = [Place(maker.member), *[Place()] * (seats - 1)]
    return await maker.host.club.lobby.make(maker.member, game, Terms({}, **terms), places, None)


async def lay_out(sitters, referee, code=None, **terms):
    """The server takes the table up as it would at a restart, so nobody may be at one yet."""
    lobby, record = sitters[0].host.club.lobby, referee.record()
    code = code or codes.new_code(codes.Kind.TABLE)
    places = [Place(each.member) for each in sitters]
    lobby.archive.keep(Room(code, record.game, sitters[0].member, Terms({}, **terms), places))
    write_record(lobby.archive.record_path(code), record)
    await lobby.open()
    return lobby.rooms[code]


def saved(host, room):
    return read_record(host.club.lobby.archive.record_path(room.code))


async def move_for(room, seat, verb=""):
    moves = room.table.referee.moves(seat)
    await room.table.play(seat, next(move for move in moves if move.startswith(verb)))
