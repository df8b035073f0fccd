"""The true state's data, and the small changes that every phase is made of."""

from typing import Any

from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.view import Board
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.events import Event, Log
from spytui.rules.seats import Seat


class Nation:
    __slots__ = ("board", "deck", "hands")

    def __init__(
        self, board: Board, hands: list[tuple[Influence, ...]], deck: list[Influence]
    ) -> None:
        self.board, self.hands, self.deck = board, hands, deck

    def set(self, **fields: Any) -> None:
        self.board = self.board._replace(**fields)

    def change(self, seat: Seat, **fields: Any) -> None:
        players = list(self.board.players)
        players[seat - 1] = players[seat - 1]._replace(**fields)
        self.set(players=tuple(players))

    def gain(self, seat: Seat, amount: Wealth) -> None:
        self.change(seat, wealth=self.board.player(seat).wealth.plus(amount))

    def hold(self, seat: Seat, hand: tuple[Influence, ...]) -> None:
        self.hands[seat - 1] = tuple(sorted(hand))
        self.change(seat, hand_size=len(hand))


def tell(log: Log, kind: str, seat: Seat | None = None, **facts: Any) -> None:
    if log is not None:
        log.append(Event(kind, seat, facts))


def less_one(items: tuple[Any, ...], item: object) -> tuple[Any, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]
