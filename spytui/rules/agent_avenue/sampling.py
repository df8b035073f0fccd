"""Sampling the hidden cards."""

from collections import Counter
from math import prod

from spytui.rules.agent_avenue.cards import Agent
from spytui.rules.agent_avenue.clues import Reading
from spytui.rules.agent_avenue.hands import Holding
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.chance import Rng
from spytui.rules.dealing import deal_to_fit


def sample(position: Position, rng: Rng) -> Avenue:
    world = _deal(position, rng)
    # A market card that waits for its recruit shows that the buyer holds one that fits.
    while position.phase is Phase.RECRUIT and not world.moves(position.deciders[0]):
        world = _deal(position, rng)
    return world


def _deal(position: Position, rng: Rng) -> Avenue:
    unseen = position.unseen()
    hidden = [hand for hand in position.hands if hand.cards is None]
    counts = Counter(unseen)
    odds = [[_likelihood(one, counts, len(unseen)) for one in hand.readings] for hand in hidden]
    deal = None
    while deal is None:  # ends, because the true readings always fit
        readings = [rng.weighted(hand.readings, w) for hand, w in zip(hidden, odds, strict=True)]
        deal = deal_to_fit(unseen, [slot for one in readings for slot in one.slots], rng)

    world = object.__new__(Avenue)
    world.take_public_from(position)
    world.face_down, world.deck, world.hands = position.face_down, deal[1], {}
    dealt, chosen = iter(deal[0]), iter(readings)
    for seat, hand in enumerate(position.hands, 1):
        holding = world.hands[seat] = Holding(f"draw {seat}", hand.discards_left, hand.readings)
        if hand.cards is not None:
            holding.cards, holding.discards = list(hand.cards), hand.discards or ()
            continue
        reading = next(chosen)
        holding.cards = sorted(next(dealt) for _ in reading.hand)
        holding.discards = tuple(next(dealt) for _ in reading.discards)
        if reading.face_down:
            world.face_down = next(dealt)
    world.result = world.judged() if position.phase is Phase.OVER else None
    return world


def _likelihood(reading: Reading, counts: Counter[Agent], total: int) -> float:
    return prod(sum(counts[kind] for kind in kinds) / total for kinds in reading.slots)
