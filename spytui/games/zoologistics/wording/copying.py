"""What is asked while copies are written: a rival, then a recipe, whole or by traits."""

from collections.abc import Hashable
from typing import NamedTuple

from spytui.games.zoologistics.wording import arithmetic
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed, signed, spelled
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.deduction import decoys
from spytui.rules.zoologistics.pieces import DECKS, Recipe, Spot, Trait, species
from spytui.rules.zoologistics.view import Copy, Position
from spytui.wording.prompts import Choice, Draft, Prompt, numbered

DONE, BUILD = "done", "build"
SHORTLIST = 6


class Picking(NamedTuple):
    """The draft of a copy whose rival is chosen."""

    rival: Seat


class Building(NamedTuple):
    """The draft of a copy that is being put together a trait at a time."""

    rival: Seat
    traits: tuple[Trait, ...]


def prompt(position: Position, seat: Seat, names: Names, draft: Draft) -> Prompt:
    if isinstance(draft, Building):
        return _next_trait(position, seat, names, draft)
    if isinstance(draft, Picking):
        return _shortlist(position, seat, names, draft.rival)
    return _whose(position, seat, names)


def untried(position: Position, seat: Seat, rival: Seat) -> list[Recipe]:
    written = position.copies_of(seat, rival)
    return [each for each in arithmetic.fits(position, rival).ranked if each not in written]


def fitting(position: Position, draft: Building) -> int:
    """How many of the rival's possible recipes begin with the draft's traits."""
    ranked = arithmetic.fits(position, draft.rival).ranked
    return sum(recipe[: len(draft.traits)] == draft.traits for recipe in ranked)


def _fit(position: Position, draft: Building) -> str:
    return f"{counted(fitting(position, draft), 'recipe fits', 'recipes fit')}."


def _whose(position: Position, seat: Seat, names: Names) -> Prompt:
    rivals = arithmetic.rivals(position, seat)
    prize = signed(position.edition.for_a_match)
    detail = f"A right copy scores {prize}, and a wrong one costs nothing."
    choices = [
        Choice(
            Picking(r),
            f"Copy {names.possessive(r)} species",
            then=Picking(r),
            detail=f"{_fit(position, Building(r, ()))} {detail}",
            prefix=f"copy {r}",
        )
        for r in rivals
    ]
    left = counted(position.copies_left(seat), "copy", "copies")
    done = Choice(
        DONE, "Done", DONE, key="d", detail=f"Stop writing, and give up {left}.", button=True
    )
    hopeful = [rival for rival in rivals if untried(position, seat, rival)]
    best = min(
        hopeful, key=lambda rival: len(arithmetic.fits(position, rival).ranked), default=None
    )
    question = f"You have {left} left. Whose species will you guess?"
    cursor = Picking(best) if best else DONE
    return Prompt(question, [*numbered(choices), done], cursor=cursor, is_final_guess=True)


def _shortlist(position: Position, seat: Seat, names: Names, rival: Seat) -> Prompt:
    recipes, tokens = untried(position, seat, rival), position.keeper(rival).tokens
    possible = len(arithmetic.fits(position, rival).ranked)
    odds = "The only recipe that fits" if possible == 1 else f"One of {possible} recipes that fit"
    choices = [
        Choice(
            Copy(rival, recipe),
            species(recipe),
            Copy(rival, recipe).move,
            detail=f"{odds}. It leaves {decoys(recipe, tokens)} of their tokens spare.",
        )
        for recipe in recipes[:SHORTLIST]
    ]
    detail = f"Choose each of the {spelled(len(Spot))} traits yourself."
    build = Choice(
        BUILD,
        "Build another",
        then=Building(rival, ()),
        key="b",
        detail=detail,
        button=True,
        prefix=f"copy {rival}",
    )
    question = f"Which is {names.possessive(rival)} species? The best fits come first."
    if not recipes:
        question = f"You have written every recipe that fits {names(rival)}."
    return Prompt(question, [*numbered(choices), build], is_final_guess=True)


def _next_trait(position: Position, seat: Seat, names: Names, draft: Building) -> Prompt:
    rival, spot = draft.rival, list(Spot)[len(draft.traits)]
    choices, counts = [], {}
    for trait in DECKS[spot]:
        longer = Building(rival, (*draft.traits, trait))
        counts[longer] = fitting(position, longer)
        detail = (
            f"{_fit(position, longer)} It takes {listed(map(str.title, pieces.LABS_FOR[trait]))}."
        )
        if not counts[longer]:
            detail = f"Impossible: {_objection(position, names, longer)}."
        elif longer.traits in position.copies_of(seat, rival):
            detail = "You have already written this copy."
        choices.append(trait_choice(longer, detail))
    return trait_prompt(names, draft, choices, max(counts, key=counts.__getitem__))


def trait_choice(longer: Building, detail: str) -> Choice:
    """Of the draft's last trait, which makes the move if the recipe is then whole."""
    trait, move = longer.traits[-1], Copy(*longer).move
    choice = Choice(longer, trait.capitalize(), detail=detail, topic=trait)
    whole = len(longer.traits) == len(Spot)
    return choice._replace(move=move) if whole else choice._replace(then=longer, prefix=move)


def trait_prompt(names: Names, draft: Building, choices: list[Choice], cursor: Hashable) -> Prompt:
    so_far = f" So far: {species(draft.traits)}." if draft.traits else ""
    question = f"Choose {names.possessive(draft.rival)} {list(Spot)[len(draft.traits)]}.{so_far}"
    return Prompt(question, numbered(choices), cursor, is_final_guess=True)


def ruled_out(position: Position, names: Names, draft: Building) -> str:
    """By a card that the viewer has seen, if they have."""
    for trait, seen in zip(draft.traits, position.traits(draft.rival), strict=False):
        if seen and seen != trait:
            return f"you saw {seen.capitalize()}, not {trait.capitalize()}"
        for owner in arithmetic.rivals(position, draft.rival):
            if trait in position.traits(owner):
                return f"{names.do(owner, 'hold')} the only {trait.capitalize()} card"
    return ""


def _objection(position: Position, names: Names, draft: Building) -> str:
    if objection := ruled_out(position, names, draft):
        return objection
    if position.keeper(draft.rival).created:
        return "their tokens could not have created it"
    return "their tokens would have created it, and they created nothing"
