"""What a bid is worth to the heuristic."""

from tests.conformance.toy.rules.sealed_bids import card_of


def beaten_by(view, move):
    """How many of the cards that a rival might hold are higher."""
    return sum(card > card_of(move) for card in view.position.unseen())
