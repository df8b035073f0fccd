"""Spy 'n Battle in sentences."""

from collections.abc import Iterable, Iterator, Sequence

from spytui.games.spy_n_battle.widgets.prompts import prospect
from spytui.match.view import View
from spytui.plain.dialogue import MOST_CHOICES
from spytui.plain.voice import Part, Voice, last
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.cards import PEEKS, STRENGTHS, TURNS, VALUES, Strength
from spytui.rules.spy_n_battle.grid import ACTIONS, NAMED, NAMES, ROWS, Square, each
from spytui.rules.spy_n_battle.narration import squares_named
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.rules.text import counted, listed

_ASKED = {
    "place": "Where do you place your card?",
    "dummy": "Where do you lay the dummy? It breaks its row and column.",
    "attack": "Which card do you attack?",
    "peek": f"Which rival card do you peek at? You may see up to {PEEKS} in a turn.",
    "lift": "Which piece do you pick up?",
    "drop": "Where do you drop the piece from {focus}?",
    "switch": "Which piece changes places with the one on {focus}?",
}
_OPTIONS = {"attack": "Attack a neighbouring card", "peek": "Peek at rival cards"}


class BattleVoice(Voice[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        scores = listed(f"{names(seat)} {score}" for seat, score in enumerate(position.scores, 1))
        yield f"Turn {position.turn} of {TURNS}. Scores: {scores}."
        yield from _cards_out(position, names)
        if dummies := position.board.dummies:
            yield f"Dummies: {squares_named(dummies)}."
        if view.seat:
            hand = position.hand(view.seat)
            dummies_left = counted(hand.dummies, "dummy", "dummies")
            yield f"Your hand: {_strengths(hand.cards or ())}. You have {dummies_left}."

    def notes(self, view: View[Position], names: Names) -> Iterator[str]:
        position, board = view.position, view.position.board
        yield "Columns are a to j, and rows 1 to 10. The centre is e5, f5, e6 and f6."
        for number, row in enumerate(ROWS, 1):
            if pieces := [_piece(position, names, square) for square in each(row & board.pieces)]:
                yield f"Row {number}: {'; '.join(pieces)}."
        worths = listed(
            f"strength {strength} is worth {VALUES[strength]}" for strength in STRENGTHS
        )
        yield f"To its captor, {worths}."
        for seat in all_seats(position.seats):
            yield f"{names(seat)} captured {_captures(position, seat)}."
            if seat != view.seat:
                yield _unseen(position, seat, names)
            if view.seat not in (None, seat) and (
                seen := board.own(view.seat) & board.known_to(seat)
            ):
                yield f"{names(seat)} has seen your cards on {squares_named(seen)}."
        for cards in board.truces:
            yield f"Tied, and at peace while alone: {squares_named(cards)}."

    def ending(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        for seat in all_seats(position.seats):
            taken = position.takings(seat)
            sources = listed(f"{value} from {names(rival)}" for rival, value in taken.items())
            again = f"the least, {min(taken.values())}, counts again"
            yield f"{names(seat)} captured a value of {sources}; {again}."
            if held := position.hand(seat).cards:
                yield f"{names(seat)} still held {_strengths(held)}."
        yield from _cards_out(position, names)

    def ordered(self, view: View[Position]) -> Sequence[Move]:
        def by_square(move: Move) -> int:
            return NAMED.get("".join(move.split()[1:2]), -1)

        return last(sorted(view.moves, key=by_square), "dummy", "pass")

    def parts(self, view: View[Position], names: Names, move: Move) -> Iterator[Part]:
        position, (verb, *words) = view.position, move.split()
        focus = "" if position.focus is None else NAMES[position.focus]
        question = _ASKED.get(verb, "Do you stop peeking?").format(focus=focus)
        if position.phase is Phase.OPTION:
            opening = f"Your card is on {focus}. Which option do you take?"
            lift = f"{ACTIONS[NAMED[focus]].title()} any piece that is not surrounded"
            yield Part(opening, _OPTIONS.get(verb, lift) if words else "")
        elif verb == "dummy":
            yield Part(_ASKED["place"], "Lay a dummy first")
        if words:
            squares = dict.fromkeys(m.split()[1] for m in view.moves if m.startswith(verb))
            if len(squares) >= MOST_CHOICES:
                row = words[0][1:]
                yield Part(
                    f"{question} Choose the row, or type a square.",
                    f"Row {row}",
                    lambda: f"It has {listed(sorted(s for s in squares if s[1:] == row))}.",
                )
        if verb == "place":
            label = f"Square {words[0]}"
            yield Part(
                question, label, lambda: prospect(view, NAMED[words[0]]).removeprefix(f"{label}. ")
            )
            question = f"Which card goes face down on {words[0]}?"
        yield Part(question)


def _cards_out(position: Position, names: Names) -> Iterator[str]:
    for seat in all_seats(position.seats):
        squares: dict[Strength | None, list[str]] = {kind: [] for kind in (*STRENGTHS, None)}
        for square in each(position.board.own(seat)):
            squares[position.board.strength(square)].append(NAMES[square])
        cards = "; ".join(
            f"{f'strength {strength}' if strength else 'unseen'} on {listed(where)}"
            for strength, where in squares.items()
            if where
        )
        yield f"{names.possessive(seat)} cards on the board: {cards or 'none'}."


def _unseen(position: Position, seat: Seat, names: Names) -> str:
    if unseen := position.unseen(seat):
        return f"Of {names.possessive(seat)} cards, you have not seen {_strengths(unseen)}."
    return f"You have seen all of {names.possessive(seat)} cards."


def _piece(position: Position, names: Names, square: Square) -> str:
    owner, strength = position.board.owner(square), position.board.strength(square)
    piece = f"{names.possessive(owner)} {strength or 'unseen card'}" if owner else "a dummy"
    return f"{NAMES[square]}, {piece}"


def _strengths(cards: Iterable[Strength]) -> str:
    held = list(cards)
    return listed(f"{held.count(s)} of strength {s}" for s in STRENGTHS if s in held) or "nothing"


def _captures(position: Position, captor: Seat) -> str:
    return _strengths(loss.strength for loss in position.losses if loss.captor == captor)


VOICE = BattleVoice()
