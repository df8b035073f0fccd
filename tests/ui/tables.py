"""A game's screen in an app with nothing else: in play, in its lesson, or showing any state."""

from contextlib import asynccontextmanager

from spytui.host.progress import Climb
from spytui.storage.settings import Settings
from spytui.table.seat_handle import handles_for_people
from spytui.table.table import Table
from spytui.table.thinking import Thinker
from spytui.ui.base_app import BaseApp
from spytui.ui.game.controls import Controls
from spytui.ui.game.lesson import LessonControls
from spytui.ui.game.shared_keyboard import controls_for
from tests.ui.driving import driving
from tests.variants import SPECS


class TableApp(BaseApp):
    """It only notes where the screen asks to go."""

    def __init__(self, make_screen):
        super().__init__(Settings())
        self._make_screen, self.asked = make_screen, []

    async def on_mount(self):
        await self.push_screen(self._make_screen())

    async def show_rules(self, game=None, topic="", edition=None):
        self.asked.append(("rules", game, topic))

    async def show_replay(self, record):
        self.asked.append(("replay", record))

    async def show_debrief(self, record, seat):
        self.asked.append(("debrief", record, seat))

    async def play_on(self, record, steps, seat):
        self.asked.append(("play on", steps, seat))

    async def face(self, record, level):
        self.asked.append(("face", level))

    def climb(self):
        return Climb()

    async def return_to_menu(self):
        self.asked.append(("menu",))

    async def switch_to_line_mode(self):
        self.asked.append(("line mode",))

    async def rematch(self):
        self.asked.append(("rematch",))


@asynccontextmanager
async def _driven_by(spec, make_controls, **how):
    thinker = Thinker(SPECS, effort=0.02)
    try:
        app = TableApp(lambda: spec.screen()(make_controls(app, thinker)))
        async with driving(app, **how) as driver:
            yield driver
    finally:
        thinker.close()


@asynccontextmanager
async def at_table(record, first=None, **how):
    """Nothing is saved. Of seats that may move, `first` does. `how` goes to `driving`."""
    spec, tables = SPECS.by_id(record.game), []

    def controls(app, thinker):
        tables.append(table := Table(record, lambda record: None, thinker.think))
        table.wake()
        handles = sorted(handles_for_people(table), key=lambda handle: handle.seat != first)
        return controls_for(spec, handles, thinker, app.rematch)

    async with _driven_by(spec, controls, **how) as driver:
        yield driver
        await tables[0].close()


def in_lesson(spec, **how):
    return _driven_by(spec, lambda app, thinker: LessonControls(spec, "Ada"), **how)


def showing(spec, state, **how):
    """Set `driver.table.controls.state`, `.cursor` and `.progress` to show anything else."""

    def controls(app, thinker):
        still = Controls(spec)
        still.state = state
        return still

    return _driven_by(spec, controls, **how)
