"""The screen of Animals in Espionage."""

from spytui.games.animals_in_espionage.widgets import notes, prompts
from spytui.games.animals_in_espionage.widgets.dossier import dossier
from spytui.games.animals_in_espionage.widgets.lineup import lineup
from spytui.games.animals_in_espionage.widgets.piles import piles
from spytui.rules.animals_in_espionage.cards import ROUNDS, Animal
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.events import Report
from spytui.ui.display import Display, Draft, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_ROOMY = 30
_MOST_TALK = 14
_BEATS = {"split": 1.5, "added": 2, "took": 1.5, "drew": 2, "guessing": 2, "handed": 0.5}


class AnimalsDisplay(Display[Position]):
    goal = (
        "Each star is a point if you collect your identity or the double agent, or slip your spy "
        "to your rival. After six rounds, guess their identity."
    )
    brief = (
        "You have a secret identity and a secret spy. Score 1 for each icon (★) of your identity "
        "or the double agent in your pile, and of your spy in your rival's. “Fox 2” is one Fox "
        "card with two icons.",
        "Take turns to lay four cards in two piles and hand over a fifth. The other player adds "
        "it to a pile and takes either; the splitter gets the rest. After six rounds, each wagers "
        "1 to 3 points on the other's identity. A tie goes to the most double-agent points.",
        "Mole: one more card goes face down, and Moles in your rival's pile score for you. "
        "Walrus: three walrus cards (Wal) show you the hidden double agent. House rules (H): the "
        "icon counts, using both variants, and sharing a full tie.",
    )
    prompt = staticmethod(prompts.prompt)
    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> str:
        stages = {Phase.GUESS: "the guess", Phase.OVER: "the count"}
        return stages.get(position.phase, f"round {position.round} of {ROUNDS}")

    def topic(self, position: Position, draft: Draft) -> str:
        if position.phase is Phase.OVER:
            return "scoring"
        return "wager" if isinstance(draft, Animal) else position.phase.value

    def paint(self, area: Area, look: Look[Position]) -> None:
        large = area.height >= _ROOMY
        top, bottom = (9, 12) if large else (7, 10)
        words = min(area.height - top - bottom - 2 * large, _MOST_TALK)
        dossier(area.part(0, 0, height=top).centred(80, top), look, large)
        talk(area.part(0, top + large, height=words).inset(1), look)
        table = area.part(0, top + words + 2 * large, height=bottom)
        if look.position.phase is Phase.OVER:
            table.centred(72, bottom).write(1, notes.tally(look.position, look.names))
        elif look.position.phase is Phase.GUESS:
            lineup(table, look, large)
        else:
            piles(table, look, large)

    def pause(self, report: Report) -> float:
        """Time to read the piles before they change."""
        return _BEATS.get(report.kind, 1)


DISPLAY = AnimalsDisplay()
