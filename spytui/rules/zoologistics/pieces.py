"""Traits and labs. The source gives no names or numbers, so all of these are ours (H)."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from itertools import product
from typing import TypeAlias

BOARD_TOKENS = 4
TOKENS_A_TURN = 2
TOKENS_A_LAB = 40
"""Enough that the bag outlasts the longest game."""
STARTING_SPY_POINTS = 1
"""With none, two first rolls in three against a single rival would lead nowhere."""
DECOYS_A_COPY = 2
DIE = (1, 2, 3, 4, 5, 6)


class Lab(StrEnum):
    ANATOMY = "anatomy"
    DIET = "diet"
    GENETICS = "genetics"
    HABITAT = "habitat"


class Spot(StrEnum):
    """In the order that the second die counts them."""

    COLOUR = "colour"
    COAT = "coat"
    FEATURE = "feature"
    BODY = "body"


Trait: TypeAlias = str
Recipe: TypeAlias = tuple[Trait, ...]
"""A trait for each spot, in order."""

_TRAITS_BY_LABS = {
    (Lab.GENETICS, Lab.ANATOMY): ("blue", "scaly", "horned", "sloth"),
    (Lab.GENETICS, Lab.HABITAT): ("golden", "grizzly", "winged", "octopus"),
    (Lab.GENETICS, Lab.DIET): ("crimson", "furry", "giant", "zebra"),
    (Lab.ANATOMY, Lab.HABITAT): ("emerald", "spiny", "glowing", "duck"),
    (Lab.ANATOMY, Lab.DIET): ("violet", "woolly", "tusked", "owl"),
    (Lab.HABITAT, Lab.DIET): ("silver", "feathered", "long-necked", "frog"),
}
LABS_FOR: Mapping[Trait, tuple[Lab, Lab]] = {
    trait: labs for labs, traits in _TRAITS_BY_LABS.items() for trait in traits
}
DECKS: Mapping[Spot, tuple[Trait, ...]] = dict(
    zip(Spot, zip(*_TRAITS_BY_LABS.values(), strict=True), strict=True)
)
RECIPE_TOKENS = 2 * len(Spot)
RECIPES: tuple[Recipe, ...] = tuple(product(*DECKS.values()))


@cache
def needs(recipe: Recipe) -> tuple[Lab, ...]:
    return tuple(sorted(lab for trait in recipe for lab in LABS_FOR[trait]))


def missing(recipe: Recipe, tokens: Sequence[Lab]) -> tuple[Lab, ...]:
    """The tokens that the species still lacks. With none, it is created."""
    wanted = list(needs(recipe))
    for token in tokens:
        if token in wanted:
            wanted.remove(token)
    return tuple(wanted)


def copies_allowed(seats: int, tokens: Sequence[Lab]) -> int:
    """Where they are written, for a created species: one a rival, and more for decoys."""
    return seats - 1 + (len(tokens) - RECIPE_TOKENS) // DECOYS_A_COPY


def species(recipe: Recipe) -> str:
    """'Blue Scaly Horned Duck'."""
    return " ".join(trait.capitalize() for trait in recipe)
