"""What a game's `lines.py` gives line mode, beyond its wording."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic

from spytui.match.view import View
from spytui.rules.contract import P
from spytui.rules.names import Names
from spytui.wording.contract import Wording
from spytui.wording.prompts import Draft, Prompt
from spytui.wording.sections import Section


class LineText(ABC, Generic[P]):
    """Stateless. Every line is whole sentences, for a seat or for a spectator."""

    def __init__(self, wording: Wording[P]) -> None:
        self.wording = wording

    @abstractmethod
    def table(self, view: View[P], names: Names) -> Iterator[str]:
        """What the board shows. The first line says where the game has got to."""

    def prompt(self, view: View[P], names: Names, draft: Draft) -> Prompt:
        """The wording's own prompt, unless it suits only a screen.

        No draft may lead back to itself, and always taking the first choice must end the game.
        """
        return self.wording.prompt(view, names, draft)

    def notes(self, view: View[P], names: Names) -> Sequence[Section]:
        """The wording's own notes, and anything more that a glance at a screen would tell."""
        return self.wording.notes(view, names)


def cursor_first(prompt: Prompt) -> Prompt:
    """With the choice that a screen would start on at the top of the list."""
    return prompt._replace(choices=sorted(prompt.choices, key=lambda c: c.target != prompt.cursor))
