"""Record the README's animation: the last turns of a seeded game of Agent Avenue."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Sequence
from itertools import groupby
from time import monotonic
from typing import Any, NamedTuple
from unittest.mock import patch

from PIL import Image
from textual.pilot import Pilot

from scripts.camera import FOLDER, Rows, Shot, camera, is_playing_out, rows_on, settle
from scripts.png import picture
from spytui import bot
from spytui.ui.game.play import PlayControls
from spytui.ui.game.playback import PACES
from spytui.ui.game.screen import GameScreen

SCENE = Shot("recording", "agent-avenue", seed=18, moves=4)
_SLOWED = 4
"""Moves are played out so many times slower than they are shown, so that no frame is missed."""
_A_FRAME = 0.06
_MOST_MOVES = 5


class Frame(NamedTuple):
    rows: Rows
    seconds: float


async def film(pilot: Pilot[None]) -> AsyncIterator[Frame]:
    while is_playing_out(pilot):
        began, rows = monotonic(), rows_on(pilot)
        await asyncio.sleep(began + _A_FRAME * _SLOWED - monotonic())
        yield Frame(rows, (monotonic() - began) / _SLOWED)
    await settle(pilot)


def _key_towards(table: GameScreen[Any], target: Hashable) -> str:
    order = list(table.spots)
    ahead = (order.index(target) - order.index(table.cursor)) % len(order)
    return "tab" if 2 * ahead <= len(order) else "shift+tab"


async def record() -> AsyncIterator[Frame]:
    """The normal bot picks the person's moves, and they are made with the keys."""
    player = bot("normal", SCENE.seed)
    async with camera(SCENE, pace="normal") as pilot:
        table = pilot.app.screen
        assert isinstance(table, GameScreen)
        controls = table.query_one(PlayControls)
        for _ in range(_MOST_MOVES):
            if not (choosing := controls.move):
                break
            yield Frame(rows_on(pilot), 1.4)
            move = player.choose(choosing.view)
            for choice in choosing.routes_to([move])[move].values():
                while controls.cursor != choice.target:
                    await pilot.press(_key_towards(table, choice.target))
                    yield Frame(rows_on(pilot), 0.7)
                if not choice.move:
                    await pilot.press("enter")
                    yield Frame(rows_on(pilot), 1)
            pilot.app.simulate_key("enter")  # the pilot would wait for the motion to end
            while controls.move is choosing:
                await asyncio.sleep(0.002)
            async for frame in film(pilot):
                yield frame
        yield Frame(rows_on(pilot), 2.5)
        if controls.state.view.outcome:
            await pilot.press("enter")
            await settle(pilot)
            yield Frame(rows_on(pilot), 3.5)


def _palette(images: Sequence[Image.Image]) -> Image.Image:
    """The colours that cover most of any one picture, exactly."""
    areas: Counter[Any] = Counter()
    for image in images:
        colours = image.getcolors(image.width * image.height) or ()
        areas |= Counter({colour: area for area, colour in colours})
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour, _ in areas.most_common(255) for level in colour])
    return palette


def save(frames: Sequence[Frame]) -> None:
    """One palette and no dithering, so that the file holds only what changes."""
    stills = [
        (picture(rows), sum(frame.seconds for frame in same))
        for rows, same in groupby(frames, lambda frame: frame.rows)
    ]
    palette = _palette([image for image, _ in stills])
    first, *rest = (
        image.quantize(palette=palette, dither=Image.Dither.NONE) for image, _ in stills
    )
    path = FOLDER / f"{SCENE.name}.gif"
    durations = [round(1000 * seconds) for _, seconds in stills]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    print(f"{path.name}: {len(stills)} frames, {sum(durations) / 1000:.0f} s")


async def main() -> None:
    with patch.dict(PACES, normal=PACES["normal"] * _SLOWED):
        save([frame async for frame in record()])


if __name__ == "__main__":
    asyncio.run(main())
