"""What a teammate has to say about the joint decision at hand."""

from collections.abc import Hashable

from spytui.rules.names import sentence
from spytui.table.seat_handle import SeatHandle
from spytui.ui.drawing.text import shortened
from spytui.wording.prompts import Choice, Prompt
from spytui.wording.sections import Line, Span

_OPINION_WIDTH = 76
"""One row of the smallest screen."""


class Teammate:
    def __init__(self, handle: SeatHandle, prompt: Prompt) -> None:
        self._handle, self._choices = handle, prompt.choices
        self._proposed = {s: move for s, move in handle.suggestions.items() if s != handle.seat}

    def suggested(self) -> Hashable:
        """A person's suggestion, so that agreeing takes one key."""
        theirs = self._proposed.values()
        return next((choice.target for choice in self._choices if choice.move in theirs), None)

    def suggestions(self) -> str:
        labels = {choice.move: choice.label for choice in self._choices}
        return "".join(
            sentence(f"{self._handle.names.do(seat, 'suggest')} “{labels.get(move, move)}”. ")
            for seat, move in self._proposed.items()
        )

    def favoured(self) -> Choice | None:
        """The choice that a bot teammate would make."""
        opinion = self._handle.opinion
        if not (opinion and opinion.move):
            return None
        return next((each for each in self._choices if each.move == opinion.move), None)

    def opinion(self) -> Line:
        if not (opinion := self._handle.opinion):
            return ""
        name = self._handle.bot_name(opinion.seat)
        if not opinion.move:
            doing = "has no suggestion." if opinion.failed else "is thinking…"
            return [Span(f"{name} {doing}", "dim")]
        label = favoured.label if (favoured := self.favoured()) else opinion.move
        return [Span(shortened(f"{name} suggests “{label}”.", _OPINION_WIDTH), "good strong")]
