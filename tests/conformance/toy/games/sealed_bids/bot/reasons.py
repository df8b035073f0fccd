"""A move in words."""

from spytui.bots.contract import Reason
from tests.conformance.toy.games.sealed_bids.bot.evaluation import beaten_by
from tests.conformance.toy.rules.sealed_bids import card_of


def explain(view, move):
    higher = f"{beaten_by(view, move)} of the {len(view.position.unseen())} unseen cards"
    return Reason(f"Bid the {card_of(move)}", f"It loses to {higher}.")
