"""A turn of Spy 'n Battle: Dummy, Place, one option, Big battles."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Self

from spytui.rules.chance import Chance
from spytui.rules.contract import Move, Outcome
from spytui.rules.events import Event, Log
from spytui.rules.seats import Seat, Viewer, all_seats, sees
from spytui.rules.spy_n_battle import battles, reach
from spytui.rules.spy_n_battle.battles import Battle
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import DUMMIES, FULL_HAND, PEEKS, TURNS, Loss, Strength, score
from spytui.rules.spy_n_battle.grid import (
    ACTIONS,
    NAMED,
    NAMES,
    Action,
    Square,
    Squares,
    each,
    only,
)
from spytui.rules.spy_n_battle.view import Hand, Phase, Position

REASON = "score"


def _naming(verb: str, squares: Squares) -> list[Move]:
    return [f"{verb} {NAMES[square]}" for square in each(squares)]


@lru_cache(maxsize=2048)
def _placings(square: Square, kinds: tuple[Strength, ...]) -> tuple[Move, ...]:
    return tuple(f"place {NAMES[square]} {strength}" for strength in kinds)


class Campaign:
    __slots__ = (
        "active",
        "board",
        "dummies",
        "dummy_laid",
        "focus",
        "hands",
        "losses",
        "peeked",
        "phase",
        "turn",
    )

    def __init__(self, seats: int) -> None:
        self.board = Board.empty(seats)
        self.hands = dict.fromkeys(all_seats(seats), FULL_HAND)
        self.dummies = dict.fromkeys(all_seats(seats), DUMMIES)
        self.losses: tuple[Loss, ...] = ()
        self.turn = 1
        self.active = 1
        self.phase = Phase.PLACE
        self.dummy_laid = False
        self.focus: Square | None = None
        self.peeked: Squares = 0

    def to_act(self) -> tuple[Seat, ...]:
        return () if self.phase is Phase.OVER else (self.active,)

    def outcome(self) -> Outcome | None:
        if self.phase is not Phase.OVER:
            return None
        scores = tuple(score(self.losses, seat, len(self.hands)) for seat in self.hands)
        winners = tuple(seat for seat in self.hands if scores[seat - 1] == max(scores))
        return Outcome(winners, scores, REASON)

    def moves(self, seat: Seat) -> Sequence[Move]:
        board, phase, focus = self.board, self.phase, self.focus
        if seat != self.active or phase is Phase.OVER:
            return ()
        if phase is Phase.PLACE:
            return self._opening_moves(seat)
        if phase is Phase.PEEK:
            return [*_naming("peek", board.rivals_of(seat) & ~self.peeked), "pass"]
        assert focus is not None
        if phase is Phase.DROP:
            return _naming("drop", reach.drops(board, focus))
        if phase is Phase.SWITCH:
            return _naming("switch", reach.partners(board, focus))
        moves = ["spy"] if reach.spied(board, seat, focus) else []
        moves += _naming("attack", reach.attackable(board, seat, focus))
        if ACTIONS[focus] is Action.PEEK:
            moves += _naming("peek", board.rivals_of(seat))
        else:
            moves += _naming("lift", reach.liftable(board, ACTIONS[focus]))
        return [*moves, "pass"]

    def _opening_moves(self, seat: Seat) -> list[Move]:
        board, first_turn = self.board, self.turn == 1
        kinds = tuple(dict.fromkeys(self.hands[seat]))
        squares = reach.openings(board) if first_turn else reach.places(board, seat)
        moves = [move for square in each(squares) for move in _placings(square, kinds)]
        if self.dummies[seat] and not (first_turn or self.dummy_laid):
            moves += _naming("dummy", reach.border(board.pieces))
        return moves

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        match move.split():
            case ["place", square, strength]:
                self._place(seat, NAMED[square], int(strength), log)
            case ["dummy", square]:
                self._lay_dummy(seat, NAMED[square], log)
            case ["peek", square]:
                self._peek(seat, NAMED[square], log)
            case ["lift", square]:
                self._lift(seat, NAMED[square], log)
            case ["drop" | "switch", square]:
                self._put_down(seat, NAMED[square], log)
            case ["attack", square]:
                self._attack(seat, NAMED[square], log)
            case ["spy"]:
                self._look(seat, "spied", reach.spied(self.board, seat, self._take_focus()), log)
                self._end_turn(log)
            case _:
                if log is not None:
                    log.append(Event("passed", seat, {"peeking": self.phase is Phase.PEEK}))
                self._end_turn(log)

    # 1. Dummy, and 2. Place

    def begin_turn(self, log: Log) -> None:
        self.phase, self.dummy_laid = Phase.PLACE, False
        if log is not None:
            log.append(Event("turn", self.active, {"turn": self.turn}))

    def _lay_dummy(self, seat: Seat, square: Square, log: Log) -> None:
        self.board = self.board.with_dummy(square)
        self.dummies[seat] -= 1
        self.dummy_laid = True
        if log is not None:
            log.append(Event("dummy", seat, {"squares": only(square)}))

    def _place(self, seat: Seat, square: Square, strength: Strength, log: Log) -> None:
        hand = self.hands[seat]
        index = hand.index(strength)
        self.hands[seat] = hand[:index] + hand[index + 1 :]
        self.board = self.board.with_card(square, seat, strength)
        self.phase, self.focus = Phase.OPTION, square
        if log is not None:
            public = {"squares": only(square)}
            log.append(Event("placed", seat, public, {"strength": strength}, (seat,)))
        if self.turn == 1:
            self._end_turn(log)

    # 3. One option, or none

    def _take_focus(self) -> Square:
        square, self.focus = self.focus, None
        assert square is not None
        return square

    def _look(self, seat: Seat, kind: str, cards: Squares, log: Log) -> None:
        self.board = self.board.seen_by(seat, cards)
        if log is not None:
            secret = {"cards": self.board.turned_up(cards)}
            log.append(Event(kind, seat, {"squares": cards}, secret, (seat,), reveals=True))

    def _peek(self, seat: Seat, square: Square, log: Log) -> None:
        self.phase, self.focus = Phase.PEEK, None
        self.peeked |= only(square)
        self._look(seat, "peeked", only(square), log)
        if self.peeked.bit_count() == PEEKS:
            self._end_turn(log)

    def _attack(self, seat: Seat, target: Square, log: Log) -> None:
        self._fight(Battle.SMALL, only(self._take_focus()) | only(target), log)
        self._end_turn(log)

    def _lift(self, seat: Seat, square: Square, log: Log) -> None:
        """The piece keeps its square until it is put down."""
        self.phase = Phase.DROP if ACTIONS[self._take_focus()] is Action.MOVE else Phase.SWITCH
        self.focus = square
        if log is not None:
            log.append(Event("lifted", seat, {"squares": only(square)}))

    def _put_down(self, seat: Seat, end: Square, log: Log) -> None:
        kind = "moved" if self.phase is Phase.DROP else "switched"
        self._shift(kind, seat, self._take_focus(), end, log)
        self._end_turn(log)

    def _shift(self, kind: str, seat: Seat | None, start: Square, end: Square, log: Log) -> None:
        board = self.board = self.board.swapped(start, end)
        if log is not None:
            facts = {"start": start, "end": end, "squares": only(start) | only(end)}
            owners = {"owner": board.owner(end), "other": board.owner(start)}
            log.append(Event(kind, seat, facts | owners))

    # 4. Big battles

    def _end_turn(self, log: Log) -> None:
        self.focus, self.peeked = None, 0
        while stretch := next(battles.due(self.board), 0):
            self._fight(Battle.BIG, stretch, log)
        if self.active < len(self.hands):
            self.active += 1
        elif self.turn < TURNS:
            self.turn, self.active = self.turn + 1, 1
        else:
            self._end_game(log)
            return
        self.begin_turn(log)

    def _fight(self, battle: Battle, squares: Squares, log: Log) -> None:
        board = self.board = self.board.showing(squares)
        cards = board.turned_up(squares)
        if log is not None:
            facts = {"battle": battle, "squares": squares, "cards": cards, "active": self.active}
            log.append(Event("battle", None, facts, reveals=True))
        winners = battles.strongest(cards)
        captor = winners[0] if len(winners) == 1 else None
        survivors = squares & sum(board.own(seat) for seat in winners)
        lost = tuple(Loss(*card, captor) for card in cards if card.owner not in winners)
        board = board.without(squares ^ survivors)
        if not captor and battle is not Battle.SMALL:
            board = board._replace(truces=(*board.truces, survivors))
        self.board = board
        self.losses += lost
        if log is not None:
            result = {"battle": battle, "squares": squares, "winners": winners, "lost": lost}
            log.append(Event("fought", None, result))
        while battle is not Battle.FINAL and (shift := battles.next_shift(self.board.pieces)):
            self._shift("shifted", None, shift.start, shift.end, log)

    # The end

    def _end_game(self, log: Log) -> None:
        self.phase = Phase.OVER
        self.board = self.board.showing(self.board.cards)
        if log is not None:
            log.append(Event("revealed", reveals=True))
        while stretch := battles.richest(self.board):
            self._fight(Battle.FINAL, stretch, log)

    def view(self, viewer: Viewer) -> Position:
        return Position(
            viewer=viewer,
            turn=self.turn,
            active=self.active,
            phase=self.phase,
            board=self.board.as_known_to(viewer),
            hands=tuple(
                Hand(len(cards), self.dummies[seat], cards if sees(viewer, seat) else None)
                for seat, cards in self.hands.items()
            ),
            losses=self.losses,
            dummy_laid=self.dummy_laid,
            focus=self.focus,
            peeked=self.peeked,
        )

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.take_table_from(self)
        twin.hands = self.hands.copy()
        twin.dummies = self.dummies.copy()
        return twin

    def take_table_from(self, source: "Campaign | Position") -> None:
        self.board = source.board
        self.losses = source.losses
        self.turn = source.turn
        self.active = source.active
        self.phase = source.phase
        self.dummy_laid = source.dummy_laid
        self.focus = source.focus
        self.peeked = source.peeked
