"""Bayesian inference of each rival's recipe, from the tokens taken and passed over."""

from collections.abc import Mapping
from math import fsum
from typing import TypeAlias

from spytui.games.zoologistics.bot.evaluation import needs_of
from spytui.games.zoologistics.bot.inference.from_the_log import logged_odds
from spytui.games.zoologistics.bot.inference.from_the_record import recorded_odds
from spytui.match.view import View
from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics.deduction import possible_recipes
from spytui.rules.zoologistics.pieces import Recipe
from spytui.rules.zoologistics.view import Copy, Position

Belief: TypeAlias = Mapping[Recipe, float]
"""The chance of each recipe that a rival may have."""


def beliefs(view: View[Position]) -> dict[Seat, Belief]:
    return {rival: belief(view, rival) for rival in all_seats(view.seats) if rival != view.seat}


def belief(view: View[Position], rival: Seat) -> Belief:
    recipes = possible_recipes(view.position, rival)
    if view.position.edition.records_turns:
        odds = recorded_odds(view.position.keeper(rival).turns)
    else:
        odds = logged_odds(view, rival, set(map(needs_of, recipes)))
    total = fsum(odds[needs_of(recipe)] for recipe in recipes)
    return {recipe: odds[needs_of(recipe)] / total for recipe in recipes}


def best_copies(view: View[Position]) -> dict[Copy, float]:
    """Those that the viewer has not written, likeliest first."""
    assert view.seat
    chances = {
        Copy(rival, recipe): chance
        for rival, recipes in beliefs(view).items()
        for recipe, chance in recipes.items()
    }
    for written in view.position.copies[view.seat - 1] or ():
        chances.pop(written, None)
    return dict(sorted(chances.items(), key=lambda entry: -entry[1]))
