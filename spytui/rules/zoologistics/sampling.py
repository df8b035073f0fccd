"""Sampling the hidden recipes and copies."""

from spytui.rules.chance import Rng
from spytui.rules.dealing import remaining
from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.deduction import possible_recipes
from spytui.rules.zoologistics.pieces import DECKS, Lab, Recipe
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import Copy, Position


def public_world(position: Position) -> Zoo:
    """All that the viewer knows but the recipes, which are left to be dealt."""
    world = Zoo(position.seats)
    world.round, world.active, world.phase = position.round, position.active, position.phase
    world.board, world.dice, world.keepers = position.board, position.dice, list(position.keepers)
    out = (position.board, *(keeper.tokens for keeper in position.keepers))
    world.bag = remaining(dict.fromkeys(Lab, pieces.TOKENS_A_LAB), *out)
    world.copies = [known or () for known in position.copies]
    return world


def sample(position: Position, rng: Rng) -> Zoo:
    seats, world = all_seats(position.seats), public_world(position)
    world.recipes = _deal_freely(position, rng) or _deal_to_fit(position, rng)
    for seat, known in zip(seats, position.copies, strict=True):
        rivals = [rival for rival in seats if rival != seat]
        world.copies[seat - 1] = known or tuple(
            Copy(rng.choice(rivals), tuple(rng.choice(deck) for deck in DECKS.values()))
            for _ in range(position.keeper(seat).copies_made)
        )
    return world


def _deal_freely(position: Position, rng: Rng) -> tuple[Recipe, ...] | None:
    """Until species are announced, nothing binds an unseen card."""
    if position.keeper(1).created is not None:
        return None
    taken = {trait for recipe in position.recipes for trait in recipe}
    decks = [rng.shuffled(t for t in deck if t not in taken) for deck in DECKS.values()]
    return tuple(
        tuple(seen or deck.pop() for seen, deck in zip(traits, decks, strict=True))
        for traits in position.recipes
    )


def _deal_to_fit(position: Position, rng: Rng) -> tuple[Recipe, ...]:
    def search(open_seats: dict[Seat, list[Recipe]]) -> dict[Seat, Recipe] | None:
        if not open_seats:
            return {}
        seat = min(open_seats, key=lambda each: len(open_seats[each]))
        for recipe in open_seats[seat]:
            used = set(recipe)
            rest = {
                other: [each for each in recipes if used.isdisjoint(each)]
                for other, recipes in open_seats.items()
                if other != seat
            }
            if (found := search(rest)) is not None:
                return {seat: recipe, **found}
        return None

    seats = all_seats(position.seats)
    dealt = search({seat: rng.shuffled(possible_recipes(position, seat)) for seat in seats})
    assert dealt, "the true recipes always fit"
    return tuple(dealt[seat] for seat in seats)
