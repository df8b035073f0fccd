"""Choosing a move by answering a game's prompts, as short numbered questions."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from spytui.match.view import View
from spytui.plain import reading
from spytui.plain.dialogue import MOST_CHOICES, paged
from spytui.plain.reading import Named, Picked, Question
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.names import Names, sentence
from spytui.rules.text import listed
from spytui.spec import GameSpec
from spytui.wording.prompts import Choice, Draft, Prompt


class _Step(NamedTuple):
    text: str
    entries: Sequence[Sequence[Choice]]
    """What each number stands for: one choice, or a group."""
    moves: frozenset[Move]
    """Those that the answers so far leave open."""
    page: int = 0


class MoveBuilder:
    def __init__(
        self, spec: GameSpec, view: View[Any], names: Names, offered: Sequence[Move] = ()
    ) -> None:
        """The choices lead only to what is `offered`, if anything is."""
        self.view, self._names = view, names
        self._lines = spec.lines()
        self._prompts: dict[Draft, Prompt] = {}
        self._moves_beyond: dict[Draft, frozenset[Move]] = {}
        self._trail: list[tuple[_Step, Question]] = []
        self._push(self._step(None, frozenset(offered or view.moves)))

    @property
    def question(self) -> Question:
        return self._trail[-1][1]

    def take(self, answer: Picked | Named) -> Move | None:
        """The move, if this answer settles it."""
        step = self._trail[-1][0]
        shown, _ = paged(step.entries, step.page)
        entry: Sequence[Choice] = ()
        if isinstance(answer, Named):
            moves = frozenset(answer.moves)
        elif answer.place < len(shown):
            entry = shown[answer.place]
            moves = step.moves & frozenset().union(*map(self._moves_of, entry))
        else:
            self._trail.pop()
            self._push(step._replace(page=step.page + 1))
            return None
        if len(moves) == 1:
            return next(iter(moves))
        if len(entry) > 1:
            self._push(_Step(f"{entry[0].group}: which?", [[choice] for choice in entry], moves))
        else:
            self._push(self._step(entry[0].then if entry else None, moves))
        return None

    def go_back(self) -> None:
        if len(self._trail) == 1:
            raise BadInput("this is the first part of the move; undo takes back your last one")
        self._trail.pop()

    def _push(self, step: _Step) -> None:
        shown, more = paged(step.entries, step.page)
        choices = [*(self._worded(entry, step.moves) for entry in shown), *more]
        within = [move for move in self.view.moves if move in step.moves]
        self._trail.append((step, Question(step.text, choices, self.view.moves, within)))

    def _step(self, draft: Draft, moves: frozenset[Move]) -> _Step:
        """A part with one answer is skipped, but a forced move is still asked."""
        choices = self._choices(draft, moves)
        if len(choices) == 1 < len(moves):
            return self._step(choices[0].then, moves)
        grouping = len(choices) > MOST_CHOICES
        entries: dict[str | int, list[Choice]] = {}
        for place, choice in enumerate(choices):
            entries.setdefault(choice.group if grouping and choice.group else place, []).append(
                choice
            )
        return _Step(self._prompt(draft).question, list(entries.values()), moves)

    def _worded(self, entry: Sequence[Choice], moves: frozenset[Move]) -> reading.Choice:
        choice, label = entry[0], entry[0].label
        if len(entry) > 1:
            return reading.Choice(choice.group, _alternatives([c.label for c in entry]))
        if not choice.move and len(only := self._moves_of(choice) & moves) == 1:
            # It will be played at once, so say now what it comes to.
            while not choice.move:
                choice = self._choices(choice.then, only)[0]
            label = f"{label}: {choice.label}"
        return reading.Choice(sentence(label), sentence(choice.detail))

    def _prompt(self, draft: Draft) -> Prompt:
        if draft not in self._prompts:
            self._prompts[draft] = self._lines.prompt(self.view, self._names, draft)
        return self._prompts[draft]

    def _choices(self, draft: Draft, moves: frozenset[Move] | None = None) -> list[Choice]:
        """The legal ones that lead to any of these moves. Two cards alike are one choice."""
        legal = (choice for choice in self._prompt(draft).choices if not choice.refusal)
        choices = list({(choice.label, choice.move): choice for choice in legal}.values())
        if moves is None or len(moves) == len(self.view.moves):
            return choices
        return [choice for choice in choices if self._moves_of(choice) & moves]

    def _moves_of(self, choice: Choice) -> frozenset[Move]:
        if choice.move:
            return frozenset((choice.move,))
        if choice.then not in self._moves_beyond:
            if choice.prefix:
                found = [move for move in self.view.moves if move.startswith(f"{choice.prefix} ")]
            else:
                found = [move for c in self._choices(choice.then) for move in self._moves_of(c)]
            self._moves_beyond[choice.then] = frozenset(found)
        return self._moves_beyond[choice.then]


def _alternatives(labels: Sequence[str]) -> str:
    """The words that they all begin with are said once: 'Import Food or Energy.'"""
    words = [label.split() for label in labels]
    columns = zip(*(each[:-1] for each in words), strict=False)
    shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    ends = listed((" ".join(each[len(shared) :]) for each in words), "or")
    return " ".join([*shared, f"{ends}."])
