"""What Sealed Bids' rulebook takes from its rules."""

from tests.conformance.toy.rules import sealed_bids as rules

CARDS = ("cards",)


def facts():
    return {"highest": rules.LATEST.cards[-1], "rounds": rules.LATEST.rounds}
