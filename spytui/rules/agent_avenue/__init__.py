"""Agent Avenue: offer two agents, let your rival choose, and chase each other round the block."""

from spytui.rules.agent_avenue import narration, refusals, sampling
from spytui.rules.agent_avenue.cards import Gear
from spytui.rules.agent_avenue.side import teams
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Position
from spytui.rules.chance import Chance
from spytui.rules.contract import Game
from spytui.rules.events import Log
from spytui.rules.options import Option, Setup


class AgentAvenue(Game[Position]):
    options = (
        Option(
            "mode",
            {
                "simple": "Agents only. Best for a first game.",
                "advanced": f"Adds the black market and its {len(Gear)} cards.",
            },
        ),
    )
    sides = staticmethod(teams)
    sample = staticmethod(sampling.sample)
    refusal = staticmethod(refusals.refusal)
    narrate = staticmethod(narration.narrate)
    verdict = staticmethod(narration.verdict)

    def start(self, setup: Setup, chance: Chance, log: Log) -> Avenue:
        state = Avenue(setup.seats, advanced=setup.options["mode"] == "advanced")
        state.set_up(chance, log)
        return state


GAME = AgentAvenue()
