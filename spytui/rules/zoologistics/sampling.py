"""Sampling the hidden recipes and copies."""

from spytui.rules.chance import Rng
from spytui.rules.dealing import remaining
from spytui.rules.seats import Seat
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.deduction import known_wrong, possible_recipes
from spytui.rules.zoologistics.pieces import DECKS, RECIPES, Lab, Recipe
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import Copy, Position, Result, unmatched


def public_world(position: Position) -> Zoo:
    """All that the viewer knows but the recipes, which are left to be dealt."""
    world = Zoo(position.seats, position.edition)
    world.round, world.active, world.phase = position.round, position.active, position.phase
    world.board, world.dice, world.keepers = position.board, position.dice, list(position.keepers)
    out = (position.board, *(keeper.tokens for keeper in position.keepers))
    world.bag = remaining(dict.fromkeys(Lab, pieces.TOKENS_A_LAB), *out)
    world.copies = [known or () for known in position.copies]
    return world


def sample(position: Position, rng: Rng) -> Zoo:
    world = public_world(position)
    world.recipes = _deal_the_rest(position, _deal_to_fit(position, rng), rng)
    for seat, known in enumerate(position.copies, 1):
        world.copies[seat - 1] = known or hidden_copies(world, seat, rng)
    return world


def hidden_copies(world: Zoo, seat: Seat, rng: Rng) -> tuple[Copy, ...]:
    """Any that fit what everyone knows of this seat's."""
    keeper, copies = world.keepers[seat - 1], []
    if not world.edition.breeding:
        rivals = unmatched(world.keepers, seat)
        return tuple(
            Copy(rng.choice(rivals), rng.choice(RECIPES)) for _ in range(keeper.copies_made)
        )
    for rival, result in keeper.bred:
        recipe = right = world.recipes[rival - 1]
        while result is Result.WRONG and recipe == right:
            recipe = rng.choice(RECIPES)
        copies.append(Copy(rival, recipe))
    return tuple(copies)


def _deal_the_rest(position: Position, dealt: dict[Seat, Recipe], rng: Rng) -> tuple[Recipe, ...]:
    known = [dealt.get(seat, seen) for seat, seen in enumerate(position.recipes, 1)]
    taken = {trait for recipe in known for trait in recipe}
    decks = [rng.shuffled(t for t in deck if t not in taken) for deck in DECKS.values()]
    return tuple(
        tuple(seen or deck.pop() for seen, deck in zip(traits, decks, strict=True))
        for traits in known
    )


def _deal_to_fit(position: Position, rng: Rng) -> dict[Seat, Recipe]:
    """To the seats whose unseen cards are bound by an announcement or a wrong copy."""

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

    bound = (
        seat
        for seat, keeper in enumerate(position.keepers, 1)
        if keeper.created is not None or known_wrong(position, seat)
    )
    dealt = search({seat: rng.shuffled(possible_recipes(position, seat)) for seat in bound})
    assert dealt is not None, "the true recipes always fit"
    return dealt
