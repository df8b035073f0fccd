"""Infiltration one card ahead: each move is rated by the best way out that it leaves."""

from collections.abc import Mapping

from spytui.bots.contract import Tactics
from spytui.bots.tactics.infiltration.evaluation import Outlook
from spytui.bots.tactics.infiltration.foresight import rate_moves
from spytui.match.view import View
from spytui.rules.chance import Luck
from spytui.rules.contract import Move
from spytui.rules.infiltration.view import Position


class InfiltrationTactics(Tactics[Position]):
    slip_rate = 0.15

    def rate(self, view: View[Position], luck: Luck) -> Mapping[Move, float]:
        return rate_moves(Outlook(view.position), view.moves)


TACTICS = InfiltrationTactics()
