"""Take the pictures in screenshots/, from the real app in the middle of seeded games."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rich.color import ColorSystem
from textual.pilot import Pilot

from spytui import bot
from spytui.games.catalog import CATALOG
from spytui.host.openings import Menu, NewGame, Opening
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.storage.folders import Folders
from spytui.table.seating import players_from
from spytui.ui.app import LocalApp

FOLDER = Path(__file__).parent.parent / "screenshots"
WIDE = (120, 40)
TO_THE_END = 10**6


class Shot(NamedTuple):
    name: str
    game: str = ""
    """Empty for a picture that starts from the menu."""
    seats: str = "Ada,normal"
    options: Mapping[str, object] = {}
    seed: int = 1
    moves: int = 0
    """How many moves seat 1 has made."""
    keys: str = ""
    size: tuple[int, int] = (80, 24)
    theme: str = "dark"


SHOTS = (
    Shot("menu"),
    Shot("setup", keys="1 n"),
    Shot("guided-game", keys="1 enter enter"),
    Shot("hint", "agent-avenue", seed=9, moves=12, keys="h y"),
    Shot("debrief", "agent-avenue", "Ada,normal", seed=9, moves=TO_THE_END, keys="enter 2"),
    Shot("rules", keys="r m o l e"),
    Shot("curtain", "agent-avenue", "Ada,Bo"),
    Shot("ending", "agent-avenue", seed=4, moves=TO_THE_END, keys="enter"),
    Shot("agent-avenue", "agent-avenue", seed=4, moves=5, keys="1"),
    Shot("agent-avenue-light", "agent-avenue", seed=4, moves=4, theme="light"),
    Shot("agent-avenue-wide", "agent-avenue", options={"mode": "advanced"}, moves=5, size=WIDE),
    Shot("animals-in-espionage", "animals-in-espionage", seed=3, moves=3, keys="2"),
    Shot(
        "animals-in-espionage-wide",
        "animals-in-espionage",
        options={"mole": True, "walrus": True},
        moves=10,
        size=WIDE,
    ),
    Shot("secret-of-the-woods", "secret-of-the-woods", "Ada,normal,normal", seed=3, moves=11),
    Shot("secret-of-the-woods-wide", "secret-of-the-woods", seed=3, moves=15, size=WIDE),
    Shot("spy-n-battle", "spy-n-battle", "Ada,normal,normal,normal", moves=26),
    Shot("spy-n-battle-wide", "spy-n-battle", "Ada,normal,normal", moves=41, size=WIDE),
    Shot("infiltration", "infiltration", "Ada" + ",normal" * 5, seed=15, moves=13),
    Shot("infiltration-wide", "infiltration", seed=2, moves=24, size=WIDE),
    Shot("zoologistics", "zoologistics", "Ada" + ",normal" * 3, seed=3, moves=9),
    Shot("zoologistics-wide", "zoologistics", "Ada,normal,normal", seed=3, moves=11, size=WIDE),
    Shot(
        "zoologistics-ending",
        "zoologistics",
        "Ada,normal,normal",
        seed=3,
        moves=TO_THE_END,
        keys="enter",
    ),
    Shot("crisis-spies", "crisis-spies", "Ada" + ",normal" * 4, seed=3, moves=13),
    Shot("crisis-spies-wide", "crisis-spies", "Ada,normal,normal", seed=3, moves=15, size=WIDE),
)


def opening(shot: Shot) -> Opening:
    """Bots play every seat until seat 1 has made its moves and is to act again."""
    if not shot.game:
        return Menu()
    players = players_from(shot.seats.split(","))
    referee = Referee(Record.new(CATALOG.find(shot.game), players, shot.options, shot.seed))
    player, made = bot("normal", shot.seed), 0
    while not referee.outcome and (made < shot.moves or 1 not in referee.to_act()):
        seat = referee.to_act()[0]
        referee.play(seat, player.choose(referee.view(seat)))
        made += seat == 1
    return NewGame(referee.record())


@asynccontextmanager
async def camera(shot: Shot) -> AsyncIterator[Pilot[None]]:
    with TemporaryDirectory() as home:
        app = LocalApp(CATALOG, Folders.under(Path(home)), opening(shot))
        app.settings = replace(app.settings, name="Ada", theme=shot.theme, pace="instant")
        app.depth = ColorSystem.TRUECOLOR
        async with app.run_test(size=shot.size) as pilot:
            yield pilot


async def picture_after(pilot: Pilot[None], *keys: str) -> str:
    await pilot.press(*keys)
    await pilot.pause()
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    picture = pilot.app.export_screenshot(title="spytui", simplify=True)
    # A picture should fetch no fonts, and change only when the screen does.
    picture = re.sub(r"\s*@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    picture = picture.replace("Fira Code,", "DejaVu Sans Mono, Menlo, Consolas,")
    picture = picture.replace("font-size: 20px", "font-size: 20.26px")  # their cell is narrower
    return re.sub(r"terminal-\d+", "t", picture).replace("<svg ", '<svg xml:space="preserve" ', 1)


async def take(shot: Shot) -> str:
    async with camera(shot) as pilot:
        return await picture_after(pilot, *shot.keys.split())


def main(words: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    for shot in SHOTS:
        if not words or any(word in shot.name for word in words):
            path = FOLDER / f"{shot.name}.svg"
            path.write_text(asyncio.run(take(shot)), encoding="utf-8")
            print(path.name)


if __name__ == "__main__":
    main(sys.argv[1:])
