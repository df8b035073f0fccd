"""Infiltration in words."""

from collections.abc import Mapping, Sequence

from spytui.games.infiltration.wording import notes, prompts
from spytui.games.infiltration.wording.notes import best_thief, data_held
from spytui.rules.events import Report
from spytui.rules.infiltration.pieces import CAPTURE, ENTRY, TOKENS
from spytui.rules.infiltration.view import Phase, Position
from spytui.rules.seats import Seat
from spytui.wording.contract import Wording
from spytui.wording.prompts import Draft

_PHASES = {
    Phase.SELECTION: ("Selection", "selection"),
    Phase.RESOLUTION: ("Resolution", "resolution"),
    Phase.NPCS: ("NPCs", "npc-phase"),
    Phase.SECURITY: ("Security", "security"),
    Phase.OVER: ("over", "winning"),
}


class InfiltrationWording(Wording[Position]):
    goal = f"Steal data files (DF) and get out before proximity reaches {CAPTURE}. Most data wins."
    brief = (
        f"Go into the facility, take data files (DF, each worth {min(TOKENS)} to {max(TOKENS)}) "
        "and escape. Of those who get out, the most data wins. When proximity reaches "
        f"{CAPTURE}, all inside are captured.",
        "Each round everyone secretly chooses a card, and the cards resolve in turn. Then the "
        "NPCs, the facility's staff, act, and proximity rises by a die plus the alarm. To "
        f"escape, Retreat from room {ENTRY}, or use the Interface of a room with an exit. With two "
        "players, each runs two thieves, and the better one to escape counts.",
        "Deeper rooms hold more. A tech lock or a lab worker secures more DF until an item "
        "destroys it. Only an Interface leads to the secret room. Walking while wounded delays "
        "you: no Advance or Retreat next round.",
        "Unless the game was saved under our first edition, everyone has a Wiretap, which robs "
        "rivals who Download near them, and a Booby Trap or a Prototype waits in some rooms for "
        "the first to enter.",
        "Most of the cards are ours, and the rulebook says which. A hint gives your chance of "
        "getting out, which counts only the die and the present alarm, not NPCs or rivals.",
    )

    prompt = staticmethod(prompts.prompt)
    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> Sequence[str]:
        stage, _ = _PHASES[position.phase]
        return f"round {position.round}", stage

    def standing(self, position: Position, seat: Seat) -> str:
        thief = best_thief(position, seat)
        kit = position.kits[thief]
        if position.phase is Phase.OVER and not position.operatives[thief].escaped:
            return "captured"
        return f"{data_held(position, thief)} data" if kit.tokens else f"{kit.token_count} DF"

    def turns(self, log: Sequence[Report]) -> Mapping[int, str]:
        return {at: f"Round {r.facts['round']}" for at, r in enumerate(log) if r.kind == "round"}

    def topic(self, position: Position, draft: Draft) -> str:
        _, topic = _PHASES[position.phase]
        return topic


WORDING = InfiltrationWording()
