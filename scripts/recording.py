"""Record the README's animation: the end of a seeded game against `hard`, and its debrief."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from spytui.ui.screens.game import GamePage

from scripts.screenshots import FOLDER, Shot, camera, picture_after
from spytui.ui.app import LocalApp

SCENE = Shot("recording", "agent-avenue", "Ada,hard", seed=9, moves=12)


class Frame(NamedTuple):
    picture: str
    seconds: float


async def record() -> AsyncIterator[Frame]:
    """The player follows every hint, but only the first is shown."""
    async with camera(SCENE) as pilot:
        assert isinstance(pilot.app, LocalApp)
        game = pilot.app.page
        assert isinstance(game, GamePage)
        yield Frame(await picture_after(pilot), 2.5)
        yield Frame(await picture_after(pilot, "h", "y"), 4)
        while not game.view.outcome:
            move = game.move
            if move and not move.hinting:
                await picture_after(pilot, "h")
            await pilot.press("enter")
            while not (game.move or game.view.outcome):
                await pilot.pause(0.01)
            if game.move is not move:
                yield Frame(await picture_after(pilot), 2.2)
        yield Frame(await picture_after(pilot, "enter"), 3)
        yield Frame(await picture_after(pilot, "2"), 5)


def animated(frames: Sequence[Frame]) -> str:
    """One SVG that shows each in turn. A viewer that cannot animate shows the first."""
    total = sum(frame.seconds for frame in frames)
    ends = [end / total for end in accumulate(frame.seconds for frame in frames)]
    layers = []
    for number, (frame, start, end) in enumerate(zip(frames, [0, *ends], ends, strict=False)):
        # Each picture has style names of its own, which must not clash.
        picture = re.sub(r"\bt-(?=r\d|clip|line|matrix|title)", f"f{number}-", frame.picture)
        layers.append(
            f'<g display="{"none" if number else "inline"}">'
            f'<animate attributeName="display" values="none;inline;none" calcMode="discrete" '
            f'keyTimes="0;{start:.4f};{end:.4f}" dur="{total:g}s" repeatCount="indefinite"/>'
            f"{picture}</g>"
        )
    box = re.findall(r'viewBox="[^"]+"', frames[0].picture)[0]
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box}>\n{"".join(layers)}</svg>\n'


async def main() -> None:
    path = FOLDER / f"{SCENE.name}.svg"
    frames = [frame async for frame in record()]
    path.write_text(animated(frames), encoding="utf-8")
    print(f"{path.name}: {len(frames)} frames")


if __name__ == "__main__":
    asyncio.run(main())
