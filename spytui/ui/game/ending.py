"""Who won and why, the score, every secret, and what to do next."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, ClassVar

from rich.align import Align
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical, VerticalGroup, VerticalScroll
from textual.reactive import var
from textual.widgets import Label, Static

from spytui.match.telling import conclusion
from spytui.rules.seats import Seat
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.lettering import lettering
from spytui.ui.game.state import TableState
from spytui.ui.screens.dialogs import ButtonDialog
from spytui.ui.widgets.button_row import ButtonRow, button
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.sections import rich_sections, rich_table
from spytui.wording.sections import Grid, Span, spans

Actions = Mapping[str, Callable[[], Awaitable[None]]]
"""What each button does, by its label."""
_SECONDS_A_SECRET = 0.45


def banner_for(state: TableState[Any]) -> Span:
    outcome = state.view.outcome
    assert outcome
    if not state.seat:
        return Span("Case closed", "amber")
    if state.seat not in outcome.winners:
        return Span("You lose", "bad")
    shared = outcome.scores is not None and len(outcome.winners) > 1
    return Span("A shared win" if shared else "You win!", "good")


def result_of(state: TableState[Any]) -> str:
    """Who won and why, less what the banner says."""
    return conclusion(state.view, state.names).removeprefix("You win. ")


class Banner(Picture):
    ground = "felt"

    def __init__(self, words: Span) -> None:
        super().__init__()
        self._words = words

    def draw(self, area: Area) -> None:
        lettering(area, *self._words)


class EndingScreen(ButtonDialog):
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("back", "close", "Final board"),
        keys.shared("menu", "leave"),
        *(Binding(str(n + 1), f"act({n})", show=False) for n in range(6)),
        keys.shared("up", "scroll(-1)", show=False),
        keys.shared("down", "scroll(1)", "More"),
        Binding("pageup", "scroll(-8)", show=False),
        Binding("pagedown", "scroll(8)", show=False),
    )
    turned_up = var(0.0, init=False)
    """How many of the secrets are showing."""

    def __init__(
        self,
        state: TableState[Any],
        sides: tuple[tuple[Seat, ...], ...],
        actions: Actions,
        footnote: str,
    ) -> None:
        """The state is all-seeing."""
        super().__init__()
        self._state, self._sides, self._actions, self._footnote = state, sides, actions, footnote
        self._ending = state.wording.ending(state.view, state.names)
        self._secrets = Static(id="secrets")
        self.postscript = Label(id="postscript", markup=False)

    def compose(self) -> ComposeResult:
        state = self._state
        result = result_of(state)
        with Vertical(classes="dialog large") as sheet:
            sheet.border_subtitle = self._footnote
            with Container(id="account"):
                with VerticalGroup(id="result"):
                    yield Banner(banner_for(state))
                    yield Label(result, markup=False)
                    score = rich_table(self._score(), self.app.palette, 74)
                    yield Static(Align.center(score), id="score")
                with VerticalScroll(can_focus=False):
                    yield self._secrets
            yield self.postscript
            with ButtonRow():
                for place, label in enumerate(self._actions):
                    yield button(label, str(place + 1), f"screen.act({place})")
        yield KeyBar()

    def _score(self) -> Grid:
        headings, rows = self._ending.score
        sides = (self._state.side(seats[0]) for seats in self._sides)
        return Grid(
            headings,
            [
                [[side.sign, " ", *spans(first)], *rest]
                for side, (first, *rest) in zip(sides, rows, strict=True)
            ],
        )

    def on_mount(self) -> None:
        secrets = len(self._ending.secrets)
        if self.app.shows_motion:
            seconds = secrets * _SECONDS_A_SECRET
            self.animate("turned_up", secrets, duration=seconds, easing="linear")
        else:
            self.turned_up = secrets

    async def on_unmount(self) -> None:
        await self.stop_animation("turned_up", complete=False)

    def watch_turned_up(self, old: float, new: float) -> None:
        if int(old) != int(new):
            shown = self._ending.secrets[: int(new)]
            sections = rich_sections(shown, self._state.side, self.app.palette)
            self._secrets.update(sections)

    async def intercept_key(self, event: events.Key) -> bool:
        self.app.animator.force_stop_animation(self, "turned_up")
        return False

    def action_scroll(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "act" or parameters[0] in range(len(self._actions))

    def action_act(self, place: int) -> None:
        self.app.presses.refuse_repeat()
        self.go_on_with(list(self._actions.values())[place])

    def action_leave(self) -> None:
        self.app.go_on_with(self.app.return_to_menu)
