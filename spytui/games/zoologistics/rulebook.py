"""Zoologistics' rulebook: its numbers, traits and worked examples, from the rules package."""

from collections import Counter
from collections.abc import Iterable, Mapping

from spytui.reference.parsing import table
from spytui.rules.seats import all_seats
from spytui.rules.text import counted, listed, signed, spelled
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import rival_for
from spytui.rules.zoologistics.editions import FIRST, Edition, numbered
from spytui.rules.zoologistics.pieces import DECKS, DIE, LABS_FOR, Lab, Spot
from spytui.rules.zoologistics.scoring import Tally
from spytui.rules.zoologistics.view import Attempt, Keeper, Result

CARDS = (*LABS_FOR, *(lab.value for lab in Lab))

_SEAT_COUNTS = range(2, len(DECKS[Spot.BODY]) + 1)
_EXAMPLE_RECIPE = ("blue", "scaly", "winged", "duck")
_EXAMPLE_TOKENS = 12


def facts(number: int) -> Mapping[str, object]:
    edition = numbered(number)
    return {
        "breeding": edition.breeding,
        "locks": edition.locks,
        "lock-rounds": counted(edition.lock_in_a_crowd, "round"),
        "duel-lock-rounds": counted(edition.lock_in_a_duel, "round"),
        "renews-board": edition.renews_board,
        "free-deduction": edition.free_deduction,
        "on-view": edition.cards_on_view,
        "length": _length(edition),
        "first-length": _length(FIRST),
        "first-match": signed(edition.for_a_first_match),
        "wrong": signed(edition.for_a_wrong_copy),
        "board": pieces.BOARD_TOKENS,
        "take": pieces.TOKENS_A_TURN,
        "tokens-a-lab": pieces.TOKENS_A_LAB,
        "needed": pieces.RECIPE_TOKENS,
        "decoys": pieces.DECOYS_A_COPY,
        "starting": counted(pieces.STARTING_SPY_POINTS, "spy point"),
        "creating": signed(edition.for_creating),
        "match": signed(edition.for_a_match),
        "matched": signed(edition.for_being_matched),
        "spy-point": signed(edition.for_a_spy_point),
        "token": signed(edition.for_a_token),
        "deck": len(DECKS[Spot.BODY]),
        "spots": listed(Spot),
        "labs": listed(lab.title() for lab in Lab),
        "lab-ids": ", ".join(Lab),
        "locked": listed(map(str, DIE[len(Spot) :])),
        "spot-faces": listed(f"{face} is {spot}" for face, spot in zip(DIE, Spot, strict=False)),
        "round-table": table(
            ("Players", *_SEAT_COUNTS), ("Rounds", *map(edition.rounds, _SEAT_COUNTS))
        ),
        "rival-table": table(("Players", *DIE), *map(_rivals_by_face, _SEAT_COUNTS)),
        **{f"ids:{spot}": ", ".join(deck) for spot, deck in DECKS.items()},
        **{f"table:{spot}": _deck_table(spot) for spot in Spot},
        "trait-table": _trait_table(),
        "example-species": pieces.species(_EXAMPLE_RECIPE),
        "example-needs": _tokens(pieces.needs(_EXAMPLE_RECIPE)),
        "example-tokens": _EXAMPLE_TOKENS,
        "example-count": _example_count(edition),
    }


def _length(edition: Edition) -> str:
    more = edition.rounds_a_seat
    return f"{edition.base_rounds} rounds" + f" plus {spelled(more)} a player" * bool(more)


def _rivals_by_face(seats: int) -> tuple[object, ...]:
    """For the last seat, a rival's number is also how many places to the left they sit."""
    return (seats, *(rival_for(face, all_seats(seats)[-1], seats) or "-" for face in DIE))


def _deck_table(spot: Spot) -> str:
    rows = ((t.capitalize(), listed(lab.title() for lab in LABS_FOR[t])) for t in DECKS[spot])
    return table((spot.title(), "Needs"), *rows)


def _trait_table() -> str:
    rows = (
        (" + ".join(lab.title() for lab in LABS_FOR[traits[0]]), *map(str.capitalize, traits))
        for traits in zip(*DECKS.values(), strict=True)
    )
    return table(("Labs", *(spot.title() for spot in Spot)), *rows)


def _tokens(labs: Iterable[Lab]) -> str:
    return listed(f"{count} {lab.title()}" for lab, count in Counter(labs).items())


def _example_count(edition: Edition) -> str:
    """Each has created a species and seen three of the other's cards. Only Ada's copy is right."""
    tokens = (Lab.DIET,) * _EXAMPLE_TOKENS
    ada = ben = Keeper(tokens, tuple((1, spot) for spot in Spot)[:3], created=True)
    if edition.breeding:
        ada = ada._replace(bred=(Attempt(2, Result.FIRST),))
        ben = ben._replace(bred=(Attempt(1, Result.WRONG),))
    tallies = {"Ada": Tally(edition, ada, (2,), ()), "Ben": Tally(edition, ben, (), (1,))}
    return table(
        ("Player", "Species", "Spy", "Research", "Total"),
        *(
            (n, t.species_points, t.spy_points, t.research_points, t.total)
            for n, t in tallies.items()
        ),
    )
