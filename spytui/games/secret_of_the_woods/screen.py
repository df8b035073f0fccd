"""Secret of the Woods' screen."""

from spytui.games.secret_of_the_woods.widgets import notes, prompts
from spytui.games.secret_of_the_woods.widgets.clearing import (
    CLOCK_HEIGHT,
    clearing,
    clearing_height,
    clock,
)
from spytui.games.secret_of_the_woods.widgets.tray import tray
from spytui.rules.events import Report
from spytui.rules.secret_of_the_woods.view import Position
from spytui.ui.display import Display, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_ROOMY = 34
_MOST_TALK = 9
_BEATS = {"kept": 0.3, "night": 0.3, "scored": 0.4, "drew": 0.4, "played": 0.5}


class WoodsDisplay(Display[Position]):
    goal = (
        "Have the most points when the deck runs out. Foxes score for Hares, Hares for Plants, "
        "and your secret card scores at the end."
    )
    brief = (
        "Take two actions a turn: draw a card, play one into your area, or use one that is there. "
        "Using a card never spends it. A digit uses a card; p and then a digit plays one.",
        "A Fox scores 1 per Hare in all areas, a Hare 1 per Plant, and a Plant draws a card per "
        "Bug. Bugs and Birds look at secret cards and swap them. Mice add the top card to any "
        "area, or swap it for a card there.",
        "When the deck runs out, your secret card scores for your own area, and the most points "
        "win. After a turn that leaves the deck no smaller, night takes its top card (house rule).",
        "In the table, each ▮ is a card in an area, and +3 is what a secret card would score now.",
    )
    prompt = staticmethod(prompts.prompt)
    topic = staticmethod(prompts.topic)
    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> str:
        return f"turn {position.turn} · deck {position.deck}"

    def paint(self, area: Area, look: Look[Position]) -> None:
        area, position = area.inset(1), look.position
        roomy = area.height >= _ROOMY
        spacing = 2 if roomy else 1
        clock(area.part(0, int(roomy)), position)
        y, height = CLOCK_HEIGHT + roomy, clearing_height(position, spacing)
        clearing(area.part(0, y, height=height), look, spacing)
        y += height
        cards = 14 if roomy else 8 if len(position.players) < 4 else 7
        words = min(area.height - y - cards, _MOST_TALK)
        talk(area.part(0, y, height=words), look)
        tray(area.part(0, y + words, height=cards), look)

    def pause(self, report: Report) -> float:
        """A game has some eighty small moves, so only those that disturb the table take long."""
        return _BEATS.get(report.kind, 0.7)


DISPLAY = WoodsDisplay()
