"""What cards would score for one seat."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.rules.animals_in_espionage.cards import Animal, Card
from spytui.rules.animals_in_espionage.scoring import Cover, score


class Worth(NamedTuple):
    """Your own points, by who ends up with the cards."""

    if_yours: int
    if_theirs: int


def worth(cover: Cover, cards: Sequence[Card]) -> Worth:
    return Worth(score(cover, cards, ()).total, score(cover, (), cards).total)


def role(cover: Cover, animal: Animal) -> str:
    if animal is Animal.MOLE:
        return "give away"
    return next((name for name, held in cover._asdict().items() if held is animal), "")


def advice(cover: Cover, card: Card) -> str:
    nothing = "whoever gets it" if cover.double else "unless it is the double agent"
    words = {
        "identity": f"your identity: +{card.icons} if you get it",
        "spy": f"your spy: +{card.icons} if your rival gets it",
        "double": f"the double agent: +{card.icons} to whoever gets it",
        "give away": f"+{card.icons} to whoever does not get it",
    }.get(role(cover, card.animal), f"no points to you, {nothing}")
    if card.walrus and not cover.double:
        return f"{words}. Three walruses (Wal) show you the double agent"
    return words
