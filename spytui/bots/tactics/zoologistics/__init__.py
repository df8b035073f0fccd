"""Zoologistics by deduction: each turn goes to whichever of spying and research is worth more."""

from collections.abc import Mapping

from spytui.bots.contract import Tactics
from spytui.bots.tactics.zoologistics.choices import rate_moves
from spytui.match.view import View
from spytui.rules.chance import Luck
from spytui.rules.contract import Move
from spytui.rules.zoologistics.view import Position


class ZoologisticsTactics(Tactics[Position]):
    slip_rate = 0.3

    def rate(self, view: View[Position], luck: Luck) -> Mapping[Move, float]:
        return rate_moves(view.position, view.moves)


TACTICS = ZoologisticsTactics()
