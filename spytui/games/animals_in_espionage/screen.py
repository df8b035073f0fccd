"""The screen of Animals in Espionage."""

from spytui.games.animals_in_espionage.widgets.dossier import dossier
from spytui.games.animals_in_espionage.widgets.lineup import lineup
from spytui.games.animals_in_espionage.widgets.piles import piles
from spytui.games.animals_in_espionage.wording import WORDING
from spytui.games.animals_in_espionage.wording.notes import tally
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.events import Report
from spytui.ui.display import Display, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.sections import grid_lines
from spytui.ui.widgets.talk import talk

_ROOMY = 30
_MOST_TALK = 14
_BEATS = {"split": 1.5, "added": 2, "took": 1.5, "drew": 2, "guessing": 2, "handed": 0.5}


class AnimalsDisplay(Display[Position]):
    def paint(self, area: Area, look: Look[Position]) -> None:
        large = area.height >= _ROOMY
        top, bottom = (9, 12) if large else (7, 10)
        words = min(area.height - top - bottom - 2 * large, _MOST_TALK)
        dossier(area.part(0, 0, height=top).centred(80, top), look, large)
        talk(area.part(0, top + large, height=words).inset(1), look)
        table = area.part(0, top + words + 2 * large, height=bottom)
        if look.position.phase is Phase.OVER:
            table.centred(72, bottom).write(1, grid_lines(tally(look.position, look.names)))
        elif look.position.phase is Phase.GUESS:
            lineup(table, look, large)
        else:
            piles(table, look, large)

    def pause(self, report: Report) -> float:
        """Time to read the piles before they change."""
        return _BEATS.get(report.kind, 1)


DISPLAY = AnimalsDisplay(WORDING)
