"""The whole app, headless, at a moment of a seeded game, and what it shows."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rich.segment import Segment
from textual._compositor import LayoutUpdate
from textual.pilot import Pilot

from spytui import bot
from spytui.games.catalog import CATALOG
from spytui.host.openings import Menu, NewGame, Opening
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.storage.folders import Folders
from spytui.table.seating import players_from
from spytui.ui.game.seat import SeatControls
from spytui.ui.local_app import LocalApp

FOLDER = Path(__file__).parent.parent / "screenshots"
TO_THE_END = 10**6

Rows = list[list[Segment]]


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
    size: tuple[int, int] = (120, 36)
    theme: str = "dark"


def opening(shot: Shot) -> Opening:
    """Bots play every seat until seat 1 has made its moves and is the only one left to act."""
    if not shot.game:
        return Menu()
    players = players_from(shot.seats.split(","))
    referee = Referee(Record.new(CATALOG.find(shot.game), players, shot.options, shot.seed))
    player, made = bot("normal", shot.seed), 0
    while not referee.outcome:
        view = referee.view(seat := max(referee.to_act()))
        if seat == 1 and made >= shot.moves and len(view.moves) > 1:
            break
        referee.play(seat, player.choose(view))
        made += seat == 1
    return NewGame(referee.record())


@asynccontextmanager
async def camera(shot: Shot, pace: str = "instant") -> AsyncIterator[Pilot[None]]:
    with TemporaryDirectory() as home:
        app = LocalApp(CATALOG, Folders.under(Path(home)), opening(shot))
        app.apply_settings(replace(app.settings, name="Ada", theme=shot.theme, pace=pace))
        async with app.run_test(size=shot.size) as pilot:
            await settle(pilot)
            yield pilot
    if app.crash:
        raise app.crash


def is_playing_out(pilot: Pilot[None]) -> bool:
    """Until the person is asked for a move, or the game is over."""
    return any(
        each.playing_out or not (each.state.view.outcome or (each.move and not each.is_forced))
        for each in pilot.app.screen.query(SeatControls)
    )


async def settle(pilot: Pilot[None]) -> None:
    await pilot.pause()
    while is_playing_out(pilot) or any(not each.is_finished for each in pilot.app.workers):
        await asyncio.sleep(0.01)
    await pilot.wait_for_scheduled_animations()
    await pilot.pause()


def rows_on(pilot: Pilot[None]) -> Rows:
    """As Textual's own `export_screenshot` gets them, which gives only an SVG."""
    app = pilot.app
    update = app.screen._compositor.render_update(full=True, screen_stack=app._background_screens)
    assert isinstance(update, LayoutUpdate)
    return [[segment for strip in line for segment in strip] for line in update.strips]
