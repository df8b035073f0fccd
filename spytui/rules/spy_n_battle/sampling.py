"""A world that fits what one viewer knows."""

from spytui.rules.chance import Rng
from spytui.rules.spy_n_battle.cards import STRENGTHS
from spytui.rules.spy_n_battle.grid import each, only
from spytui.rules.spy_n_battle.state import Campaign
from spytui.rules.spy_n_battle.view import Position


def sample(position: Position, rng: Rng) -> Campaign:
    """Each seat's unseen cards are dealt to its unknown squares, and the rest are its hand."""
    state = Campaign(position.seats)
    state.take_table_from(position)
    strengths = dict(zip(STRENGTHS, position.board.strengths, strict=True))
    for seat, hand in enumerate(position.hands, 1):
        unseen = rng.shuffled(position.unseen(seat))
        for square in each(position.unknown(seat)):
            strengths[unseen.pop()] |= only(square)
        state.hands[seat] = hand.cards or tuple(sorted(unseen, reverse=True))
        state.dummies[seat] = hand.dummies
    state.board = position.board._replace(strengths=tuple(strengths.values()))
    return state
