"""Before a game: who sits where, the options and the seed."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Label

from spytui.rules.seats import side_of
from spytui.table.setup import YOU, Field, Kind, Setup
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import pawn
from spytui.ui.drawing.portraits import PORTRAITS
from spytui.ui.drawing.sprites import Art
from spytui.ui.drawing.text import shortened
from spytui.ui.game.state import line_up
from spytui.ui.screens.form import STYLESHEET, FormScreen, Row
from spytui.ui.widgets.button_row import ButtonRow, button
from spytui.ui.widgets.cover import Cover, cover_of
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Span

_LONGEST_BOT = 7
"""Where even a bot's name would be cut, figures are labelled by seat."""
_FLAT_FIGURE = r"""
 _n_
 (")
/|{}|\
 | |
"""
_BESIDE_THE_FORM = 16
"""The rows that the line-up, the buttons and the bars need."""


class LineUp(Picture):
    """Who is at the table, in the colours that they will play in."""

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup = setup

    def draw(self, area: Area) -> None:
        seats = self._setup.players
        sides = self._setup.spec.rules().sides(len(seats))
        players = line_up([each.name for each in seats], [each.bot for each in seats], sides)
        teams = len(sides) < len(seats)
        wall = area.part(0, 0, height=area.height - 1 - teams)
        wall.gradient("felt", area.mix("felt", self._setup.spec.accent, 0.16))
        for y in range(wall.height - 3, 0, -3):
            wall.block(0, 2 * y, wall.width, 1, area.mix("felt", "line", 0.45))
        area.part(0, wall.height).fill("bar")
        for seat, column in enumerate(area.columns(len(seats), widest=32), 1):
            name, level, side, _ = players[seat - 1]
            spot = column.part(
                1, wall.height // 6, column.width - 1, wall.height - wall.height // 6
            )
            if area.canvas.palette.flat:
                spot.picture(Art(flat=_FLAT_FIGURE.format(side.shape)), side.colour, "bottom")
            elif level not in PORTRAITS or not _portrait(spot, level, side.colour):
                pawn(spot, side)
            label = shortened(name or self._setup.open_seat_name(seat), column.width - 1)
            column.centre(
                wall.height,
                label if column.width > _LONGEST_BOT else str(seat),
                f"{side.colour} strong",
            )
            if teams:
                column.centre(
                    wall.height + 1, f"team {sides.index(side_of(sides, seat)) + 1}", "dim"
                )


def _portrait(spot: Area, level: str, colour: str) -> bool:
    """On a ground of its seat's colour, since some are dark. False if it has no room."""
    if place := spot.picture(PORTRAITS[level], anchor="bottom"):
        place.gradient(spot.mix("felt", colour, 0.3), spot.mix("felt", colour, 0.6))
        place.picture(PORTRAITS[level], anchor="bottom")
    return place is not None


class SetupScreen(FormScreen):
    CSS_PATH: ClassVar = [STYLESHEET, Path(__file__).with_suffix(".tcss")]
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("choose", "press_start", "Start", tooltip="Start the game"),
        Binding("s", "start", show=False, tooltip="Start the game, from any row"),
        Binding("g", "learn", show=False, tooltip="A guided game, in a few minutes"),
        keys.shared("rules", "rules", tooltip="The rulebook"),
        *FormScreen.BINDINGS,  # type: ignore[arg-type]  # a subclass's replace those of the same key
    )

    def __init__(
        self,
        setup: Setup,
        start: Callable[[Setup], Awaitable[None]],
        learn: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__()
        self.setup, self._start, self._learn = setup, start, learn
        self.title = f"How to play {setup.spec.title}"
        self._line_up = LineUp(setup)
        self._start_button = button(setup.start_label, "s", "screen.start", id="start")

    def compose(self) -> ComposeResult:
        spec = self.setup.spec
        yield TitleBar(spec.title, "new game", f"about {spec.minutes} minutes", spec.accent)
        with Vertical(id="body"):
            with Horizontal():
                with Vertical(id="seats"):
                    yield self._line_up
                    yield self.form
                with Vertical(id="game"):
                    yield Cover("", spec.accent, cover_of(spec))
                    with VerticalGroup(id="goal"):
                        yield Label("How to win", classes="heading")
                        yield Label(spec.wording().goal, markup=False)
                    with VerticalScroll(id="brief", can_focus=False):
                        yield Label("How to play", classes="heading")
                        yield Label("\n\n".join(spec.wording().brief), markup=False)
            yield self.explanation
            with ButtonRow():
                yield self._start_button
                yield button("Guided game", "g", "screen.learn")
        yield KeyBar()

    async def on_mount(self) -> None:
        self.set_focus(self._start_button)
        await self.show_rows()

    def about(self) -> Sequence[str]:
        return self.setup.spec.wording().brief

    # The form

    def rows(self) -> Sequence[Row]:
        return [self._row(field) for field in self.setup.fields()]

    def _row(self, field: Field) -> Row:
        choices = [value.label for value in field.values]
        row = Row(field.label, field.current.about, choices, field.current.label, field.text)
        if field.kind is Kind.SEED:
            return row._replace(placeholder="left to chance")
        if not field.seat:
            return row
        about = row.about if field.text is None else f"{row.about} Tab goes to the name."
        name = self.setup.players[field.seat - 1].name or self.setup.open_seat_name(field.seat)
        return row._replace(about=about, beside=[Span(name, "dim")])

    async def show_rows(self) -> None:
        enter = self.app.key_for("choose")
        self.introduction = f"Press {enter} to start, or go down to change anything."
        if any(player.bot for player in self.setup.players):
            self.introduction += "\nA bot's seat can go to a friend instead."
        self._start_button.label = Content.assemble(("s ", "bold"), self.setup.start_label)
        self._line_up.redraw()
        await super().show_rows()
        self.on_resize()

    def on_resize(self) -> None:
        spare = self.app.size.height - 2 * len(self.form_rows)
        self.form.set_class(spare >= _BESIDE_THE_FORM, "-spaced")

    def choose(self, label: str, choice: str) -> None:
        values = self.setup.field(label).values
        self.setup.choose(label, next(each.value for each in values if each.label == choice))

    def enter(self, label: str, text: str) -> None:
        self.setup.enter(label, text)

    def turn(self, row: Row, by: int) -> None:
        field = self.setup.field(row.label)
        if field.seat and field.current.value == YOU:  # you change places with a neighbour
            label = f"Seat {(field.seat - 1 + by) % len(self.setup.players) + 1}"
            self.setup.choose(label, YOU)
            self.go_to(self.form_rows[label])
        else:
            others = [each.label for each in field.values if each.value != YOU]
            super().turn(row._replace(choices=others), by)

    # Leaving it

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "press_start":
            return self.focused is self._start_button
        return super().check_action(action, parameters)

    async def action_accept(self) -> None:
        await super().action_accept()
        self.go_to(self.current if self.current and self.current.select else self._start_button)

    def action_press_start(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        async def start() -> None:
            self.app.presses.refuse_repeat()
            await self.accept_typing()
            await self._start(self.setup)

        self.go_on_with(start)

    def action_learn(self) -> None:
        self.go_on_with(self._learn)

    def action_rules(self) -> None:
        self.go_on_with(partial(self.app.show_rules, self.setup.spec.id))
