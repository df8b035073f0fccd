"""What a game gives the bots."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic

from spytui.match.view import View
from spytui.rules.chance import Luck
from spytui.rules.contract import Move, P


class Tactics(ABC, Generic[P]):
    slip_rate: float
    """How often `easy` overlooks the best move."""

    @abstractmethod
    def rate(self, view: View[P], luck: Luck) -> Mapping[Move, float]:
        """How good each legal move looks, higher being better. Hopeless ones may be left out."""
