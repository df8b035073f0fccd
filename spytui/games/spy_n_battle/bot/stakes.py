"""What `hard` thinks a stretch is worth, once a turn has ended."""

from collections import Counter
from math import fsum
from operator import mul
from typing import NamedTuple

from spytui.games.spy_n_battle.bot.evaluation import Appraisal, Force, Tally
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.cards import BATTLE_SIZE, TURNS
from spytui.rules.spy_n_battle.view import Position

_TYPICAL_CARD = 6
_FULL_STRENGTH = 20
_LONG_GAME = 6
"""With fewer turns than this to go, a strong card on the board has less time to pay."""


class Prospects(NamedTuple):
    """What one colour's cards in a stretch promise, or what each promise is worth."""

    lead: float
    one_short: float
    two_short: float
    pair: float
    trap: float
    """Three or more cards fight any rival card that is moved in among them."""
    strength: float
    value: float


# Fitted by least squares to the points won over the next few turns of self-play.
_JUST_MOVED = Prospects(0.15, 0.0, 0.03, 3.0, 3.0, 0.38, -0.25)
_YET_TO_MOVE = Prospects(-0.2, 0.5, 0.23, 0.0, 1.0, 0.35, -0.15)
_RESERVE = 1.3
"""What a point of strength is worth for staying in the hand."""


class Stakes(Appraisal):
    """For the position's viewer, as `mover` ends this turn. It serves for many boards."""

    def __init__(self, position: Position, seat: Seat, mover: Seat, turn: int) -> None:
        seats = all_seats(position.seats)
        self.odds = {each: Counter(position.unseen(each)) for each in seats}
        self.turns_left = TURNS - turn
        self.reserve = _RESERVE * min(1, self.turns_left / _LONG_GAME)
        self._share = {each: 1 if each == seat else -1 / (len(seats) - 1) for each in seats}
        self._weights = {each: _weights(each, mover, len(seats), self.turns_left) for each in seats}
        super().__init__(position, seat)

    def _weigh(self, stretch: Tally) -> float:
        forces = self.forces_in(stretch)
        fights = len(forces) > 1 and max([force.cards for force in forces]) >= BATTLE_SIZE
        if fights and stretch not in self._truces:
            return fsum([self._spoils(f, forces) + self._aftermath(f, forces) for f in forces])
        return fsum([self._promise(force, forces) for force in forces])

    def _aftermath(self, force: Force, forces: list[Force]) -> float:
        """The likely winner is left alone in the stretch."""
        strongest = all(force.strength >= other.strength for other in forces)
        return self._promise(force, [force]) if strongest else 0.0

    def _promise(self, force: Force, forces: list[Force]) -> float:
        return fsum(map(mul, self._weights[force.seat], self.prospects(force, forces)))

    def prospects(self, force: Force, forces: list[Force]) -> tuple[float, ...]:
        """In the order of `Prospects`, whose own making is too slow here."""
        share, short = self._share[force.seat], BATTLE_SIZE - force.cards
        lead = reinforced = 0.0
        if len(forces) > 1 and short > 0:
            lead = self._spoils(force, forces)
            reinforced = self._spoils(force, forces, short * _TYPICAL_CARD)
        might = share * min(1, force.strength / _FULL_STRENGTH)
        return (
            lead,
            reinforced * (short == 1),
            reinforced * (short == 2),
            might * (short == 1),
            might * (short <= 0),
            share * force.strength,
            share * force.value,
        )


def _weights(seat: Seat, mover: Seat, seats: int, turns_left: int) -> Prospects:
    """As the final battles near, a lead comes to be all that counts."""
    fitted = _JUST_MOVED if seat == mover else _YET_TO_MOVE
    steps_left = turns_left + (mover < seats) / 2
    lead = fitted.lead + (1 - fitted.lead) / (1 + steps_left) ** 2
    if not turns_left and seat <= mover:
        return Prospects(lead, 0, 0, 0, 0, 0, 0)
    lasting = min(1, (turns_left + 1) / _LONG_GAME)
    return fitted._replace(
        lead=lead, strength=fitted.strength * lasting, value=fitted.value * lasting
    )
