"""Sampling the hidden agents and intel."""

from collections.abc import Mapping
from itertools import product
from math import perm

from spytui.rules.animals_in_espionage.cards import (
    AGENTS,
    WAGERS,
    WALRUSES_TO_LOOK,
    Card,
    walruses,
)
from spytui.rules.animals_in_espionage.rounds import SEATS
from spytui.rules.animals_in_espionage.scoring import Guess
from spytui.rules.animals_in_espionage.state import Espionage
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.chance import Rng
from spytui.rules.seats import Seat


def sample(position: Position, rng: Rng) -> Espionage:
    world = object.__new__(Espionage)
    world.take_public_from(position)
    agents = rng.shuffled(position.unseen_agents())
    world.identities = tuple(animal or agents.pop() for animal in position.identities)
    world.spies = tuple(animal or agents.pop() for animal in position.spies)
    world.double = position.double or agents.pop()

    unseen = rng.shuffled(position.unseen())
    hidden = _deal_face_down(position, unseen, rng)
    world.rounds = tuple(
        each._replace(hidden=hidden[number]) if number in hidden else each
        for number, each in enumerate(position.rounds, 1)
    )
    world.hand = position.hand or tuple(sorted(unseen.pop() for _ in range(position.hand_size)))
    world.deck = unseen
    world.guesses = [
        guess or (Guess(rng.choice(AGENTS), rng.choice(WAGERS)) if sealed else None)
        for guess, sealed in zip(position.guesses, position.guessed, strict=True)
    ]
    return world


def _deal_face_down(position: Position, unseen: list[Card], rng: Rng) -> dict[int, Card]:
    """Take a card out of `unseen` for each round whose face-down card the viewer missed.

    When a seat looked at the double agent, or that it has not, tells which may be walruses.
    """
    missed = [n for n, each in enumerate(position.rounds, 1) if each.conceals(each.hidden_in)]
    if not (missed and position.walrus):
        return {number: unseen.pop() for number in missed}
    spare, fitting, odds = walruses(unseen), [], []
    for pattern in product((False, True), repeat=len(missed)):
        is_walrus, count = dict(zip(missed, pattern, strict=True)), sum(pattern)
        ways = perm(spare, count) * perm(len(unseen) - spare, len(missed) - count)
        if ways and position.looked == tuple(_looks_in(position, s, is_walrus) for s in SEATS):
            fitting.append(is_walrus)
            odds.append(ways)
    dealt = {}
    for number, walrus in rng.weighted(fitting, odds).items():
        dealt[number] = unseen.pop(
            rng.choice([at for at, card in enumerate(unseen) if card.walrus == walrus])
        )
    return dealt


def _looks_in(position: Position, seat: Seat, is_walrus: Mapping[int, bool]) -> int | None:
    count = 0
    for number, each in enumerate(position.rounds, 1):
        if pile := each.pile_of(seat):
            count += walruses(each.cards(pile)) + (each.conceals(pile) and is_walrus[number])
        if count >= WALRUSES_TO_LOOK:
            return number
    return None
