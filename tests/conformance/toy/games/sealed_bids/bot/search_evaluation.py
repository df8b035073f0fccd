"""Each seat's chance of winning a sampled world."""

from tests.conformance.toy.rules.sealed_bids import points


def chances(world):
    shares = [1 + points(world.rounds, seat) for seat in world.hands]
    return [share / sum(shares) for share in shares]
