"""Three monkeys' run on a server's screens."""

from random import Random

from spytui.server.limits import Limits
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.storage.folders import Folders
from tests.server.clients import until
from tests.server.hosting import hosted
from tests.server.tables import Person, waiting_table
from tests.soak.enclosure import enclosure
from tests.soak.games import part_played
from tests.soak.monkey import Monkey, let_loose
from tests.soak.outings import EVENTS

_VISITS = {
    "Lobby": (None, "l"),
    "GamePicker": (None, "lm"),
    "Setup": (None, "lm1"),
    "Ask": (None, "lj"),
    "Results": (None, "s"),
    "Leaderboard": (None, "sb"),
    "Friends": (None, "f"),
    "Tournaments": (None, "ft"),
    "Account": (None, "a"),
    "ServerSettings": (None, "o"),
    "Keys": (None, "oe"),
    "Waiting": ("waiting", ""),
    "Online": ("playing", ""),
    "People": ("playing", "t"),
    "Chat": ("playing", "c"),
}
"""As for this machine's screens."""
SERVER_SIGHTS = {"screens": set(_VISITS)}
_MOST_TABLES = 1000


async def server_monkeys(spec, seed, tally, events=EVENTS):
    """A guest visits each kind of screen. Then all roam, two friends beginning at one table."""
    rng, folders = Random(f"{spec.id}/{seed}"), Folders.locate()
    folders.data.mkdir(parents=True, exist_ok=True)
    with enclosure(folders.data.parent, rng) as searches:
        async with hosted(tables_per_minute=_MOST_TABLES) as host:
            ada, bo = Person(host, "Ada"), Person(host, "Bo")
            table = await waiting_table(ada, rng.choice(spec.seats), spec.id, public=True)
            clients = [await each.join(table, then="Ada") for each in (ada, bo)]
            clients.append(await host.client(None, "Cy"))
            apps = [watcher.__self__ for watcher in host.state.lobby.watchers]
            monkeys = [
                _RemoteMonkey(client, app, spec, rng, searches, tally)
                for client, app in zip(clients, apps, strict=True)
            ]
            try:
                openings = _openings(apps[-1], spec, part_played(spec, rng, 0, ["random"]))
                each = max(1, events // 3 // len(_VISITS))
                for kind, (opening, keys) in _VISITS.items():
                    await monkeys[-1].visit(kind, openings.get(opening), keys)
                    for _ in range(each):
                        await monkeys[-1].act()
                await let_loose(monkeys, rng, events - each * len(_VISITS))
            finally:
                for app in apps:
                    del app.exit


def _openings(app, spec, record):
    lobby = app.host.state.lobby

    async def waiting():
        holders = [SeatHolder(app.host.user), *[SeatHolder()] * (spec.seats[0] - 1)]
        await app.enter(await lobby.make(app.host.user, spec.id, TableConfig({}), holders, None))

    async def playing():
        await app.enter(await lobby.seat_alone(app.host.user, record))

    return {"waiting": waiting, "playing": playing}


class _RemoteMonkey(Monkey):
    """Its window is a real SSH client's. Keys go straight to the app, to know when they land."""

    def __init__(self, client, *rest):
        super().__init__(*rest)
        self._client = client

    async def resize(self, width, height):
        self._client.channel.change_terminal_size(width, height)
        limits = Limits()
        size = (min(width, limits.columns), min(height, limits.rows))
        await until(lambda: self.screen.outer_size == size)
        await self.settle()

    def awaits_a_friend(self, play):
        return play.handle.waiting_on and not play.handle.is_wanted
