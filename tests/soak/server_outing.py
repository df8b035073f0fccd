"""Three monkeys' run on a server's screens."""

from random import Random

from spytui.server.limits import Limits
from spytui.storage.folders import Folders
from tests.server.clients import until
from tests.server.hosting import hosted
from tests.server.tables import Person, waiting_table
from tests.soak.enclosure import enclosure
from tests.soak.monkey import Monkey, let_loose
from tests.soak.outings import EVENTS

SERVER_SIGHTS = {
    "screens": {"Lobby", "GamePicker", "OnlineSetup", "Gathering", "OnlineGame", "People", "Chat"}
    | {"Account", "Results", "Leaderboard"}
}


async def server_monkeys(spec, seed, tally, events=EVENTS):
    """Two friends, who begin at one table, and a guest."""
    rng, folders = Random(f"{spec.id}/{seed}"), Folders.locate()
    folders.data.mkdir(parents=True, exist_ok=True)
    with enclosure(folders.data.parent, rng) as searches:
        async with hosted() as host:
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
                await let_loose(monkeys, rng, events)
            finally:
                for app in apps:
                    del app.exit


class _RemoteMonkey(Monkey):
    """Its window is a real SSH client's. Keys go straight to the app, to know when they land."""

    def __init__(self, client, *rest):
        super().__init__(*rest)
        self._client = client

    async def resize(self, width, height):
        self._client.channel.change_terminal_size(width, height)
        limits = Limits()
        await until(lambda: self.app.size == (min(width, limits.columns), min(height, limits.rows)))
        await self.settle()

    def awaits_a_friend(self, game):
        return game.handle.waiting_on and not game.handle.is_wanted
