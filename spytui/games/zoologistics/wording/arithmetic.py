"""The arithmetic that is done for a player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil, factorial, prod
from typing import NamedTuple

from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics import deduction, pieces
from spytui.rules.zoologistics.pieces import DECKS, Lab, Recipe, Spot, Trait
from spytui.rules.zoologistics.scoring import points_so_far, tallies
from spytui.rules.zoologistics.view import Phase, Position


class Fits(NamedTuple):
    """The recipes that a seat may have."""

    ranked: tuple[Recipe, ...]
    """All of them, those that best explain the seat's tokens first."""
    best: int
    """How many of them take the fewest tokens to be decoys."""
    decoys: int
    """That fewest."""


@lru_cache(maxsize=64)
def fits(position: Position, seat: Seat) -> Fits:
    return _rank(tuple(deduction.possible_recipes(position, seat)), position.keeper(seat).tokens)


@lru_cache(maxsize=64)
def _rank(recipes: tuple[Recipe, ...], tokens: tuple[Lab, ...]) -> Fits:
    """Decoys are likelier to be spread over the labs than heaped in one."""
    needs = {recipe: pieces.needs(recipe) for recipe in recipes}
    strain = {}
    for labs in set(needs.values()):
        spare = Counter(tokens) - Counter(labs)
        strain[labs] = spare.total(), prod(map(factorial, spare.values()))
    ranked = sorted(recipes, key=lambda recipe: strain[needs[recipe]])
    decoys = [strain[needs[recipe]][0] for recipe in ranked]
    return Fits(tuple(ranked), decoys.count(decoys[0]), decoys[0])


@lru_cache(maxsize=64)
def candidates(position: Position, seat: Seat) -> tuple[tuple[Trait, ...], ...]:
    """By spot, what the seat's trait can still be."""
    if position.keeper(seat).created is None or not position.edition.free_deduction:
        return tuple(deduction.possible_traits(position, seat))
    columns = map(set, zip(*fits(position, seat).ranked, strict=True))
    return tuple(
        tuple(trait for trait in deck if trait in left)
        for deck, left in zip(DECKS.values(), columns, strict=True)
    )


def points(position: Position, seat: Seat) -> int:
    """Until the end, only what is public."""
    if position.phase is Phase.OVER and all(map(all, position.recipes)):
        recipes = [tuple(filter(None, traits)) for traits in position.recipes]
        copies = [own or () for own in position.copies]
        return tallies(position.edition, position.keepers, recipes, copies)[seat - 1].total
    return points_so_far(position.edition, position.keepers)[seat - 1]


def for_taking(position: Position, seat: Seat, labs: Sequence[Lab]) -> int:
    score, held = position.edition.for_research, len(position.keeper(seat).tokens)
    return score(held + len(labs)) - score(held)


def unexplained(position: Position, seat: Seat, traits: Iterable[Trait | None]) -> list[Lab]:
    """The seat's tokens that are left once these traits have taken theirs."""
    used = Counter(pieces.needs(tuple(filter(None, traits))))
    return list((Counter(position.keeper(seat).tokens) - used).elements())


def spies_of(position: Position, seat: Seat, spot: Spot) -> list[Seat]:
    """Who has seen this card."""
    return [spy for spy, each in enumerate(position.keepers, 1) if (seat, spot) in each.looked]


def rivals(position: Position, seat: Seat | None) -> list[Seat]:
    return [other for other in all_seats(position.seats) if other != seat]


def known_recipe(position: Position, seat: Seat) -> Recipe | None:
    seen = tuple(filter(None, position.traits(seat)))
    return seen if len(seen) == len(pieces.Spot) else None


def lacking(position: Position, seat: Seat, extra: Sequence[Lab] = ()) -> tuple[Lab, ...]:
    """For a seat whose recipe is known: the tokens that it would need after taking `extra`."""
    recipe = known_recipe(position, seat)
    assert recipe
    return pieces.missing(recipe, (*position.keeper(seat).tokens, *extra))


def turns_needed(tokens: Sequence[Lab]) -> int:
    return ceil(len(tokens) / pieces.TOKENS_A_TURN)


def turns_left(position: Position, seat: Seat) -> int:
    """Counting the present one, until the dice are rolled."""
    if position.phase in (Phase.COPY, Phase.OVER):
        return 0
    to_come = seat > position.active or (seat == position.active and not position.dice)
    return position.last_round - position.round + to_come
