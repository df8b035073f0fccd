"""Spy 'n Battle's screen."""

from spytui.games.spy_n_battle.widgets import field, news, notes, panels, prompts, topics
from spytui.rules.events import Report
from spytui.rules.spy_n_battle.cards import TURNS
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.ui.display import Display, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_ROOMY = 34
_BEATS = {"battle": 1.2, "fought": 2.5, "shifted": 0.9, "peeked": 0.5, "passed": 0.4}
"""A battle's cards stay on show for the longest, before it is fought."""


class BattleDisplay(Display[Position]):
    goal = (
        "Capture rival cards: weak ones are worth most. Three cards of one colour in line with "
        "another colour start a battle. The highest total strength wins."
    )
    brief = (
        "You have 16 turns, and place a card face down in each. It must touch a card or dummy, "
        "and share a row or column with a card of yours. You may lay a dummy first.",
        "Then take one option, or none: spy on the rival cards between it and another of yours; "
        "attack a neighbour, if it touches another of yours; or use its square's sign: "
        "○ peek at up to three cards, → move an unsurrounded card or dummy, ↔ switch two.",
        "A stretch is a row or column, broken only by dummies. One of mixed colours fights once "
        "a colour has three cards in it: the highest total strength captures the rest, and cards "
        "cut off slide towards the centre. At the end, all mixed ones fight. "
        "Score what your captures are worth; your smallest haul from a rival counts twice.",
    )
    prompt = staticmethod(prompts.prompt)
    ending = staticmethod(notes.ending)
    topic = staticmethod(topics.topic)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> str:
        return (
            "final battles" if position.phase is Phase.OVER else f"turn {position.turn} of {TURNS}"
        )

    def paint(self, area: Area, look: Look[Position]) -> None:
        area = area.inset(1)
        roomy = area.height >= _ROOMY
        width, height = field.paint(area, look, 7 if roomy and area.width >= 98 else 5, 1 + roomy)
        panels.scoreboard(area.part(width + 1, 0, height=height), look)
        cards = 7 if roomy else 4
        words = min(area.height - height - cards, 10)
        talk(area.part(0, height + roomy, height=words - roomy), news.ranked(look))
        panels.tray(area.part(0, height + words, height=cards), look)

    def pause(self, report: Report) -> float:
        return _BEATS.get(report.kind, 1)


DISPLAY = BattleDisplay()
