"""The service record's ladder: your rating at each game, and the six opponents."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Label, OptionList

from spytui.bots.cast import CAST, Opponent
from spytui.spec import Catalog, GameSpec
from spytui.storage.ladder import Ladder, ladder_at
from spytui.storage.service import PlayedGame
from spytui.ui import keys
from spytui.ui.base_app import BaseApp
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.portraits import PORTRAITS
from spytui.ui.drawing.text import content
from spytui.ui.widgets.choice_list import ChoiceList, LazyRow
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.rating_chart import RatingChart
from spytui.wording.sections import Line, Span

_HUES = ("green", "teal", "blue", "amber", "orange", "violet")
_WORDS = 2
"""The rows under a portrait."""


class Rungs(Picture):
    """Each stands a little higher than the last, where there is room."""

    @dataclass
    class Clicked(Message):
        opponent: Opponent

    def __init__(self) -> None:
        super().__init__()
        self._ladder, self._chosen = Ladder(), CAST[0]

    def show(self, ladder: Ladder, chosen: Opponent) -> None:
        self._ladder, self._chosen = ladder, chosen
        self.redraw()

    def draw(self, area: Area) -> None:
        columns = area.columns(len(CAST), gap=1)
        scale = max(min(columns[0].width // 12, (area.height - _WORDS) // 6), 1)
        rise = max(area.height - _WORDS - 6 * scale - 1, 0)
        for place, (opponent, column) in enumerate(zip(CAST, columns, strict=True)):
            area.canvas.spots[opponent] = column.region
            card = column.part(0, rise - rise * place // (len(CAST) - 1))
            self._draw_rung(card, opponent, _HUES[place], area.height - _WORDS - rise)

    def _draw_rung(self, card: Area, opponent: Opponent, hue: str, rows: int) -> None:
        card.fill("bar")
        scene = card.part(0, 0, height=rows)
        scene.gradient(card.mix("felt", hue, 0.25), card.mix("felt", hue, 0.6))
        scene.picture(PORTRAITS[opponent.level], hue, "bottom")
        name = card.part(0, rows, height=1)
        if opponent == self._chosen:
            name.highlight("amber")
        name.centre(0, opponent.name, "paper strong" if opponent == self._chosen else "strong")
        wins, games = self._ladder.wins[opponent.level], self._ladder.games[opponent.level]
        record = f"{'✓ ' * bool(wins)}{wins} of {games}" if games else str(opponent.rating)
        card.centre(rows + 1, record, "good" if wins else "dim")

    def on_click(self, event: events.Click) -> None:
        for opponent in CAST:
            if self.canvas.spots[opponent].contains(event.x, event.y):
                self.post_message(self.Clicked(opponent))


class LadderPane(Vertical):
    app = getters.app(BaseApp)
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("choose", "face", "Play", tooltip="Start a game against this opponent"),
        keys.shared("left", "turn(-1)", "Weaker", tooltip="A weaker opponent"),
        keys.shared("right", "turn(1)", "Stronger", tooltip="A stronger opponent"),
    )

    def __init__(
        self,
        catalog: Catalog,
        played: Sequence[PlayedGame],
        face: Callable[[GameSpec, str], Awaitable[None]],
    ) -> None:
        super().__init__()
        self._catalog, self._face = catalog, face
        # Each loads its game's rules, which the record's other pages should not wait for.
        self._ladder_at = cache(partial(ladder_at, played=played))
        self._first = catalog.by_id(played[-1].game) if played else catalog[0]
        self._chosen = self._ladder_at(self._first).next_rung
        self.games, self._chart, self._rungs = ChoiceList(), RatingChart(), Rungs()
        self._character = Label(id="character")

    def compose(self) -> ComposeResult:
        with Horizontal(id="ratings"):
            yield self.games
            yield self._chart
        yield self._rungs
        yield self._character

    def on_mount(self) -> None:
        self.games.set_options(LazyRow(partial(self._row, spec)) for spec in self._catalog)
        self.games.highlighted = self._catalog.index(self._first)

    def _row(self, spec: GameSpec, width: int) -> Line:
        ladder = self._ladder_at(spec)
        rating = Span(f"{ladder.rating:>4}", "strong") if ladder.is_rated else Span("   -", "dim")
        return [Span(f" {spec.title:<{width - 6}}", spec.accent), rating]

    @property
    def _spec(self) -> GameSpec:
        return self._catalog[self.games.highlighted or 0]

    def _show(self, chosen: Opponent) -> None:
        self._chosen, ladder = chosen, self._ladder_at(self._spec)
        self._chart.show(ladder, self._spec.accent)
        self._rungs.show(ladder, chosen)
        name = [Span(chosen.name, "amber strong"), Span(f", the {chosen.level} bot. ", "dim")]
        self._character.update(content([*name, chosen.character]), layout=False)

    def on_option_list_option_highlighted(self) -> None:
        self._show(self._ladder_at(self._spec).next_rung)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_face()

    def on_rungs_clicked(self, event: Rungs.Clicked) -> None:
        """A click selects an opponent, and a second plays them."""
        if event.opponent == self._chosen:
            self.action_face()
        self._show(event.opponent)

    def action_turn(self, by: int) -> None:
        self._show(CAST[max(0, min(CAST.index(self._chosen) + by, len(CAST) - 1))])

    def action_face(self) -> None:
        self.app.presses.refuse_repeat()
        self.app.go_on_with(partial(self._face, self._spec, self._chosen.level))
