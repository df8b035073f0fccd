"""Spy 'n Battle's table."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical

from spytui.games.spy_n_battle.widgets.field import TYPING, Field
from spytui.games.spy_n_battle.widgets.players import Players
from spytui.games.spy_n_battle.widgets.tray import Tray
from spytui.games.spy_n_battle.wording.drafts import Step, square_of
from spytui.match.view import Scene
from spytui.rules.spy_n_battle.grid import LETTERS, NAMES, SIZE
from spytui.rules.spy_n_battle.view import Position
from spytui.storage.keymap import USUAL_KEYS
from spytui.ui import keys
from spytui.ui.game.controls import Timing
from spytui.ui.game.screen import GameScreen
from spytui.ui.game.state import TableState

_DUMMY_KEY = "d"
_ROW_KEYS = tuple("1234567890")
"""The last is row 10, so that typing both of its digits ends there too."""
_TIMINGS = {
    "placed": Timing(0.7, 0.35),
    "dummy": Timing(0.7, 0.35),
    "peeked": Timing(0.45, 0.3),
    "spied": Timing(0.7, 0.5, 0.3),
    "passed": Timing(0.35),
    "moved": Timing(0.7, 0.5),
    "switched": Timing(0.7, 0.6),
    "shifted": Timing(0.2, 0.45),
    "battle": Timing(0.6, 1.0, 1.1),
    "fought": Timing(0, 0.6, 0.9),
    "revealed": Timing(0.9, 1.4, 0.8),
}


class BattleScreen(GameScreen[Position]):
    CSS_PATH = "screen.tcss"
    BINDINGS: ClassVar = keys.in_order(
        Binding(_DUMMY_KEY, "pick('d')", "Dummy", show=False, tooltip="Lay a dummy first"),
        Binding("s", "pick('s')", "Stop", show=False, tooltip="Stop peeking"),
    )

    _after_dummy_key = False

    def compose_table(self) -> ComposeResult:
        with Container(id="table"):
            yield Field()
            with Vertical(id="beside"):
                yield Players()
                yield Tray()
                yield self.side_panel()
            yield self.controls

    def timing(self, before: Position, scene: Scene[Position]) -> Timing:
        return _TIMINGS.get(scene.report.kind, Timing())

    def about(self) -> list[str]:
        return [
            *super().about(),
            f"{TYPING} The figures at the end of a row or column are each colour's known strength "
            "there, and ? stands for cards that you have not seen.",
            "A lit square shows its action, → move, ○ peek or ↔ switch, and ! if a battle would "
            "follow. On a card, + means that it can be chosen, • marks the last move and ○ one of "
            "yours that a rival has seen. × is where a card was lost.",
        ]

    # Typing a square: its letter moves the cursor to the column, and its number to the row

    def watch_state(self, state: TableState[Position]) -> None:
        super().watch_state(state)
        self.query_one(Players).set_class(state.view.seats > 3, "-crowded")
        bound = (key for key in self.active_bindings if key != _DUMMY_KEY)
        taken = {*USUAL_KEYS.values(), *self.app.settings.keys.values(), *bound}
        if state.prompt:
            self.query_one(Field).shifted = "".join(each for each in LETTERS if each in taken)

    async def intercept_key(self, event: events.Key) -> bool:
        after_dummy_key, self._after_dummy_key = self._after_dummy_key, False
        if await super().intercept_key(event):
            return True
        if self.focused is not self.controls or not self.state.choice(NAMES[0]):
            return False
        key, at = event.key, square_of(self.cursor)
        row, column = divmod(at if at is not None else SIZE * SIZE // 2, SIZE)
        if key in _ROW_KEYS:
            row = _ROW_KEYS.index(key)
            if after_dummy_key:  # it was the start of a square's name after all
                column = LETTERS.index(_DUMMY_KEY)
                if self.state.draft is Step.DUMMY:
                    await self.controls.run_action("back")
        elif key not in tuple(LETTERS):
            return False
        elif event.character == key.upper():
            column = LETTERS.index(key)
        elif key in self.query_one(Field).shifted:
            return False
        elif key == _DUMMY_KEY and self.state.choice(Step.DUMMY):
            self._after_dummy_key = True
            return False
        else:
            column = LETTERS.index(key)
        self.point_at(NAMES[row * SIZE + column])
        return True
