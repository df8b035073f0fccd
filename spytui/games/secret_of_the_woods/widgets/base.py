"""What the sky, the clearings and the hand have in common."""

from textual.geometry import Region

from spytui.games.secret_of_the_woods.art.scenery import Light, light_at
from spytui.games.secret_of_the_woods.widgets import staging
from spytui.games.secret_of_the_woods.widgets.places import Places
from spytui.rules.secret_of_the_woods.cards import COPIES, HAND_SIZE
from spytui.rules.secret_of_the_woods.view import Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.game.board import BoardWidget


def hour_of(position: Position) -> float:
    """The share of the deck that has gone."""
    dealt = len(position.players) * (HAND_SIZE + 1)
    return max(0, 1 - position.deck / (sum(COPIES.values()) - dealt))


def scatter(number: int) -> int:
    """Looks random, but is the same at every repaint."""
    return (number * 2654435761 + number * number * 40503) >> 9 & 0xFFFF


class TablePart(BoardWidget[Position]):
    """It draws in the whole table's coordinates, and then its share of any card in the air."""

    animated = True

    def paint_part(self, table: Area, places: Places) -> None:
        raise NotImplementedError

    def paint(self, area: Area) -> None:
        parts = list(self.screen.query_one("#table").query_children(TablePart))
        heights = [part.size.height for part in parts]
        top = sum(heights[: parts.index(self)])
        places = Places(area.width, heights, self.state.view.seats, self.state.seat)
        table = area.part(0, -top, height=sum(heights))
        self.paint_part(table, places)
        own = Region(0, top, area.width, area.height)
        staging.paint(table, places, self.state, self.progress, own)

    @property
    def moving(self) -> str:
        """The kind of event that is being played out, if any."""
        event = self.state.event
        return event.kind if event and self.state.before and self.progress < 1 else ""

    def position_until_landed(self, *kinds: str) -> Position:
        """While an event of these kinds is in motion, the position before it."""
        return (self.moving in kinds and self.state.before) or self.state.position

    @property
    def light(self) -> Light:
        return light_at(hour_of(self.position_until_landed("night", "drew")))
