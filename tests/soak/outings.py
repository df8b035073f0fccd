"""One monkey's run, on this machine's screens or on a server's."""

from dataclasses import replace
from random import Random

from spytui.games.catalog import CATALOG
from spytui.host import openings
from spytui.server.limits import Limits
from spytui.storage.folders import Folders
from spytui.storage.records import write_record
from spytui.storage.saves import Saves
from spytui.storage.settings import DRAWINGS, THEMES, change_settings
from tests.server.clients import until
from tests.server.hosting import hosted
from tests.server.tables import Person, waiting_table
from tests.soak.enclosure import enclosure
from tests.soak.games import part_played
from tests.soak.monkey import Monkey
from tests.ui.driving import running

EVENTS = 500
_BETWEEN_TRIPS_HOME = 125
_SITTERS = ("random", "random", "easy", "normal", "hard", "Bo", "WWWWWWWWWWWWWWWW", "中文" * 8)
_EVERYWHERE = {"Menu", "Ending", "Debrief", "Replay", "Rules", "Help", "Notes", "Log", "Confirm"}
_EVERYWHERE |= {"Offer", "Lesson", "Daily", "Settings", "Service record"}
LOCAL_SIGHTS = {
    "screens": _EVERYWHERE | {"Setup", "Game", "Saves", "Export"},
    "reached": {"curtain", "hint", "undo", "play on", "playing out", "played to the end"}
    | {"ASCII", "too small", *(f"{theme} theme" for theme in THEMES)},
}
SERVER_SIGHTS = {
    "screens": {"Lobby", "GamePicker", "OnlineSetup", "WaitingPage", "OnlineGame", "People", "Chat"}
    | {"Account", "Results", "Leaderboard"}
}


async def local_monkey(spec, seed, tally, events=EVENTS):
    """It finds saves at every stage, since few outings are long enough for a whole game."""
    rng, folders = Random(f"{spec.id}/{seed}"), Folders.locate()
    pace = rng.choice(("instant", "instant", "instant", "fast", "normal"))
    change_settings(folders, theme=rng.choice(THEMES), pace=pace, drawing=rng.choice(DRAWINGS))
    over, late, early = (part_played(spec, rng, s, _SITTERS) for s in (1, 0.93, rng.random()))
    broken = replace(early, steps=(*early.steps, "9 xyzzy"))
    for number, record in enumerate((broken, over, early)):
        dated = replace(record, extra={"saved": f"202{number}-01-01"})
        write_record(Saves(CATALOG, folders).folder / f"{number}.json", dated)
    opening = openings.Learn(spec) if seed % 4 == 3 else openings.NewGame(late)
    home = folders.data.parent
    with enclosure(home, rng) as searches:
        async with running(home, opening, pace=None) as driver:
            await _let_loose([Monkey(driver.app, spec, rng, searches, tally)], rng, events)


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
                await _let_loose(monkeys, rng, events)
            finally:
                for app in apps:
                    del app.exit


async def _let_loose(monkeys, rng, events):
    for event in range(1, events + 1):
        monkey = rng.choice(monkeys)
        await monkey.act()
        if event % _BETWEEN_TRIPS_HOME == 0:
            await monkey.go_home()
    for monkey in monkeys:
        await monkey.go_home()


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
