"""The menu, the list of saves and the service record with thousands of saves, against none.

Needs a POSIX system. Exits 1 if a target is missed.
"""

import argparse
import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

import spytui
from benchmarks.speed.processes import (
    MENU,
    SPYTUI,
    Cost,
    environment,
    in_turns,
    report,
    until_done,
    until_shown,
)
from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.spec import Catalog, GameSpec
from spytui.storage import index
from spytui.storage.folders import Folders
from spytui.storage.records import write_record
from spytui.storage.saves import Saves, SaveState, Summary
from spytui.storage.summarising import summarise
from spytui.table.seating import with_bots_named

_GAMES_OF_EACH = 4


def finished_game(spec: GameSpec, seed: int) -> Record:
    """The normal bot makes every move, the person's too."""
    seats = spec.seats[seed % len(spec.seats)]
    match, bot = spytui.Match.new(spec.id, seats, {}, seed), spytui.bot("normal", seed)
    while not match.outcome:
        seat = match.to_act()[0]
        match.play(seat, bot.choose(match.view(seat)))
    players = with_bots_named([Player("Player"), *[Player("", "normal")] * (seats - 1)])
    return replace(Record.from_dict(match.record(), CATALOG.by_id), players=tuple(players))


def stock(saves: Saves, originals: Path, count: int) -> float:
    """Fill the folder with copies, and index them. Returns the CPU seconds to replay one save.

    A copy is given its original's summary, since replaying thousands would take most of the run.
    """
    for folder in (originals, saves.folder):
        folder.mkdir(parents=True)
    for seed in range(_GAMES_OF_EACH):
        for spec in CATALOG:
            write_record(originals / f"{spec.id}-{seed}.json", finished_game(spec, seed))
    began = process_time()
    known = [
        summarise(CATALOG, originals, path.name, path.stat())
        for path in sorted(originals.iterdir())
    ]
    each = (process_time() - began) / len(known)
    copies = {f"{n}-{save.file}": save for n, save in zip(range(count), cycle(known))}
    for file, save in copies.items():
        shutil.copyfile(save.path, saves.folder / file)

    def summary_of_copy(_: Catalog, folder: Path, file: str, status: os.stat_result) -> Summary:
        return copies[file]._replace(
            folder=folder, file=file, saved=status.st_mtime, fingerprint=file
        )

    with patch.object(index, "summarise", summary_of_copy):
        listed = saves.list()
    assert sum(save.state is SaveState.FINISHED for save in listed) == count
    return each


def contenders(folder: Path) -> dict[str, Callable[[], Cost]]:
    none, many, cold = (environment(folder, home) for home in ("none", "many", "cold"))

    def without_an_index() -> Cost:
        shutil.rmtree(Folders.under(folder / "cold").cache, ignore_errors=True)
        return until_shown([SPYTUI], cold, MENU)

    return {
        "none": partial(until_shown, [SPYTUI], none, MENU),
        "menu": partial(until_shown, [SPYTUI], many, MENU),
        "list": partial(until_shown, [SPYTUI], many, MENU, ("s", "Debrief")),
        "record": partial(until_shown, [SPYTUI], many, MENU, ("v", "All games")),
        "cold": without_an_index,
        "saves": partial(until_done, [SPYTUI, "saves"], many),
        "stats": partial(until_done, [SPYTUI, "stats"], many),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--saves", type=int, default=5000)
    args = parser.parse_args()
    with TemporaryDirectory() as name:
        folder = Path(name)
        many, cold = Folders.under(folder / "many"), Folders.under(folder / "cold")
        each = stock(Saves(CATALOG, many), folder / "originals", args.saves)
        cold.data.parent.mkdir()
        cold.data.symlink_to(many.data)
        costs = in_turns(contenders(folder), args.rounds)
    none = costs["none"]
    report("The menu, with no saves", none)
    print(f"With {args.saves:,} finished saves:")
    held = [
        report("  The menu", costs["menu"], none, 1.2),
        report("  The list of saves", costs["list"], none, 2),
        report("  The service record", costs["record"], none, 2),
        report("  The menu, with no index", costs["cold"], none),
        report("  spytui saves", costs["saves"], none),
        report("  spytui stats", costs["stats"], none),
    ]
    print(f"Index: {each * 1000:.1f} ms of CPU a save, about {each * args.saves:.0f} s in all.")
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
