"""What cards would score for one seat."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from spytui.rules.animals_in_espionage.cards import AGENTS, WALRUSES_TO_LOOK, Animal, Card, icons_of
from spytui.rules.animals_in_espionage.scoring import Cover, score
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.seats import Seat
from spytui.rules.text import signed, spelled


class Worth(NamedTuple):
    """Your own points, by who ends up with the cards."""

    if_yours: int
    if_theirs: int


def worth(cover: Cover, cards: Sequence[Card]) -> Worth:
    return Worth(score(cover, cards, ()).total, score(cover, (), cards).total)


class Role(Enum):
    """What an animal is to one seat. The value is its word on a card."""

    IDENTITY = "your identity"
    SPY = "your spy"
    DOUBLE = "double agent"
    MOLE = "a Mole"


def role(cover: Cover, animal: Animal) -> Role | None:
    roles = {cover.identity: Role.IDENTITY, cover.spy: Role.SPY, cover.double: Role.DOUBLE}
    return Role.MOLE if animal is Animal.MOLE else roles.get(animal)


def advice(cover: Cover, card: Card) -> str:
    nothing = "whoever gets it" if cover.double else "unless it is the double agent"
    words = {
        Role.IDENTITY: f"is your identity: +{card.icons} if you get it",
        Role.SPY: f"is your spy: +{card.icons} if your rival gets it",
        Role.DOUBLE: f"is the double agent: +{card.icons} for its taker",
        Role.MOLE: f"scores {card.icons} for whoever does not get it",
        None: f"scores you nothing, {nothing}",
    }[role(cover, card.animal)]
    if card.walrus and not cover.double:
        walruses = spelled(WALRUSES_TO_LOOK).capitalize()
        return f"{card.label} {words}. {walruses} walruses show you the double agent."
    return f"{card.label} {words}."


def round_points(cover: Cover, taken: Sequence[Card], left: Sequence[Card]) -> str:
    return signed(worth(cover, taken).if_yours + worth(cover, left).if_theirs)


def took_and_left(position: Position, seat: Seat, animal: Animal) -> tuple[int, int]:
    """The animal's face-up icons that the seat chose to have, and chose not to."""
    took = left = 0
    for table in position.rounds:
        if table.taken and table.chooser == seat:
            face_up = table._replace(hidden=None)
            took += icons_of(animal, face_up.cards(table.taken))
            left += icons_of(animal, face_up.cards(table.taken.other))
    return took, left


def animals_in(position: Position) -> tuple[Animal, ...]:
    return tuple(Animal) if position.mole else AGENTS
