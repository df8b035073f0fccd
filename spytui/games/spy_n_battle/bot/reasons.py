"""Each move in words, with what it does for the seat that makes it."""

from dataclasses import replace

from spytui.bots.contract import Reason
from spytui.games.spy_n_battle.bot.shortlist import TurnPlanner
from spytui.rules.contract import Move
from spytui.rules.spy_n_battle import battles, reach
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import VALUES, Strength
from spytui.rules.spy_n_battle.grid import (
    ACTIONS,
    NAMED,
    NAMES,
    Action,
    Square,
    line_name,
)
from spytui.rules.spy_n_battle.narration import dummy_effect, known_attack_result
from spytui.rules.spy_n_battle.odds import chance_to_win, in_words
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.rules.text import counted


def explain(position: Position, move: Move) -> Reason:
    return _Explainer(position).explain(move)


class _Explainer:
    def __init__(self, position: Position) -> None:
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
        return Reason(what, f"After this, {self._fights(self.board.swapped(self._focus, square))}.")

    @property
    def _focus(self) -> Square:
        assert self.position.focus is not None
        return self.position.focus

    def _piece(self, square: Square) -> str:
        owner, card = self.board.owner(square), self.board.strength(square) or "card"
        whose = "your" if owner == self.seat else "the rival"
        return f"{whose} {card} on {NAMES[square]}" if owner else f"the dummy on {NAMES[square]}"

    def _fights(self, board: Board) -> str:
        """The first battle that is due, as the later ones depend on it."""
        stretch = next(battles.due(board), 0)
        if not stretch:
            return "no big battle is due"
        if not stretch & board.own(self.seat):
            return f"your rivals fight in {line_name(stretch)}"
        odds = in_words(chance_to_win(self.position, board, stretch))
        return f"{line_name(stretch)} fights ({odds})"

    def _place(self, square: Square, strength: Strength) -> str:
        if self.position.turn == 1:
            return f"It starts your lines, and is worth {VALUES[strength]} to whoever captures it."
        board = self.board.with_card(square, self.seat, strength)
        planner = TurnPlanner(replace(self.position, board=board, phase=Phase.OPTION, focus=square))
        verb, *words = max(planner.plans()).move.split()
        if verb == "lift":
            start, action = NAMED[words[0]], ACTIONS[square]
            plan, after = self._shift(planner, board, start, action)
            return f"You can then {plan}, and {self._fights(after)}."
        if verb == "attack":
            return f"You can then attack {self._piece(NAMED[words[0]])} with it."
        if verb == "pass":
            return f"If you then pass, {self._fights(board)}."
        return f"You can then {verb}, and {self._fights(board)}."

    @staticmethod
    def _shift(
        planner: TurnPlanner, board: Board, start: Square, action: Action
    ) -> tuple[str, Board]:
        end = max(planner.endings(start, action))[2]
        joiner = "to" if action is Action.MOVE else "with"
        return f"{action} {NAMES[start]} {joiner} {NAMES[end]}", board.swapped(start, end)

    def _lift(self, square: Square) -> str:
        planner = TurnPlanner(self.position)
        plan, after = self._shift(planner, self.board, square, ACTIONS[self._focus])
        return f"If you {plan}, {self._fights(after)}."

    def _dummy(self, square: Square) -> str:
        left = self.position.hand(self.seat).dummies - 1
        effect = dummy_effect(self.board.cards, square)
        return f"It {effect}. You still place a card, and keep {counted(left, 'dummy', 'dummies')}."

    def _peek(self, square: Square) -> str:
        if strength := self.board.strength(square):
            return f"You already know that it is a {strength}."
        unknown = self.board.unknown_to(self.seat).bit_count()
        return f"You learn its strength. The board has {counted(unknown, 'card')} new to you."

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
        new = counted((spied & ~self.board.known_to(self.seat)).bit_count(), "new card")
        what = f"Spy on {counted(spied.bit_count(), 'card')}"
        return Reason(what, f"You see {new}, and {self._fights(self.board)}.")

    def _pass(self) -> Reason:
        what = "Stop peeking" if self.position.phase is Phase.PEEK else "Pass, and take no option"
        return Reason(what, f"Your turn ends, and {self._fights(self.board)}.")
