"""Choosing a move by narrowing the legal ones, a part at a time."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spytui.match.view import View
from spytui.plain.dialogue import paged
from spytui.plain.reading import Choice, Named, Picked, Question
from spytui.plain.voice import Part, voice_of
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.names import Names, sentence


class _Branch(NamedTuple):
    part: Part
    moves: list[Move]


class _Stage(NamedTuple):
    question: Question
    leads_to: Sequence[Sequence[Move]]
    """For each choice but the one that turns the page."""
    page: int


class Narrowing:
    def __init__(self, view: View[Any], names: Names) -> None:
        self.view, self._names, self._voice = view, names, voice_of(view.game)
        self._moves = self._voice.ordered(view)
        self._trail = [self._stage(self._moves)]

    @property
    def question(self) -> Question:
        return self._trail[-1].question

    def take(self, answer: Picked | Named) -> Move | None:
        """The move, if this answer settles it."""
        question, leads_to, page = self._trail[-1]
        if isinstance(answer, Named):
            named = set(answer.moves)
            moves: Sequence[Move] = [move for move in self._moves if move in named]
        elif answer.place < len(leads_to):
            moves = leads_to[answer.place]
        else:
            self._trail[-1] = self._stage(question.within, page + 1)
            return None
        if len(moves) == 1:
            return moves[0]
        self._trail.append(self._stage(moves))
        return None

    def go_back(self) -> None:
        if len(self._trail) == 1:
            raise BadInput("this is the first part of the move; undo takes back your last one")
        self._trail.pop()

    def _stage(self, moves: Sequence[Move], page: int = 0) -> _Stage:
        branches, more = paged(self._fork(moves), page)
        whole = [branch.moves[0] for branch in branches if len(branch.moves) == 1]
        reasons = iter(self._voice.described(self.view, self._names, whole) if whole else ())
        words = (
            next(reasons) if len(leads_to) == 1 else (part.answer, part.detail())
            for part, leads_to in branches
        )
        choices = [Choice(sentence(label), sentence(detail)) for label, detail in words]
        question = Question(branches[0].part.question, [*choices, *more], self.view.moves, moves)
        return _Stage(question, [branch.moves for branch in branches], page)

    def _fork(self, moves: Sequence[Move]) -> list[_Branch]:
        """By the first part at which the moves differ."""
        ways = {move: self._voice.parts(self.view, self._names, move) for move in moves}
        while True:
            branches: dict[str, _Branch] = {}
            for move, way in ways.items():
                part = next(way)
                if (answer := part.answer or move) not in branches:
                    branches[answer] = _Branch(part, [])
                branches[answer].moves.append(move)
            if len(branches) > 1 or not part.answer:
                return list(branches.values())
