"""Secret of the Woods: build a food chain, score from it, and mind your face-down card."""

from spytui.rules.chance import Chance
from spytui.rules.contract import Game
from spytui.rules.events import Log
from spytui.rules.options import Setup
from spytui.rules.secret_of_the_woods import narration, refusals, sampling
from spytui.rules.secret_of_the_woods.state import Woods
from spytui.rules.secret_of_the_woods.view import Position


class SecretOfTheWoods(Game[Position]):
    sample = staticmethod(sampling.sample)
    refusal = staticmethod(refusals.refusal)
    narrate = staticmethod(narration.narrate)
    verdict = staticmethod(narration.verdict)

    def start(self, setup: Setup, chance: Chance, log: Log) -> Woods:
        state = Woods(setup.seats)
        state.set_up(chance, log)
        return state


GAME = SecretOfTheWoods()
