"""What a viewer can work out about a rival's recipe."""

from collections.abc import Sequence
from itertools import product

from spytui.rules.seats import Seat
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import DECKS, Lab, Recipe, Trait
from spytui.rules.zoologistics.view import Position


def possible_traits(position: Position, seat: Seat) -> list[tuple[Trait, ...]]:
    """By spot: the trait if it was seen, else those not seen with anyone else."""
    taken = {trait for recipe in position.recipes for trait in recipe}
    return [
        (seen,) if seen else tuple(trait for trait in deck if trait not in taken)
        for seen, deck in zip(position.traits(seat), DECKS.values(), strict=True)
    ]


def possible_recipes(position: Position, seat: Seat) -> list[Recipe]:
    """Those that fit the cards seen, and whether the species was announced as created."""
    keeper, recipes = position.keeper(seat), product(*possible_traits(position, seat))
    if keeper.created is None:
        return list(recipes)
    return [each for each in recipes if keeper.created != bool(pieces.missing(each, keeper.tokens))]


def decoys(recipe: Recipe, tokens: Sequence[Lab]) -> int:
    """How many of the tokens would be decoys, were this the recipe."""
    return len(tokens) - pieces.RECIPE_TOKENS + len(pieces.missing(recipe, tokens))
