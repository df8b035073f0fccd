"""The animals and their intel cards."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import TypeAlias

from spytui.rules.text import listed

ROUNDS = 6
LAID_FACE_UP = 4
WAGERS = (1, 2, 3)
WALRUSES_TO_LOOK = 3


class Animal(StrEnum):
    CHAMELEON = "chameleon"
    FOX = "fox"
    LION = "lion"
    MONKEY = "monkey"
    OCTOPUS = "octopus"
    OWL = "owl"
    MOLE = "mole"

    @property
    def label(self) -> str:
        return self.title()


AGENTS: tuple[Animal, ...] = tuple(animal for animal in Animal if animal is not Animal.MOLE)
"""Those that can be an identity, a spy or the double agent."""


class Card(StrEnum):
    CHAMELEON_WALRUS = "chameleon-walrus"
    CHAMELEON_1 = "chameleon1"
    CHAMELEON_2 = "chameleon2"
    CHAMELEON_3 = "chameleon3"
    FOX_WALRUS = "fox-walrus"
    FOX_1 = "fox1"
    FOX_2 = "fox2"
    FOX_3 = "fox3"
    LION_WALRUS = "lion-walrus"
    LION_1 = "lion1"
    LION_2 = "lion2"
    LION_3 = "lion3"
    MONKEY_WALRUS = "monkey-walrus"
    MONKEY_1 = "monkey1"
    MONKEY_2 = "monkey2"
    MONKEY_3 = "monkey3"
    OCTOPUS_WALRUS = "octopus-walrus"
    OCTOPUS_1 = "octopus1"
    OCTOPUS_2 = "octopus2"
    OCTOPUS_3 = "octopus3"
    OWL_WALRUS = "owl-walrus"
    OWL_1 = "owl1"
    OWL_2 = "owl2"
    OWL_3 = "owl3"
    MOLE_1 = "mole1"
    MOLE_2 = "mole2"
    MOLE_3 = "mole3"

    def __init__(self, name: str) -> None:
        self.walrus = name.endswith("-walrus")
        self.animal = Animal(name.removesuffix("-walrus").rstrip("123"))
        self.icons = 1 if self.walrus else int(name[-1])

    @property
    def label(self) -> str:
        return f"{self.animal.label} {self.icons}{'+Walrus' if self.walrus else ''}"


Cards: TypeAlias = tuple[Card, ...]
CARD_NAMED: Mapping[str, Card] = {card.value: card for card in Card}


@cache
def full_deck(mole: bool, walrus: bool) -> Cards:
    """The icon counts are a house rule."""
    names = [
        f"{animal}{mark}" for animal in AGENTS for mark in ("-walrus" if walrus else 1, 1, 2, 2, 3)
    ]
    if mole:
        names += [f"{Animal.MOLE}{icons}" for icons in (1, 1, 1, 2, 2, 3)]
    return tuple(CARD_NAMED[name] for name in names)


def icons_of(animal: Animal | None, cards: Iterable[Card]) -> int:
    return sum(card.icons for card in cards if card.animal is animal)


def walruses(cards: Iterable[Card]) -> int:
    return sum(card.walrus for card in cards)


def labels(cards: Iterable[Card]) -> str:
    return listed(card.label for card in cards)
