"""A move in words."""

from spytui.bots.contract import Reason
from tests.conformance.toy.rules.sealed_bids import card_of


def explain(view, move):
    card, unseen = card_of(move), view.position.unseen()
    higher = sum(other > card for other in unseen)
    return Reason(f"Bid the {card}", f"It loses to {higher} of the {len(unseen)} unseen cards.")
