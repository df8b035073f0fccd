"""What Sealed Bids' rulebook takes from its rules."""

from tests.conformance.toy.rules import sealed_bids as rules

CARDS = ("cards",)


def facts():
    return {"highest": rules.CARDS[-1], "rounds": rules.ROUNDS}
