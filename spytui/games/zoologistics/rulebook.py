"""Zoologistics' rulebook: its numbers, traits and worked examples, from the rules package."""

from collections import Counter
from collections.abc import Iterable, Mapping

from spytui.reference.parsing import table
from spytui.rules.seats import all_seats
from spytui.rules.text import counted, listed, signed
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import rival_for
from spytui.rules.zoologistics.pieces import DECKS, DIE, LABS_FOR, Lab, Spot
from spytui.rules.zoologistics.scoring import Tally
from spytui.rules.zoologistics.view import Keeper

CARDS = (*LABS_FOR, *(lab.value for lab in Lab))

_SEAT_COUNTS = range(2, len(DECKS[Spot.BODY]) + 1)
_EXAMPLE_RECIPE = ("blue", "scaly", "winged", "duck")


def facts() -> Mapping[str, object]:
    return {
        "board": pieces.BOARD_TOKENS,
        "take": pieces.TOKENS_A_TURN,
        "tokens-a-lab": pieces.TOKENS_A_LAB,
        "needed": pieces.RECIPE_TOKENS,
        "decoys": pieces.DECOYS_A_COPY,
        "base-rounds": pieces.BASE_ROUNDS,
        "starting": counted(pieces.STARTING_SPY_POINTS, "spy point"),
        "creating": signed(pieces.FOR_CREATING),
        "match": signed(pieces.FOR_A_MATCH),
        "matched": signed(pieces.FOR_BEING_MATCHED),
        "spy-point": signed(pieces.FOR_A_SPY_POINT),
        "token": signed(pieces.FOR_A_TOKEN),
        "deck": len(DECKS[Spot.BODY]),
        "spots": listed(Spot),
        "labs": listed(lab.title() for lab in Lab),
        "lab-ids": ", ".join(Lab),
        "locked": listed(map(str, DIE[len(Spot) :])),
        "spot-faces": listed(f"{face} is {spot}" for face, spot in zip(DIE, Spot, strict=False)),
        "round-table": table(
            ("Players", *_SEAT_COUNTS), ("Rounds", *map(pieces.rounds, _SEAT_COUNTS))
        ),
        "rival-table": table(("Players", *DIE), *map(_rivals_by_face, _SEAT_COUNTS)),
        **{f"ids:{spot}": ", ".join(deck) for spot, deck in DECKS.items()},
        **{f"table:{spot}": _deck_table(spot) for spot in Spot},
        "trait-table": _trait_table(),
        "example-species": pieces.species(_EXAMPLE_RECIPE),
        "example-needs": _tokens(pieces.needs(_EXAMPLE_RECIPE)),
        "example-count": _example_count(),
    }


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


def _example_count() -> str:
    """Each has created a species and seen three of the other's cards. Only Ada's copy is right."""
    tokens = (Lab.DIET,) * pieces.TOKENS_A_TURN * (pieces.rounds(2) - 3)
    keeper = Keeper(tokens, tuple((1, spot) for spot in Spot)[:3], created=True)
    tallies = {"Ada": Tally(keeper, (2,), ()), "Ben": Tally(keeper, (), (1,))}
    return table(
        ("Player", "Species", "Spy", "Research", "Total"),
        *(
            (n, t.species_points, t.spy_points, t.research_points, t.total)
            for n, t in tallies.items()
        ),
    )
