"""What Secret of the Woods' rulebook takes from its rules."""

from spytui.reference.parsing import table
from spytui.rules.secret_of_the_woods.cards import (
    ACTIONS_A_TURN,
    BY_COUNT,
    BY_KINDS,
    COPIES,
    COUNTS,
    HAND_SIZE,
    MICE_POINTS,
    Card,
)
from spytui.rules.text import listed

CARDS = tuple(card.value for card in Card)


def facts(seats: range) -> dict[str, object]:
    total, most = sum(COPIES.values()), len(BY_COUNT) - 1
    ladders = {**dict.fromkeys(COUNTS, BY_COUNT), **BY_KINDS}
    known: dict[str, object] = {
        "seats": f"{seats[0]} to {seats[-1]}",
        "hand": HAND_SIZE,
        "actions": ACTIONS_A_TURN,
        "total": total,
        "kinds": len(Card),
        "copies": listed(card.counted(count) for card, count in COPIES.items()),
        "decks": listed(f"{total - n * (HAND_SIZE + 1)} cards for {n} players" for n in seats),
        "cap": BY_COUNT[-1],
        "most": most,
        "mice-points": MICE_POINTS,
    }
    for card, points in ladders.items():
        counted = COUNTS[card].label if card in COUNTS else "Kind"
        known[f"{card}-counts"] = counted
        known[f"{card}-points"] = "/".join(map(str, points[1:]))
        known[f"{card}-table"] = table(
            (f"{counted}s", *range(1, len(points))), ("Points", *points[1:])
        )
    return known
