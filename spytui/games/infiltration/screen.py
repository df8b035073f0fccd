"""Infiltration's screen."""

from spytui.games.infiltration.widgets import crew, floors, notes, panels, prompts
from spytui.rules.events import Report
from spytui.rules.infiltration.pieces import CAPTURE
from spytui.rules.infiltration.view import Phase, Position
from spytui.ui.display import Display, Draft, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_ROOMY = 36
_LEAST_TALK = 4
_PHASES = {
    Phase.SELECTION: ("Selection", "selection"),
    Phase.RESOLUTION: ("Resolution", "resolution"),
    Phase.NPCS: ("NPCs", "npc-phase"),
    Phase.SECURITY: ("Security", "security"),
    Phase.OVER: ("over", "winning"),
}
# A room just revealed has no DF until it is furnished, so that is the moment to show.
_BEATS = (
    dict.fromkeys(("selected", "revealed", "summoned"), 0.0)
    | dict.fromkeys(("furnished", "escaped", "captured", "left", "round"), 0.7)
    | dict.fromkeys(("played", "security"), 1.0)
)
_DETAIL = 0.3


class InfiltrationDisplay(Display[Position]):
    goal = f"Steal data files (DF) and get out before proximity reaches {CAPTURE}. Most data wins."
    brief = (
        "Go into the facility, take data files (DF, each worth 1 to 3) and escape. Of those who "
        f"get out, the most data wins. When proximity reaches {CAPTURE}, all inside are captured.",
        "Each round everyone secretly chooses a card, and the cards resolve in turn. Then the "
        "NPCs, the facility's staff, act, and proximity rises by a die plus the alarm. To "
        "escape, Retreat from room 1, or use the Interface of a room marked EXIT. With two "
        "players, each runs two thieves, and the better one to escape counts.",
        "Deeper rooms hold more. “lock+4” or “lab+4” is a tech lock or a lab worker that secures "
        "4 more DF until an item destroys it. ▼ is where the card under the cursor leads. Only "
        "an Interface leads to the secret room. Walking while wounded delays you: no Advance or "
        "Retreat next round.",
        "The top line gives your chance of getting out if you run now. It counts only the die "
        "and the present alarm, not NPCs or rivals. The thieves are listed in this round's "
        "order, with ✓ once they have chosen: “7DF+P=24” is 7 files and a Prototype, worth 24 in "
        "all. (H) marks a card that is wholly or partly ours.",
    )
    prompt = staticmethod(prompts.prompt)
    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> str:
        return f"round {position.round} · {_PHASES[position.phase][0]}"

    def topic(self, position: Position, draft: Draft) -> str:
        return _PHASES[position.phase][1]

    def pause(self, report: Report) -> float:
        return _BEATS.get(report.kind, _DETAIL)

    def paint(self, area: Area, look: Look[Position]) -> None:
        roomy = area.height >= _ROOMY
        offers = prompts.offers(look.view, look.names) if look.choices else []
        aim = next((offer.room for offer in offers if offer.choice.target == look.cursor), None)
        panels.dials(area.part(0, int(roomy), height=1), look)
        y = 1 + roomy
        y += floors.floors(area.part(0, y), look, aim, roomy)
        y += panels.surroundings(area.part(1, y, area.width - 2, 2 + roomy), look)
        if roomy:
            y += crew.table(area.part(0, y + 1), look) + 2
            rows = area.height - y - _LEAST_TALK - 2
            hand = min(rows, max(len(offers), 8))
            talk(area.part(0, y, height=area.height - y - hand), look)
            panels.menu(area.part(0, area.height - hand), look, offers)
        elif offers:
            bottom = area.height - crew.strip_height(look.position)
            hand = panels.menu_height(len(offers), bottom - y - _LEAST_TALK)
            talk(area.part(0, y, height=bottom - hand - y), look)
            panels.menu(area.part(0, bottom - hand, height=hand), look, offers)
            crew.strip(area.part(0, bottom), look)
        else:
            bottom = area.height - len(look.position.operatives)
            talk(area.part(0, y, height=bottom - y), look)
            crew.table(area.part(0, bottom), look)


DISPLAY = InfiltrationDisplay()
