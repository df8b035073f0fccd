"""`normal`'s ratings: each move's expected points over the covers that the rival may have."""

from collections.abc import Mapping
from math import fsum
from statistics import fmean

from spytui.games.animals_in_espionage.bot.evaluation import (
    Chooser,
    distinct_splits,
    lead,
    offer_value,
    split_values,
    stakes,
    worth_of,
)
from spytui.games.animals_in_espionage.bot.inference import as_known, beliefs
from spytui.match.view import View
from spytui.rules.animals_in_espionage.cards import WAGERS, Animal
from spytui.rules.animals_in_espionage.rounds import Pile, rival_of, split_move
from spytui.rules.animals_in_espionage.scoring import Cover, Guess
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.contract import Move
from spytui.rules.seats import Seat

_RIVALS_GUESS = {3: 0.55, 1: 0.1, -1: 0.15, -3: 0.2}
"""Roughly what the other guess will score."""
_WINS_A_POINT = 0.03
"""So that points still count when the result looks settled."""


def rate_moves(view: View[Position]) -> Mapping[Move, float]:
    assert view.seat
    position, seat = view.position, view.seat
    covers = beliefs(position, seat)
    if position.phase is Phase.GUESS:
        return _guesses(position, seat, covers)
    rivals = [
        Chooser(
            chance,
            stakes(as_known(position, rival_of(seat), cover, position.round)),
            stakes(cover, position.cover(seat)),
        )
        for cover, chance in covers.items()
    ]
    if position.phase is Phase.SPLIT:
        return _splits(position, rivals)
    if position.phase is Phase.HIDE:
        return _hides(position, rivals)
    return _choices(position, rivals)


def _splits(position: Position, rivals: list[Chooser]) -> dict[Move, float]:
    hand = position.hand or ()
    splits = distinct_splits(len(hand))
    return {
        split_move(hand, way): value
        for split, value in zip(splits, split_values(hand, splits, rivals), strict=True)
        for way in (split, split._replace(left=split.right, right=split.left))
    }


def _hides(position: Position, rivals: list[Chooser]) -> dict[Move, float]:
    table, hand = position.rounds[-1], position.hand or ()
    return {
        f"hide {hidden} {pile}": offer_value(
            table.laid(pile), table.laid(pile.other), hidden, handed, rivals
        )
        for hidden, handed in (hand, hand[::-1])
        for pile in Pile
    }


def _choices(position: Position, rivals: list[Chooser]) -> dict[Move, float]:
    table = position.rounds[-1]
    worth = {a: fsum(rival.chance * rival.truth[a] for rival in rivals) for a in Animal}
    piles = {pile: worth_of(table.cards(pile), worth) for pile in Pile}
    if table.hidden_in:
        piles[table.hidden_in] += fmean(worth_of([card], worth) for card in position.unseen())
    if position.phase is Phase.TAKE:
        return {f"take {pile}": piles[pile] for pile in Pile}
    handed = worth_of(position.hand or (), worth)
    return {f"add {pile}": abs(piles[pile] + handed - piles[pile.other]) for pile in Pile}


def _guesses(position: Position, seat: Seat, covers: Mapping[Cover, float]) -> dict[Move, float]:
    """By the chance of winning, so it stakes more when it is sure, or when it is behind."""
    leads = {cover: lead(position, seat, cover) for cover in covers}

    def value(guess: Guess, cover: Cover) -> float:
        points = guess.points(cover.identity)
        ahead = leads[cover] + points
        wins = fsum(p * ((ahead > n) + (ahead == n) / 2) for n, p in _RIVALS_GUESS.items())
        return wins + _WINS_A_POINT * points

    return {
        f"guess {animal} {wager}": fsum(
            chance * value(Guess(animal, wager), cover) for cover, chance in covers.items()
        )
        for animal in position.unseen_agents()
        for wager in WAGERS
    }
