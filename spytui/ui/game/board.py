"""The widget that each region of a table is."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from spytui.rules.contract import P
from spytui.ui.drawing.canvas import Area, Canvas
from spytui.ui.drawing.cutting import Cutting
from spytui.ui.drawing.pieces import UNMARKED, Mark
from spytui.ui.game.state import TableState
from spytui.ui.widgets.picture import Picture
from spytui.wording.prompts import Choice

_SCENERY = " ▀▄▘▌"


class BoardWidget(Picture, Generic[P]):
    """The game's screen binds it to the table's state. It draws that, and posts what is chosen."""

    state: var[TableState[P]] = var(None)  # type: ignore[arg-type]  # bound before it is drawn
    cursor: var[Hashable] = var(None)
    progress = var(1.0)
    """How far `state.event` has been played out, from 0 to 1, eased."""

    previews = False
    """It shows what the choice under the cursor would do, wherever that is."""
    animated = False
    """It reads `progress`."""

    @dataclass
    class Pointed(Message):
        target: Hashable

    @dataclass
    class Chosen(Message):
        target: Hashable
        again: bool
        """It is the second half of a double click."""

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._cuttings: dict[Region, tuple[object, Hashable, Cutting]] = {}

    def paint(self, area: Area) -> None:
        raise NotImplementedError

    def keep(self, area: Area, draw: Callable[[], None], *varying: object) -> None:
        """Draw a part, or reuse it if the cursor neither is nor was on a choice marked in it.

        `varying` is whatever else in it, or under it, can change while the state does not.
        """
        key = (area.canvas.size, area.canvas.palette, self.progress, varying)
        if kept := self._cuttings.get(area.region):
            was, cursor, cutting = kept
            moved = cursor != self.cursor and cutting.spots.keys() & {cursor, self.cursor}
            if was == key and not moved:
                cutting.lay_on(area.canvas)
                return
        self._cuttings[area.region] = (key, self.cursor, Cutting(area, draw))

    def mark(self, area: Area, target: Hashable) -> Mark:
        """Say that the target is drawn in this area. If it is a choice, the cursor can go there."""
        if not (choice := self.state.choice(target)):
            return UNMARKED
        area.canvas.spots[target] = area.region
        return Mark(choice.key, not choice.refusal, bool(choice.refusal), target == self.cursor)

    @property
    def pointed(self) -> Choice | None:
        """The choice under the cursor."""
        return self.state.choice(self.cursor)

    def badge_row(self, height: int) -> int:
        """Which row of a choice a hint's or the guide's badge may cover."""
        return min(2, (height - 1) // 2)

    def draw(self, area: Area) -> None:
        if self.state is None:
            return
        self.paint(area)
        # Over the finished picture, so that no game has to know of hints or the guide.
        for target, badge in self.state.badges.items():
            if spot := area.canvas.spots.get(target):
                y = spot.y + self.badge_row(spot.height)
                x = spot.right - len(badge) if spot.height > 1 or spot.width < 8 else spot.right
                if kept := area.canvas.badge_spots.get(target):
                    x, y = kept.offset
                usual = Region(min(x, area.width - len(badge)), y, len(badge), 1)
                label = area.part(*_clear_of_words(area.canvas, usual, spot))
                label.highlight("good")
                label.text(0, 0, badge, "paper strong")

    def watch_state(self) -> None:
        self.tooltip = None
        self._cuttings.clear()
        self.redraw()

    def watch_cursor(self, old: Hashable, new: Hashable) -> None:
        spots = self._canvas.spots if self._canvas else {}
        if self.previews or old in spots or new in spots:
            self.redraw()

    def watch_progress(self) -> None:
        if self.animated:
            self.redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (at := event.get_content_offset(self)) is None:
            return
        tip = next(
            (text for region, text in reversed(self.canvas.tips) if region.contains(*at)), ""
        )
        self.tooltip = Content(tip) if tip else None
        if (target := self._target_at(event)) not in (None, self.cursor):
            self.post_message(self.Pointed(target))

    def on_click(self, event: events.Click) -> None:
        if event.button == 1:
            self.post_message(self.Chosen(self._target_at(event), event.chain > 1))

    def _target_at(self, event: events.MouseEvent) -> Hashable:
        at = event.get_content_offset(self)
        spots = reversed(self.canvas.spots.items())
        return next(
            (target for target, region in spots if at is not None and region.contains(*at)), None
        )


def _clear_of_words(canvas: Canvas, usual: Region, spot: Region) -> Region:
    """A badge's usual place, unless that hides a word and the choice has a stretch with none."""

    def under(place: Region) -> str:
        x, y, width, height = place.intersection(canvas.size.region)
        return "".join(
            cell[0] for row in canvas.rows[y : y + height] for cell in row[x : x + width]
        )

    if not any(map(str.isalnum, under(usual))):
        return usual
    inside = spot.intersection(canvas.size.region)
    places = (
        Region(x, y, usual.width, 1)
        for y in sorted(inside.line_range, key=lambda y: abs(y - usual.y))
        for x in range(inside.right - usual.width, inside.x - 1, -1)
    )
    # A row that is full gives up its own key, and not the start of its neighbour's name.
    crowded = usual if spot.contains_region(usual) else Region(spot.x, usual.y, usual.width, 1)
    return next((place for place in places if not under(place).strip(_SCENERY)), crowded)
