"""Zoologistics: breed a new species in plain sight, and work out what your rivals are breeding."""

from spytui.rules.chance import Chance
from spytui.rules.contract import Game
from spytui.rules.events import Log
from spytui.rules.options import Setup
from spytui.rules.zoologistics import editions, narration, refusals, sampling
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import Position


class Zoologistics(Game[Position]):
    version = editions.LATEST.number
    sample = staticmethod(sampling.sample)
    refusal = staticmethod(refusals.refusal)
    narrate = staticmethod(narration.narrate)
    verdict = staticmethod(narration.verdict)

    def start(self, setup: Setup, chance: Chance, log: Log) -> Zoo:
        state = Zoo(setup.seats, editions.numbered(setup.edition))
        state.set_up(chance, log)
        return state


GAME = Zoologistics()
