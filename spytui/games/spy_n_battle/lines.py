"""Spy 'n Battle in sentences."""

from collections.abc import Iterator, Sequence

from spytui.games.spy_n_battle.wording import WORDING
from spytui.games.spy_n_battle.wording.notes import on_board, strengths_named
from spytui.match.view import View
from spytui.plain.contract import LineText
from spytui.rules.names import Names
from spytui.rules.seats import all_seats
from spytui.rules.spy_n_battle.cards import TURNS
from spytui.rules.spy_n_battle.grid import (
    CENTRE,
    LETTERS,
    NAMES,
    ROWS,
    SIZE,
    Square,
    each,
)
from spytui.rules.spy_n_battle.narration import squares_named
from spytui.rules.spy_n_battle.view import Position
from spytui.rules.text import counted, listed
from spytui.wording.prompts import Choice, Draft, Prompt
from spytui.wording.sections import Section


class BattleLines(LineText[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        scores = listed(f"{names(seat)} {score}" for seat, score in enumerate(position.scores, 1))
        yield f"Turn {position.turn} of {TURNS}. Scores: {scores}."
        for seat in all_seats(position.seats):
            yield f"{names.possessive(seat)} cards on the board: {on_board(position, seat)}."
        if dummies := position.board.dummies:
            yield f"Dummies: {squares_named(dummies)}."
        if view.seat:
            hand = position.hand(view.seat)
            dummies_left = counted(hand.dummies, "dummy", "dummies")
            yield f"Your hand: {strengths_named(hand.cards or ())}. You have {dummies_left}."

    def prompt(self, view: View[Position], names: Names, draft: Draft) -> Prompt:
        asked = super().prompt(view, names, draft)
        return asked._replace(choices=[_named_once(choice) for choice in asked.choices])

    def notes(self, view: View[Position], names: Names) -> Sequence[Section]:
        """With the board a row at a time, which a screen has no need to say."""
        position, size = view.position, f"{LETTERS[0]} to {LETTERS[-1]}, and rows 1 to {SIZE}"
        lines = [f"Columns are {size}. The centre is {squares_named(CENTRE)}."]
        for number, row in enumerate(ROWS, 1):
            if squares := list(each(row & position.board.pieces)):
                pieces = "; ".join(_piece(position, names, square) for square in squares)
                lines.append(f"Row {number}: {pieces}.")
        return [Section("The board", lines), *super().notes(view, names)]


def _named_once(choice: Choice) -> Choice:
    """A screen shows a square's detail alone, but here its label has just named it."""
    detail = choice.detail.replace(f"{choice.label} lets", "It lets")
    return choice._replace(detail=detail.replace(f"On {choice.target}:", "It holds"))


def _piece(position: Position, names: Names, square: Square) -> str:
    owner, strength = position.board.owner(square), position.board.strength(square)
    piece = f"{names.possessive(owner)} {strength or 'unseen card'}" if owner else "a dummy"
    return f"{NAMES[square]}, {piece}"


LINES = BattleLines(WORDING)
