"""What one seat makes of the table before it weighs any move."""

from collections import Counter
from collections.abc import Callable, Mapping
from math import fsum

from spytui.games.agent_avenue.bot.evaluation import winning_chance
from spytui.rules.agent_avenue.cards import HAND_SIZE, Agent
from spytui.rules.agent_avenue.ending import cards_run_out
from spytui.rules.agent_avenue.side import Side
from spytui.rules.agent_avenue.view import Phase, Position

_MARKET_STOP = 2.0
"""The worth of the best of three market cards."""


class Outlook:
    def __init__(self, position: Position) -> None:
        assert position.viewer
        self.position = position
        self.seat = position.viewer
        self.cards = position.hand(self.seat).cards or ()
        self.unseen = Counter(position.unseen())
        index = position.side_index(self.seat)
        self.ours, self.theirs = position.sides[index], position.sides[1 - index]
        self._our_turn = index == position.active
        self._last_turn = _is_last_turn(position)

    def chance(self, ours: Side, theirs: Side) -> float:
        """Our chance of winning if the sides come to this."""
        edge = 0.0
        if self.position.supply:
            stops = ours.stopped_at_market(self.ours) - theirs.stopped_at_market(self.theirs)
            edge = _MARKET_STOP * stops
        if self._our_turn:
            return winning_chance(ours, theirs, self._last_turn, edge)
        return 1 - winning_chance(theirs, ours, self._last_turn, -edge)

    def splits(self) -> Mapping[tuple[Agent, Agent], float]:
        """Our chance for each way that two agents can fall: ours first, then theirs."""
        ours = {agent: self.ours.recruiting(agent) for agent in Agent}
        theirs = {agent: self.theirs.recruiting(agent) for agent in Agent}
        return {(a, b): self.chance(ours[a], theirs[b]) for a in Agent for b in Agent}


def average(odds: Mapping[Agent, float], value: Callable[[Agent], float]) -> float:
    """The mean over a card that is not known; an even chance if there can be no such card."""
    total = fsum(odds.values())
    return fsum(weight * value(card) for card, weight in odds.items()) / total if total else 0.5


def _is_last_turn(position: Position) -> bool:
    deck = position.deck
    if position.phase in (Phase.OFFER, Phase.LEAD, Phase.UP, Phase.DOWN):
        seats = position.sides[position.active].seats
        to_lay = 1 if position.face_up else 2
        drawn = sum(HAND_SIZE - position.hand(seat).size for seat in seats) + to_lay
        deck = max(deck - max(drawn, 0), 0)
    waiting = position.sides[1 - position.active]
    return cards_run_out(deck, [position.hand(seat).size for seat in waiting.seats])
