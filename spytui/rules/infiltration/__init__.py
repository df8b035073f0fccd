"""Infiltration: go deep for data, and get out before security arrives."""

from spytui.rules.chance import Chance
from spytui.rules.contract import Game
from spytui.rules.events import Log
from spytui.rules.infiltration import narration, refusals, sampling
from spytui.rules.infiltration.editions import EDITIONS, LATEST
from spytui.rules.infiltration.state import Heist
from spytui.rules.infiltration.view import Position
from spytui.rules.options import Option, Setup


class Infiltration(Game[Position]):
    version = LATEST.number
    options = (
        Option(
            "extract",
            {
                False: "Download takes files at once, and the first in a room takes more.",
                True: "Extract replaces Download: it takes more, most of all when you are alone.",
            },
        ),
    )
    sample = staticmethod(sampling.sample)
    refusal = staticmethod(refusals.refusal)
    narrate = staticmethod(narration.narrate)
    verdict = staticmethod(narration.verdict)

    def start(self, setup: Setup, chance: Chance, log: Log) -> Heist:
        state = Heist(EDITIONS[setup.edition], setup.seats, extract=bool(setup.options["extract"]))
        state.set_up(chance, log)
        return state


GAME = Infiltration()
