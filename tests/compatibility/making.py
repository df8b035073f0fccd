"""Makes this release's folder: a SPYTUI_HOME, and beside its files what they held when made."""

import asyncio
import json
import shutil
import sys
from contextlib import closing
from dataclasses import asdict
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from spytui import __version__
from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.match.series import Series, with_series
from spytui.storage.attempts import note_attempt
from spytui.storage.files import write_text
from spytui.storage.folders import Folders
from spytui.storage.keymap import USUAL_KEYS
from spytui.storage.puzzle_log import change_puzzle_log, read_puzzle_log
from spytui.storage.saves import Saves
from spytui.storage.service import service_record
from spytui.storage.settings import Settings, change_settings, settings_path
from spytui.storage.setups import LastSetup, is_first_visit, remember_setup
from spytui.table import daily
from spytui.table.seating import players_from
from spytui.table.table import Table
from spytui.table.thinking import Thinker
from tests.compatibility.describing import (
    describe_game,
    describe_puzzles,
    describe_service,
    describe_setup,
)
from tests.compatibility.making_server import make_server
from tests.compatibility.playing import play_on, solve_puzzles

DAY = date(2026, 12, 25)
OWN_KEYS = [*"wsadfbiz", "f2", "ctrl+g", "insert", "f1", "delete", "backspace"]
# Each is saved twice, with different seeds: once finished, and once after so many steps.
GAMES = [
    ("agent-avenue", "Ada,Zoë,normal,easy", {"mode": "advanced"}, 60),
    ("animals-in-espionage", "Ada,normal", {"mole": True, "walrus": True}, 40),
    ("secret-of-the-woods", "Ada,Zoë,easy", {}, 60),
    ("spy-n-battle", "easy,Ada,random", {}, 50),
    ("infiltration", "Ada,normal,Zoë,easy", {"extract": True}, 70),
    ("zoologistics", "Zoë,Ada,normal", {}, 60),
    ("crisis-spies", "Ada,normal,easy", {"spies": True, "austerity": "easy"}, 110),
]
# The seat that each of these games has resigned to a bot, or given a hint.
RESIGNED = {"secret-of-the-woods": 2, "infiltration": 3}
ASSISTED = {"animals-in-espionage": 1, "spy-n-battle": 2}


async def make_save(saves, record, steps=None):
    with closing(saves.create(record.game)) as slot:
        table = Table(record, slot.write, Thinker(CATALOG).think)
        await table.open()
        await play_on(table, 35)
        if "daily" not in record.extra:
            if seat := RESIGNED.get(record.game):
                await table.resign(seat)
            if seat := ASSISTED.get(record.game):
                await table.assist(seat)
        await play_on(table, steps)
        await table.close()
    assert bool(table.referee.outcome) == (steps is None)
    return slot.id, describe_game(table.referee)


async def make_home(folders):
    saves = Saves(CATALOG, folders)
    made = [await make_save(saves, daily.assignment(CATALOG, DAY, "Ada"))]
    note_attempt(folders, DAY)
    for game, seats, options, steps in GAMES:
        players = players_from(seats.split(","))
        made.append(await make_save(saves, Record.new(CATALOG.find(game), players, options, 1)))
        made.append(
            await make_save(
                saves, Record.new(CATALOG.find(game), players, options, 2**62 + 1), steps
            )
        )

    match = Record.new(CATALOG.find("avenue"), players_from(["Ada", "@puffin"]), {}, 3)
    made.append(await make_save(saves, with_series(match, Series(5, 1, (1, 0)))))
    change_puzzle_log(folders, lambda log: solve_puzzles(log, DAY))

    # Only the file sets keys, so they are written as a player would write them.
    keys = dict(zip(USUAL_KEYS, OWN_KEYS, strict=True))
    lines = "".join(f'{action} = "{key}"\n' for action, key in keys.items())
    write_text(settings_path(folders), f"[keys]\n# For the left hand.\n{lines}")
    change_settings(
        folders, name="Ada", theme="high-contrast", pace="fast", motion="reduced", drawing="ascii"
    )
    settings = Settings("Ada", "high-contrast", "fast", "reduced", "ascii", keys)

    setup = LastSetup(players_from(["Ada", "Zoë", "hard"]), {"mode": "advanced"}, 12, 3)
    remember_setup(folders, CATALOG.by_id("agent-avenue"), setup)
    is_first_visit(folders, "agent-avenue")
    return {
        "saves": dict(made),
        "service": {"Ada": describe_service(service_record(CATALOG, saves.played_games("Ada")))},
        "daily": DAY.isoformat(),
        "puzzles": describe_puzzles(read_puzzle_log(folders)),
        "settings": asdict(settings),
        "setups": {"agent-avenue": describe_setup(setup)},
        "server": await make_server(folders.server, DAY),
    }


def main():
    release = Path(__file__).parent / __version__
    if release.exists():
        sys.exit(f"{release} is there already, and a release's files are never made again")
    with TemporaryDirectory() as home:
        expected = asyncio.run(make_home(Folders.under(home)))
        text = json.dumps(expected, indent=1, ensure_ascii=False)
        write_text(Path(home, "expected.json"), text + "\n")
        shutil.copytree(home, release, ignore=shutil.ignore_patterns("cache", "*.lock"))


if __name__ == "__main__":
    main()
