"""One seat's secret cards, and the moves that they allow."""

from bisect import insort
from functools import lru_cache
from typing import Self

from spytui.rules.agent_avenue.cards import Agent
from spytui.rules.agent_avenue.clues import DREW, EMPTY_HANDED, Clue, Readings, Seen, deduce
from spytui.rules.agent_avenue.view import Hand
from spytui.rules.chance import Chance
from spytui.rules.contract import Move

_DISCARDED, _PLAYED, _HID_BESIDE = (Seen.DISCARDED, None), Seen.PLAYED, Seen.HID_BESIDE


class Holding:
    """Every change leaves a public clue, which is only worked through when a view needs it."""

    __slots__ = ("cards", "clues", "discards", "discards_left", "label", "readings")

    def __init__(self, label: str, discards_left: int, readings: Readings = EMPTY_HANDED) -> None:
        self.label = label
        """Of the steps in which it draws."""
        self.cards: list[Agent] = []
        self.discards: tuple[Agent, ...] = ()
        self.discards_left = discards_left
        self.readings = readings
        self.clues: list[Clue] = []

    def draw(self, wanted: int, deck: list[Agent], chance: Chance) -> tuple[Agent, ...]:
        drawn: tuple[Agent, ...] = ()
        while wanted > 0 and deck:
            card = chance.pick(self.label, deck)
            deck.remove(card)
            insort(self.cards, card)
            self.clues.append(DREW)
            drawn += (card,)
            wanted -= 1
        return drawn

    def gain(self, card: Agent) -> None:
        insort(self.cards, card)
        self.add_clue(Seen.GAINED, card)

    def discard(self, card: Agent) -> None:
        self.cards.remove(card)
        self.discards += (card,)
        self.discards_left -= 1
        self.clues.append(_DISCARDED)

    def play(self, card: Agent) -> None:
        self.cards.remove(card)
        self.clues.append((_PLAYED, card))

    def hide(self, card: Agent, face_up: Agent | None) -> None:
        self.cards.remove(card)
        self.clues.append((_HID_BESIDE, face_up))

    def add_clue(self, seen: Seen, card: Agent | None = None) -> None:
        self.clues.append((seen, card))

    def view(self, visible: bool) -> Hand:
        if self.clues:
            self.readings, self.clues = deduce(self.readings, tuple(self.clues)), []
        return Hand(
            size=len(self.cards),
            discards_left=self.discards_left,
            cards=tuple(self.cards) if visible else None,
            discards=self.discards if visible else None,
            readings=self.readings,
        )

    def copy(self) -> Self:
        twin = type(self)(self.label, self.discards_left, self.readings)
        twin.cards = self.cards[:]
        twin.discards = self.discards
        twin.clues = self.clues[:]
        return twin


def may_hide(cards: tuple[Agent, ...], face_up: Agent | None) -> tuple[Agent, ...]:
    """The face-down card must differ from the face-up one, unless no other name is held."""
    kinds = tuple(dict.fromkeys(cards))
    return tuple(kind for kind in kinds if kind is not face_up) or kinds


@lru_cache(maxsize=4096)
def offers(cards: tuple[Agent, ...]) -> tuple[Move, ...]:
    return tuple(
        f"offer {up} {down}" for up in dict.fromkeys(cards) for down in may_hide(cards, up)
    )


@lru_cache(maxsize=4096)
def each_kind(verb: str, cards: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(f"{verb} {card}" for card in sorted(set(cards)))


@lru_cache(maxsize=4096)
def offers_and_discards(cards: tuple[Agent, ...]) -> tuple[Move, ...]:
    return offers(cards) + each_kind("discard", cards)
