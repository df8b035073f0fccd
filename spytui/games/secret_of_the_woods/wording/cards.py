"""The text printed on each card."""

from collections.abc import Mapping

from spytui.rules.secret_of_the_woods.cards import (
    BY_COUNT,
    BY_KINDS,
    COUNTS,
    MICE_POINTS,
    Card,
    Cards,
)

USES: Mapping[Card, str] = {
    Card.FOX: "score 1 per Hare in all areas",
    Card.HARE: "score 1 per Plant in all areas",
    Card.PLANT: "draw a card per Bug in all areas",
    Card.BUG: "look at a secret card; you may swap it with your hand or the deck",
    Card.BIRD: "look at a secret card; you may swap it with your own or the deck",
    Card.MICE: "turn up the top card; add it to any area, or swap it for a card there",
}


def as_secret(card: Card) -> str:
    """What the card scores at the end, face down."""
    if card in COUNTS:
        points, counted = BY_COUNT[1:], f"1–{COUNTS[card].counted(len(BY_COUNT) - 1)}"
    elif card in BY_KINDS:
        points, counted = BY_KINDS[card][1:], f"1–{len(Card)} kinds"
    else:
        return f"{MICE_POINTS} per card in your area"
    return f"{', '.join(map(str, points))} for {counted} in your area"


def explained(card: Card) -> str:
    return f"{card.label}: {USES[card]}. As a secret, it scores {as_secret(card)}."


def counted_by(secret: Card, area: Cards) -> tuple[int, str]:
    """How many the area has of what the secret scores for, and their name."""
    if secret in COUNTS:
        number = area.count(COUNTS[secret])
        return number, COUNTS[secret].counted(number).split()[1]
    number, thing = (len(set(area)), "kind") if secret in BY_KINDS else (len(area), "card")
    return number, thing if number == 1 else f"{thing}s"


def ladder(secret: Card, area: Cards) -> tuple[list[str], int | None]:
    """Each step of a secret's score, and which of them the area has reached."""
    if secret is Card.MICE:
        return [f"{MICE_POINTS} a card"], None
    steps = (BY_COUNT if secret in COUNTS else BY_KINDS[secret])[1:]
    number = min(counted_by(secret, area)[0], len(steps))
    return list(map(str, steps)), number - 1 if number else None
