"""One monkey's run on this machine's screens: the rare sights, each kind of screen, a free roam."""

from dataclasses import replace
from functools import partial
from random import Random

from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.match.referee import Referee
from spytui.storage.folders import Folders
from spytui.storage.records import write_record
from spytui.storage.saves import Saves
from spytui.storage.settings import THEMES
from tests.soak.enclosure import enclosure
from tests.soak.games import part_played
from tests.soak.gestures import always, asking_for_a_hint, playing, playing_and_undoing
from tests.soak.monkey import Monkey, let_loose
from tests.ui.driving import TRUE_COLOUR, running

EVENTS = 500
_SITTERS = ("random", "random", "easy", "normal", "hard", "Bo", "WWWWWWWWWWWWWWWW", "中文" * 8)
_LOOKS = (
    {"term": TRUE_COLOUR, "theme": "dark", "pace": "normal", "motion": "full"},
    {"term": TRUE_COLOUR, "theme": "light", "pace": "instant", "motion": "reduced"},
    {"term": "xterm-256color", "theme": "high-contrast", "pace": "fast", "motion": "full"},
    {"term": "vt100", "theme": "dark", "pace": "instant", "motion": "full"},
    {"term": "xterm", "theme": "light", "pace": "normal", "motion": "reduced"},
)
"""Consecutive seeds go round these, so that a full run is sure to see each."""
_VISITS = {
    "Offer": ("set-up", ""),
    "Setup": ("form", ""),
    "Lesson": ("form", "g"),
    "Saves": (None, "s"),
    "Ask": (None, "se"),
    "Daily": (None, "d"),
    "Puzzles": (None, "p"),
    "Puzzle": (None, ["p", "enter"]),
    "Service": (None, "v"),
    "Rules": (None, "r"),
    "Settings": (None, "o"),
    "Menu": (None, ""),
    "Ending": ("over", ["enter"]),
    "Debrief": ("over", ["enter", "2"]),
    "Replay": ("over", ["enter", "3"]),
    "Curtain": ("shared", ""),
    "Help": ("alone", "?"),
    "Notes": ("alone", "n"),
    "Log": ("alone", "l"),
    "Confirm": ("alone", "!"),
    "Play": ("alone", ""),
}
"""The way from the menu to each kind of screen: what to open, and the keys to press there."""
KINDS = tuple(_VISITS)
LOCAL_SIGHTS = {
    "screens": set(KINDS),
    "reached": {"hint", "undo", "play on", "playing out", "mid-motion", "played to the end"}
    | {"ASCII", "too small", *(f"{theme} theme" for theme in (*THEMES, "dark-16"))},
}


async def local_monkey(spec, seed, tally, events=EVENTS, kinds=KINDS, pursues=True):
    """A third of the events are spent on the visits. The roam begins late in a game, and finds
    saves at every stage, since few outings are long enough for a whole game."""
    rng, folders = Random(f"{spec.id}/{seed}"), Folders.locate()
    over, late, early = (part_played(spec, rng, s, _SITTERS) for s in (1, 0.93, rng.random()))
    broken = replace(early, steps=(*early.steps, "9 xyzzy"))
    for number, record in enumerate((broken, over, early)):
        dated = replace(record, extra={"saved": f"202{number}-01-01"})
        write_record(Saves(CATALOG, folders).folder / f"{number}.json", dated)
    home = folders.data.parent
    with enclosure(home, rng) as searches:
        async with running(home, **_LOOKS[seed % len(_LOOKS)]) as driver:
            monkey = Monkey(driver.app, spec, rng, searches, tally)
            openings = _openings(driver.app, spec, over, part_played(spec, rng, 0, ["random"]))
            if pursues:
                await _make_sure_of_sights(monkey, openings)
            each = max(1, events // 3 // len(kinds))
            for kind in kinds:
                opening, keys = _VISITS[kind]
                await monkey.visit(kind, openings.get(opening), keys)
                for _ in range(each):
                    await monkey.act()
            driver.app.go_on_with(_table(driver.app, late))
            await driver.settle()
            await let_loose([monkey], rng, events - monkey.events)


async def _make_sure_of_sights(monkey, openings):
    """Before chance has changed any setting."""
    settings = monkey.app.settings
    paced = settings.pace == "normal"  # otherwise a move is over before anyone looks
    await monkey.visit("Play", openings["alone"], "")
    await monkey.pursue({"hint"}, asking_for_a_hint)
    await monkey.pursue({"undo", "playing out"} if paced else {"undo"}, playing_and_undoing())
    await monkey.pursue({"too small"}, always("resize", (60, 20)))
    await monkey.visit("Replay", openings["over"], ["enter", "3"])
    if paced and settings.motion == "full":
        await monkey.pursue({"mid-motion"}, always("press", ("right",)))
    await monkey.pursue({"play on"}, always("press", ("p",)))
    await monkey.visit("Curtain", openings["last move"], "")
    await monkey.pursue({"played to the end"}, playing)


def _among_people(record):
    return replace(record, players=tuple(Player(player.name) for player in record.players))


def _openings(app, spec, over, alone):
    last_move = replace(over, steps=over.steps[: Referee.replay(over).decisions[-1].step])
    unplayed = CATALOG[[*CATALOG].index(spec) - 1]  # the guide is offered only to a newcomer
    return {
        "set-up": partial(app.set_up, unplayed),
        "form": lambda: app.show_setup(app.host.last_setup(spec)),
        "over": _table(app, over),
        "alone": _table(app, alone),
        "shared": _table(app, _among_people(alone)),
        "last move": _table(app, _among_people(last_move)),
    }


def _table(app, record):
    return app.opener(partial(app.host.start_record, record))
