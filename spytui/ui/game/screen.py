"""The screen that each game's own builds on."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region
from textual.reactive import var

from spytui.match.view import Scene
from spytui.rules.contract import P
from spytui.ui import keys
from spytui.ui.game import navigation
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.controls import Controls, Timing
from spytui.ui.game.side_panel import PanelScreen, SidePanel
from spytui.ui.game.state import TableState
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.title_bar import TitleBar


class GameScreen(ScreenWithHelp, Generic[P]):
    """A game gives `compose_table`, a stylesheet, and a binding to `pick` for each letter key."""

    AUTO_FOCUS = "Controls"
    BINDINGS: ClassVar = keys.in_order(
        *(keys.shared(way, f"move('{way}')", show=False) for way in navigation.DIRECTIONS),
        Binding("tab", "cycle(1)", show=False),
        Binding("shift+tab", "cycle(-1)", show=False),
        *(Binding(digit, f"pick('{digit}')", show=False) for digit in "1234567890"),
        keys.shared("back", "leave_field", "Back to the table"),
        keys.shared("notes", "tab('notes')"),
        keys.shared("log", "tab('log')"),
        keys.shared("rules", "rule", "Rule"),
    )

    state: var[TableState[P]] = var(None, init=False)  # type: ignore[arg-type]  # set on mount
    cursor: var[Hashable] = var(None)
    progress = var(1.0)

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.controls = controls
        self.title = f"How to play {controls.game.title}"
        self._title_bar = TitleBar(controls.game.title, hue=controls.game.accent)
        self.boards: Sequence[BoardWidget[P]] = ()
        self._clicked_at: object = None
        self._choice_keys: set[str] = set()
        controls.timing = self.timing

    def compose_table(self) -> ComposeResult:
        """The game's widgets, with `self.controls`, `self.side_panel()` and plates among them."""
        raise NotImplementedError

    def timing(self, before: P, scene: Scene[P]) -> Timing:
        """How to stage an event."""
        return Timing()

    def side_panel(self) -> SidePanel:
        """It shows from 120×34. On a smaller screen its keys open it over the table."""
        return SidePanel(self.controls)

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield from self.compose_table()
        yield KeyBar()

    def on_mount(self) -> None:
        self.watch(self.controls, "state", lambda state: setattr(self, "state", state))
        self.watch(self.controls, "cursor", lambda cursor: setattr(self, "cursor", cursor))
        self.watch(self.controls, "progress", lambda share: setattr(self, "progress", share))
        self.boards = list(self.query(BoardWidget))
        for widget in self.boards:
            widget.data_bind(GameScreen.state, GameScreen.cursor, GameScreen.progress)  # type: ignore[misc]

    def watch_state(self, state: TableState[P]) -> None:
        self._title_bar.status = " · ".join(state.wording.status(state.position))
        self._title_bar.corner = state.caption.corner
        self._choice_keys = {each.key for each in state.prompt.choices} if state.prompt else set()
        self.refresh_bindings()

    def about(self) -> Sequence[str]:
        return self.state.wording.brief

    # Choosing

    @property
    def spots(self) -> dict[Hashable, Region]:
        """Where on the screen each choice is, in the prompt's order."""
        drawn: dict[Hashable, Region] = {}
        for widget in self.boards:
            origin = widget.content_region.offset
            drawn |= {target: at.translate(origin) for target, at in widget.canvas.spots.items()}
        choices = self.state.prompt.choices if self.state.prompt else ()
        return {choice.target: drawn[choice.target] for choice in choices if choice.target in drawn}

    def point_at(self, target: Hashable) -> None:
        self.controls.cursor = target

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "pick":
                return parameters[0] in self._choice_keys
            case "leave_field":
                return self._is_typing
            case "move" | "cycle":
                return bool(self.state and self.state.prompt) and not self._is_typing
        return True

    @property
    def _is_typing(self) -> bool:
        return self.focused not in (None, self.controls)

    def action_move(self, way: str) -> None:
        self.point_at(navigation.step(self.spots, self.cursor, way))

    def action_cycle(self, by: int) -> None:
        self.point_at(navigation.following(self.spots, self.cursor, by))

    async def action_pick(self, key: str) -> None:
        assert self.state.prompt
        choice = next(choice for choice in self.state.prompt.choices if choice.key == key)
        await self.controls.choose(choice.target)

    def on_board_widget_pointed(self, event: BoardWidget.Pointed) -> None:
        if self.state.choice(event.target):
            self.point_at(event.target)

    def on_board_widget_chosen(self, event: BoardWidget.Chosen) -> None:
        self.go_on_with(partial(self._take_click, event))

    async def _take_click(self, event: BoardWidget.Chosen) -> None:
        """The second half of a double click was aimed at whatever the first half saw."""
        prompt = self.state.prompt
        facing = self.state.view if prompt else None
        if event.again and (not prompt or prompt.is_final_guess or facing is not self._clicked_at):
            return
        self._clicked_at = facing
        self.set_focus(self.controls)
        await self.controls.choose(event.target)

    async def intercept_key(self, event: events.Key) -> bool:
        if not self.controls.region:  # ahead of the first frame, an arrow has nowhere to go
            await self.wait_for_refresh()
        if self.focused is None:
            self.set_focus(self.controls)
        return self.focused is self.controls and await self.controls.intercept_key(event)

    def refuse(self, reason: str) -> None:
        self.controls.refuse(reason)

    # Reading

    def action_leave_field(self) -> None:
        self.set_focus(self.controls)

    async def action_tab(self, tab: str) -> None:
        """Beside the table; or large, if there is no room or it is already showing there."""
        panel = self.query_one(SidePanel)
        if panel.region and panel.has_tabs and (panel.tab != tab or tab not in ("log", "notes")):
            panel.show_tab(tab)
        else:
            await self.app.push_screen(PanelScreen(self.controls, tab))

    async def action_rule(self) -> None:
        state: TableState[Any] = self.state
        choice = state.choice(self.cursor)
        topic = (choice and choice.topic) or state.wording.topic(state.position, state.draft)
        await self.app.show_rules(state.view.game, topic, state.view.edition)
