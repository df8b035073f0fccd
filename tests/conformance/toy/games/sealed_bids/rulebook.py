"""What Sealed Bids' rulebook takes from its rules."""

from tests.conformance.toy.rules import sealed_bids as rules

CARDS = ("cards",)


def facts(number):
    edition = rules.EDITIONS[number]
    return {"highest": edition.cards[-1], "rounds": edition.rounds}
