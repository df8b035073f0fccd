"""Take the pictures in screenshots/, from the real app in the middle of seeded games."""

import asyncio
import sys

from PIL.Image import Image

from scripts.camera import FOLDER, TO_THE_END, Shot, camera, rows_on, settle
from scripts.png import picture

_THREE = "Ada,normal,normal"
SHOTS = (
    Shot("menu"),
    Shot("agent-avenue", "agent-avenue", seed=23, moves=6, keys="1 right"),
    Shot("animals-in-espionage", "animals-in-espionage", seed=3, moves=6, keys="2 2"),
    Shot("secret-of-the-woods", "secret-of-the-woods", seed=3, moves=22),
    Shot("spy-n-battle", "spy-n-battle", "Ada,easy,easy,easy", seed=2, moves=33),
    Shot("infiltration", "infiltration", _THREE, seed=7, moves=15),
    Shot("zoologistics", "zoologistics", _THREE, seed=3, moves=11),
    Shot("crisis-spies", "crisis-spies", _THREE, seed=3, moves=15),
    Shot("debrief", "agent-avenue", seed=9, moves=TO_THE_END, keys="enter 2"),
    Shot("ending", "zoologistics", _THREE, seed=3, moves=TO_THE_END, keys="enter"),
    Shot("small", "agent-avenue", seed=33, moves=6, size=(80, 24)),
    Shot("light", "animals-in-espionage", seed=5, moves=4, theme="light"),
)


async def take(shot: Shot) -> Image:
    async with camera(shot) as pilot:
        for key in shot.keys.split():
            await pilot.press(key)
            await settle(pilot)
        return picture(rows_on(pilot))


def main(words: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    for shot in SHOTS:
        if not words or any(word in shot.name for word in words):
            path = FOLDER / f"{shot.name}.png"
            asyncio.run(take(shot)).save(path, optimize=True)
            print(path.name)


if __name__ == "__main__":
    main(sys.argv[1:])
