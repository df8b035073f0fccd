"""How a battle would go, if each unseen card is as likely as any other."""

from collections import Counter
from collections.abc import Sequence
from math import comb, prod

from spytui.rules.seats import all_seats
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import Strength
from spytui.rules.spy_n_battle.grid import Squares, each
from spytui.rules.spy_n_battle.view import Position


def chance_to_win(position: Position, board: Board, stretch: Squares) -> float:
    """For the active seat, outright, on a board where all its own cards are known."""
    totals = {}
    for seat in all_seats(position.seats):
        cards = [board.strength(square) for square in each(stretch & board.own(seat))]
        hidden = cards.count(None)
        sums = _sums(position.unseen(seat) if hidden else (), hidden)
        totals[seat] = Counter({sum(filter(None, cards)) + s: ways for s, ways in sums.items()})
    (own,) = totals.pop(position.active)
    return prod(
        sum(ways for total, ways in rival.items() if total < own) / rival.total()
        for rival in totals.values()
    )


def in_words(chance: float) -> str:
    if chance in (0, 1):
        return "you win" if chance else "you cannot win"
    return f"{min(max(round(100 * chance), 1), 99)}% you win"


def _sums(cards: Sequence[Strength], count: int) -> dict[int, int]:
    """In how many ways this many of the cards come to each total."""
    ways = Counter({(0, 0): 1})
    for strength, copies in Counter(cards).items():
        before, ways = ways, Counter()
        for (drawn, total), so_far in before.items():
            for more in range(min(copies, count - drawn) + 1):
                ways[drawn + more, total + more * strength] += so_far * comb(copies, more)
    return {total: number for (drawn, total), number in ways.items() if drawn == count}
