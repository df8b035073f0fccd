"""What the whole table can tell about one seat's hidden cards.

A stolen agent is known to be in a hand; an Outpost that did nothing shows that there was no
Sentinel; two alike on offer show a hand of one name. A face-down discard blurs all of that, so
knowledge is a set of readings, of which at least one is true.
"""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from spytui.rules.agent_avenue.cards import Agent

Kinds: TypeAlias = tuple[Agent, ...]
"""What one hidden card might be."""
ANY: Kinds = tuple(Agent)


class Reading(NamedTuple):
    hand: tuple[Kinds, ...] = ()
    discards: tuple[Kinds, ...] = ()
    face_down: tuple[Kinds, ...] = ()

    @property
    def slots(self) -> tuple[Kinds, ...]:
        return self.hand + self.discards + self.face_down


Readings: TypeAlias = tuple[Reading, ...]
EMPTY_HANDED: Readings = (Reading(),)


class Seen(IntEnum):
    DREW = auto()
    DISCARDED = auto()
    GAINED = auto()
    PLAYED = auto()
    HID_BESIDE = auto()
    """Laid a card face down beside this face-up one."""
    TURNED_UP = auto()
    HAS_NO = auto()
    HAS_NO_PAIR = auto()


Clue: TypeAlias = tuple[Seen, Agent | None]
DREW: Clue = (Seen.DREW, None)


@lru_cache(maxsize=4096)
def deduce(readings: Readings, clues: tuple[Clue, ...]) -> Readings:
    for clue in clues:
        readings = tuple(sorted({after for one in readings for after in _follow(one, *clue)}))
    return readings


def surely_held(readings: Readings) -> list[Agent]:
    """The cards that are in the hand on every reading."""
    counts = [Counter(kinds[0] for kinds in one.hand if len(kinds) == 1) for one in readings]
    common = counts[0]
    for count in counts[1:]:
        common &= count
    return sorted(common.elements())


def _follow(reading: Reading, seen: Seen, card: Agent | None) -> Iterator[Reading]:
    hand, discards, face_down = reading
    if seen is Seen.DREW or seen is Seen.GAINED:
        yield Reading(_with(hand, (card,) if card else ANY), discards, face_down)
    elif seen is Seen.DISCARDED:
        for kinds, rest in _each_card(hand):
            yield Reading(rest, _with(discards, kinds), face_down)
    elif seen is Seen.PLAYED:
        for kinds, rest in _each_card(hand):
            if card in kinds:
                yield Reading(rest, discards, face_down)
    elif seen is Seen.HID_BESIDE:
        for kinds, rest in _each_card(hand):
            if others := _except(kinds, card):
                yield Reading(rest, discards, (others,))
        if card and all(card in kinds for kinds in hand):
            yield Reading(((card,),) * (len(hand) - 1), discards, ((card,),))
    elif seen is Seen.TURNED_UP:
        if card in face_down[0]:
            yield Reading(hand, discards)
    elif seen is Seen.HAS_NO:
        narrowed = tuple(sorted(_except(kinds, card) for kinds in hand))
        if all(narrowed):
            yield Reading(narrowed, discards, face_down)
    else:
        for unlike in _all_different(hand):
            yield Reading(tuple((agent,) for agent in unlike), discards, face_down)


def _all_different(hand: tuple[Kinds, ...]) -> set[tuple[Agent, ...]]:
    """Every hand without a pair that fits; there are at most 70."""
    hands: set[tuple[Agent, ...]] = {()}
    for kinds in hand:
        hands = {tuple(sorted((*held, a))) for held in hands for a in kinds if a not in held}
    return hands


def _with(cards: tuple[Kinds, ...], kinds: Kinds) -> tuple[Kinds, ...]:
    return tuple(sorted((*cards, kinds)))


def _except(kinds: Kinds, card: Agent | None) -> Kinds:
    return tuple(kind for kind in kinds if kind is not card)


def _each_card(hand: tuple[Kinds, ...]) -> Iterator[tuple[Kinds, tuple[Kinds, ...]]]:
    for index, kinds in enumerate(hand):
        if index == 0 or kinds != hand[index - 1]:
            yield kinds, hand[:index] + hand[index + 1 :]
