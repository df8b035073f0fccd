"""Spy 'n Battle: lay cards face down on a grid, and fight for its rows and columns."""

from spytui.rules.chance import Chance
from spytui.rules.contract import Game
from spytui.rules.events import Log
from spytui.rules.options import Setup
from spytui.rules.spy_n_battle import narration, refusals, sampling
from spytui.rules.spy_n_battle.state import Campaign
from spytui.rules.spy_n_battle.view import Position


class SpyNBattle(Game[Position]):
    sample = staticmethod(sampling.sample)
    refusal = staticmethod(refusals.refusal)
    narrate = staticmethod(narration.narrate)
    verdict = staticmethod(narration.verdict)

    def start(self, setup: Setup, chance: Chance, log: Log) -> Campaign:
        state = Campaign(setup.seats)
        state.begin_turn(log)
        return state


GAME = SpyNBattle()
