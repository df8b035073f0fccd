"""What a viewer can work out about a rival's recipe."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from spytui.rules.seats import Seat
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import DECKS, RECIPES, Lab, Recipe, Trait
from spytui.rules.zoologistics.view import Position

_BY_COST = {pieces.needs(recipe): recipe for recipe in RECIPES}
"""One recipe for each set of tokens that any needs."""


def possible_traits(position: Position, seat: Seat) -> list[tuple[Trait, ...]]:
    """By spot: the trait if it was seen, else those not seen with anyone else."""
    taken = {trait for recipe in position.recipes for trait in recipe}
    return [
        (seen,) if seen else tuple(trait for trait in deck if trait not in taken)
        for seen, deck in zip(position.traits(seat), DECKS.values(), strict=True)
    ]


def possible_recipes(position: Position, seat: Seat) -> list[Recipe]:
    """Those that fit the cards seen, the viewer's wrong copies, and any word of its creation."""
    keeper, traits = position.keeper(seat), possible_traits(position, seat)
    if keeper.created is None:
        recipes = list(product(*traits))
    else:
        allowed = {trait for spot in traits for trait in spot}
        recipes = list(filter(allowed.issuperset, _as_announced(keeper.tokens, keeper.created)))
    wrong = known_wrong(position, seat)
    return [each for each in recipes if each not in wrong] if wrong else recipes


def known_wrong(position: Position, seat: Seat) -> tuple[Recipe, ...]:
    """The viewer's copies of this species that were bred in vain."""
    viewer = position.viewer
    if not viewer or not position.keeper(viewer).bred:
        return ()
    bred = position.copies_of(viewer, seat)
    return bred[:-1] if seat in position.keeper(viewer).matched else bred


@lru_cache(maxsize=256)
def _as_announced(tokens: tuple[Lab, ...], created: bool) -> tuple[Recipe, ...]:
    """The recipes that these tokens pay for, or those that they do not."""
    fits = {
        cost for cost, recipe in _BY_COST.items() if created != bool(pieces.missing(recipe, tokens))
    }
    return tuple([recipe for recipe in RECIPES if pieces.needs(recipe) in fits])


def decoys(recipe: Recipe, tokens: Sequence[Lab]) -> int:
    """How many of the tokens would be decoys, were this the recipe."""
    return len(tokens) - pieces.RECIPE_TOKENS + len(pieces.missing(recipe, tokens))
