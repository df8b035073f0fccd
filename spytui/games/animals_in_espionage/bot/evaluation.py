"""What intel is worth, and what comes of offering it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import fsum, tanh
from typing import NamedTuple, TypeAlias

from spytui.rules.animals_in_espionage.cards import AGENTS, Animal, Card, Cards
from spytui.rules.animals_in_espionage.rounds import Split, rival_of, ways_to_split
from spytui.rules.animals_in_espionage.scoring import Cover, score
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.seats import Seat

Stakes: TypeAlias = Mapping[Animal, float]
"""How much one icon adds to a player's lead by going to them rather than to their rival."""

UNKNOWN = Cover(None, None, None)
DECISIVENESS = 1.1
"""The log-odds of taking one pile over another, halved, for each point between them."""


def distinct_splits(hand_size: int) -> tuple[Split, ...]:
    """A split and its mirror image are as good as each other, so this has one of each pair."""
    return tuple(split for split in ways_to_split(hand_size) if split.left < split.right)


SPLITS_OF_FIVE = distinct_splits(5)


@cache
def stakes(cover: Cover, rival: Cover = UNKNOWN) -> Stakes:
    """The same for both players once both covers are known, since one's gain is the other's loss.

    An unknown identity and an unknown spy cancel out, but an unknown double agent does not.
    """
    worth = dict.fromkeys(AGENTS, 0.0)
    for each in (cover, rival):
        if each.identity and each.spy:
            worth[each.identity], worth[each.spy] = 1, -1
    doubles = [cover.double] if cover.double else [a for a in AGENTS if not worth[a]]
    return {**worth, **dict.fromkeys(doubles, 2 / len(doubles)), Animal.MOLE: -2}


def worth_of(cards: Iterable[Card], worth: Stakes) -> float:
    return fsum(card.icons * worth[card.animal] for card in cards)


def lead(position: Position, seat: Seat, rival: Cover) -> int:
    """The seat's lead before the guesses, were this its rival's cover."""
    own, theirs = position.pile(seat), position.pile(rival_of(seat))
    if not position.deck and not position.hand_size and position.rounds[-1].taken:
        theirs += position.unseen()  # only the face-down cards that the rival kept are left
    cover = position.cover(seat)._replace(double=rival.double)
    return score(cover, own, theirs).total - score(rival, theirs, own).total


class Chooser(NamedTuple):
    """One rival that an offer may be facing."""

    chance: float
    believes: Stakes
    truth: Stakes


def split_values(hand: Cards, splits: Sequence[Split], rivals: Iterable[Chooser]) -> list[float]:
    """What each split adds to the splitter's lead. Where two cards are kept, the best is hidden."""
    hides = [[0.0] * 4 for _ in splits] if len(splits[0].kept) > 1 else []
    values = [0.0] * len(splits)
    for chance, believes, truth in rivals:
        seems = [card.icons * believes[card.animal] for card in hand]
        real = [chance * card.icons * truth[card.animal] / 2 for card in hand]
        # The chooser places the card handed over, so keeps it or not whichever pile they take.
        handed = [tanh(DECISIVENESS * s) * r for s, r in zip(seems, real, strict=True)]
        for index, (left, right, kept) in enumerate(splits):
            seeming = gap = 0.0
            for at in left:
                seeming, gap = seeming + seems[at], gap + real[at]
            for at in right:
                seeming, gap = seeming - seems[at], gap - real[at]
            leftwards = tanh(DECISIVENESS * seeming)
            values[index] -= leftwards * gap
            if not hides:
                values[index] -= handed[kept[0]]
                continue
            for way, (hidden, given) in enumerate((kept, kept[::-1])):
                hides[index][2 * way] -= handed[given] + leftwards * real[hidden]
                hides[index][2 * way + 1] -= handed[given] - leftwards * real[hidden]
    return [v + max(ways) for v, ways in zip(values, hides, strict=True)] if hides else values


def offer_value(
    near: Cards, far: Cards, hidden: Card, handed: Card, rivals: Iterable[Chooser]
) -> float:
    """What a whole offer adds to the splitter's lead, with a card hidden in the near pile."""
    value = 0.0
    for chance, believes, truth in rivals:
        takes_near = tanh(DECISIVENESS * (worth_of(near, believes) - worth_of(far, believes)))
        keeps = tanh(DECISIVENESS * worth_of([handed], believes))
        gap = worth_of((*near, hidden), truth) - worth_of(far, truth)
        value -= chance * (takes_near * gap + keeps * worth_of([handed], truth)) / 2
    return value
