"""How `normal` and `easy` rate their moves."""

from tests.conformance.toy.games.sealed_bids.bot.evaluation import beaten_by


def rate_moves(view):
    return {move: -beaten_by(view, move) for move in view.moves}
