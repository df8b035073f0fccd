"""Each move in words, with what it does for the seat that makes it."""

from collections.abc import Sequence
from math import fsum
from statistics import fmean
from typing import NamedTuple

from spytui.bots.contract import Reason
from spytui.rules.contract import Move
from spytui.rules.seats import all_seats
from spytui.rules.spy_n_battle import battles, reach
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import VALUES, Strength
from spytui.rules.spy_n_battle.grid import (
    ACTIONS,
    NAMED,
    NAMES,
    Action,
    Square,
    Squares,
    each,
    line_name,
)
from spytui.rules.spy_n_battle.narration import dummy_effect, known_attack_result
from spytui.rules.spy_n_battle.odds import chance_to_win, in_words
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.rules.text import counted


class _Stakes(NamedTuple):
    """What would be captured if every mixed stretch fought now, with unseen cards as averages."""

    prey: int
    peril: int


def explain(position: Position, move: Move, follow_up: Sequence[Move]) -> Reason:
    return _Explainer(position, follow_up).explain(move)


class _Explainer:
    def __init__(self, position: Position, follow_up: Sequence[Move]) -> None:
        self._follow_up = follow_up
        self.position, self.board, self.seat = position, position.board, position.active

    def explain(self, move: Move) -> Reason:
        verb, *words = move.split()
        if not words:
            return self._spy() if verb == "spy" else self._pass()
        name, square = words[0], NAMED[words[0]]
        match verb:
            case "place":
                return Reason(f"Place a {words[1]} on {name}", self._place(square, int(words[1])))
            case "dummy":
                return Reason(f"Lay a dummy on {name}", self._dummy(square))
            case "peek":
                return Reason(f"Peek at {name}", self._peek(square))
            case "attack":
                return Reason(f"Attack {self._piece(square)}", self._attack(square))
            case "lift":
                what = f"{ACTIONS[self._focus].title()} {self._piece(square)}"
                return Reason(what, self._lift(square))
        what = f"Drop it on {name}" if verb == "drop" else f"Switch it with {self._piece(square)}"
        return Reason(what, f"This way {self._effect(self.board.swapped(self._focus, square))}.")

    @property
    def _focus(self) -> Square:
        assert self.position.focus is not None
        return self.position.focus

    def _piece(self, square: Square) -> str:
        owner, card = self.board.owner(square), self.board.strength(square) or "card"
        whose = "your" if owner == self.seat else "the rival"
        return f"{whose} {card} on {NAMES[square]}" if owner else f"the dummy on {NAMES[square]}"

    def _effect(self, board: Board) -> str:
        """The weightiest thing that follows from changing the board to this."""
        if gain := self._battle(board) or self._gain(board):
            return gain
        was, now = self._stakes(self.board), self._stakes(board)
        if now.peril > was.peril:
            return f"you put at risk cards worth {now.peril}, up from {was.peril}"
        if now.peril:
            return f"you risk no more than before: cards worth {now.peril}"
        return "none of your cards looks outmatched"

    def _gain(self, board: Board) -> str:
        was, now = self._stakes(self.board), self._stakes(board)
        won, saved = now.prey - was.prey, was.peril - now.peril
        if won > 0 and won >= saved:
            return f"you threaten cards worth {now.prey}, up from {was.prey}"
        if saved > 0:
            return f"you save cards worth {saved} from losing lines"
        return ""

    def _battle(self, board: Board) -> str:
        """The first that is due, as the later ones depend on it."""
        stretch = next(battles.due(board), 0)
        if not stretch:
            return ""
        line, theirs = line_name(stretch), stretch & board.rivals_of(self.seat)
        if stretch == theirs:
            return f"your rivals fight in {line}"
        chance = chance_to_win(self.position, board, stretch)
        if not chance:
            return f"you cannot win the battle in {line}"
        about = "about " if theirs & board.unknown_to(self.seat) else ""
        prize = f"cards worth {about}{self._value(board, theirs)}"
        if chance == 1:
            return f"you capture {prize} in {line}"
        return f"{line} fights for {prize} ({in_words(chance)})"

    def _stakes(self, board: Board) -> _Stakes:
        prey, peril, own = 0, 0, board.own(self.seat)
        for stretch in battles.contested(board):
            totals = [
                self._strength(board, stretch & board.own(seat))
                for seat in all_seats(self.position.seats)
            ]
            lead = totals.pop(self.seat - 1) - max(totals)
            prey |= stretch & ~own if lead > 0 else 0
            peril |= stretch & own if lead < 0 else 0
        return _Stakes(self._value(board, prey), self._value(board, peril))

    def _may_be(self, board: Board, square: Square) -> Sequence[Strength]:
        known, owner = board.strength(square), board.owner(square)
        assert owner
        return (known,) if known else self.position.unseen(owner)

    def _strength(self, board: Board, cards: Squares) -> float:
        return fsum(fmean(self._may_be(board, square)) for square in each(cards))

    def _value(self, board: Board, cards: Squares) -> int:
        kinds = (self._may_be(board, square) for square in each(cards))
        return round(fsum(fmean(VALUES[strength] for strength in kind) for kind in kinds))

    def _place(self, square: Square, strength: Strength) -> str:
        if self.position.turn == 1:
            return f"It starts your lines, and is worth {VALUES[strength]} to whoever captures it."
        board = self.board.with_card(square, self.seat, strength)
        verb, *words = self._follow_up[0].split()
        if verb == "lift":
            start, action = NAMED[words[0]], ACTIONS[square]
            plan, after = self._shift(board, start, action)
            return f"Then {plan}, and {self._effect(after)}."
        if verb == "attack":
            target = NAMED[words[0]]
            known = board.strength(target)
            prize = f", and win a card worth {VALUES[known]}" if known and known < strength else ""
            return f"You can then attack {self._piece(target)} with it{prize}."
        if verb == "pass":
            return f"This way {self._effect(board)}."
        return f"You can then {verb}, and {self._effect(board)}."

    def _shift(self, board: Board, start: Square, action: Action) -> tuple[str, Board]:
        end = NAMED[self._follow_up[-1].split()[1]]
        joiner = "to" if action is Action.MOVE else "with"
        return f"{action} {NAMES[start]} {joiner} {NAMES[end]}", board.swapped(start, end)

    def _lift(self, square: Square) -> str:
        plan, after = self._shift(self.board, square, ACTIONS[self._focus])
        return f"If you {plan}, {self._effect(after)}."

    def _dummy(self, square: Square) -> str:
        left = self.position.hand(self.seat).dummies - 1
        effect = dummy_effect(self.board.cards, square)
        if gain := self._gain(self.board.with_dummy(square)):
            return f"It costs no turn, and {gain}."
        return f"It {effect}. You still place a card, and keep {counted(left, 'dummy', 'dummies')}."

    def _peek(self, square: Square) -> str:
        if strength := self.board.strength(square):
            return f"You already know that it is a {strength}."
        for stretch in battles.contested(self.board):
            if stretch >> square & 1 and stretch & self.board.own(self.seat):
                return f"It faces your cards in {line_name(stretch)}, so you learn your odds there."
        return "You learn whether it is a prize to bring into your lines, or a card to avoid."

    def _attack(self, square: Square) -> str:
        own, rival = self.board.strength(self._focus), self.board.owner(square)
        assert own and rival
        known = self.board.strength(square)
        if known is None:
            unseen = self.position.unseen(rival)
            weaker, stronger = sum(c < own for c in unseen), sum(c > own for c in unseen)
            cards = counted(len(unseen), "card")
            return (
                f"Of the {cards} that it may be, your {own} beats {weaker} and loses to {stronger}."
            )
        return known_attack_result(own, known)

    def _spy(self) -> Reason:
        spied = reach.spied(self.board, self.seat, self._focus)
        new = (spied & ~self.board.known_to(self.seat)).bit_count()
        what = f"Spy on {counted(spied.bit_count(), 'card')}"
        sight = f"You see {counted(new, 'new card')}" if new else "It shows you nothing new"
        return Reason(what, f"{sight}, and {self._battle(self.board) or 'no battle follows'}.")

    def _pass(self) -> Reason:
        what = "Stop peeking" if self.position.phase is Phase.PEEK else "Pass, and take no option"
        if battle := self._battle(self.board):
            return Reason(what, f"As the cards lie, {battle}.")
        prey, peril = self._stakes(self.board)
        return Reason(
            what,
            f"It keeps the lines as they are: you threaten cards worth {prey}, and risk {peril}.",
        )
