"""Animals in Espionage in sentences."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spytui.games.animals_in_espionage.wording import WORDING
from spytui.games.animals_in_espionage.wording.notes import icons_named, pile_named
from spytui.games.animals_in_espionage.wording.worth import advice, round_points
from spytui.match.view import View
from spytui.plain.contract import LineText
from spytui.rules.animals_in_espionage.cards import (
    LAID_FACE_UP,
    ROUNDS,
    Cards,
    labels,
)
from spytui.rules.animals_in_espionage.rounds import (
    SEATS,
    Pile,
    rival_of,
    split_move,
    ways_to_split,
)
from spytui.rules.animals_in_espionage.scoring import Cover
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, spelled
from spytui.wording.prompts import Choice, Draft, Prompt


class _Holding(NamedTuple):
    """The draft of a split. A screen moves cards about; speech asks in parts."""

    kept: Cards
    on_the_left: int = 0


class AnimalsLines(LineText[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        guessing = position.phase is Phase.GUESS
        yield "The rounds are over." if guessing else f"Round {position.round} of {ROUNDS}."
        double = f"the {position.double.label}" if position.double else "hidden"
        identity, spy, _ = position.cover(view.seat or 1)
        if identity and spy:
            yield f"You are the {identity.label}, and your spy is the {spy.label}."
        yield f"The double agent is {double}."
        yield from (_collected(position, seat, names) for seat in SEATS)
        if view.seat:
            yield f"You have {counted(position.score(view.seat).total, 'point')} that you know of."
        if (table := position.table) and not table.taken:
            yield " ".join(f"The {pile} pile has {pile_named(table, pile)}." for pile in Pile)
        if position.hand:
            handed = position.phase is Phase.ADD
            holder = rival_of(position.splitter) if handed else position.splitter
            yield f"{names.do(holder, 'hold')} {labels(position.hand)}."

    def prompt(self, view: View[Position], names: Names, draft: Draft) -> Prompt:
        position, cover = view.position, view.position.cover(view.seat or 1)
        if position.phase is Phase.SPLIT:
            hand = position.hand or ()
            if not isinstance(draft, _Holding):
                return _hold_back(hand, cover)
            return _piles(hand, cover, draft) if draft.on_the_left else _sizes(draft)
        return super().prompt(view, names, draft)


def _at(hand: Cards, places: Sequence[int]) -> Cards:
    return tuple(hand[at] for at in places)


def _hold_back(hand: Cards, cover: Cover) -> Prompt:
    choices = [
        Choice(
            kept,
            f"Hold back {labels(kept)}",
            then=_Holding(kept),
            detail=" ".join(advice(cover, card) for card in kept),
        )
        for kept in dict.fromkeys(_at(hand, split.kept) for split in ways_to_split(len(hand)))
    ]
    which = "card do you hold back"
    if len(hand) > LAID_FACE_UP + 1:
        which = "two cards do you hold back, one to hide and one"
    laying = f"You lay {spelled(LAID_FACE_UP)} cards in two piles."
    return Prompt(f"{laying} Which {which} to hand to your rival?", choices)


def _sizes(draft: _Holding) -> Prompt:
    choices = [
        Choice(
            n,
            f"{counted(n, 'card')} on the left, and {LAID_FACE_UP - n} on the right",
            then=draft._replace(on_the_left=n),
        )
        for n in range(1, LAID_FACE_UP)
    ]
    return Prompt("How do you divide the others?", choices)


def _piles(hand: Cards, cover: Cover, draft: _Holding) -> Prompt:
    choices = []
    for split in ways_to_split(len(hand)):
        left, right, kept = (_at(hand, places) for places in split)
        if (kept, len(left)) == draft:
            detail = (
                f"They score you {round_points(cover, left, right)} if you get the left pile, "
                f"or {round_points(cover, right, left)} if you get the right."
            )
            label = f"{labels(left)} against {labels(right)}"
            choices.append(Choice(split, label, split_move(hand, split), detail=detail))
    return Prompt("Which two piles do you offer? The left one is named first.", choices)


def _collected(position: Position, seat: Seat, names: Names) -> str:
    missed = position.unseen_in_pile(seat)
    also = f", with {counted(missed, 'card')} unseen" * bool(missed)
    return f"Stars collected by {names(seat)}: {icons_named(position.pile(seat))}{also}."


LINES = AnimalsLines(WORDING)
