"""What the program knows of a game without loading it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Mapping

    from spytui.bots.contract import Tactics
    from spytui.plain.contract import LineText
    from spytui.rules.contract import Game
    from spytui.table.lesson import Lesson
    from spytui.ui.display import Display
    from spytui.wording.contract import Wording


class GameSpec(ABC):
    """Each method imports its part when called, so that listing the games loads none of them."""

    id: str
    title: str
    pitch: str
    seats: range
    minutes: int
    accent: str
    """The name of one of the themes' hues."""
    package: str
    """Where its `rulebook.md` is."""

    @abstractmethod
    def rules(self) -> Game[Any]: ...

    @abstractmethod
    def bot(self) -> Tactics[Any]: ...

    @abstractmethod
    def wording(self) -> Wording[Any]: ...

    @abstractmethod
    def screen(self) -> Display[Any]: ...

    @abstractmethod
    def lines(self) -> LineText[Any]: ...

    @abstractmethod
    def lesson(self) -> Lesson: ...

    @abstractmethod
    def rulebook_facts(self) -> Mapping[str, object]:
        """What fills in each `{{name}}` of its rulebook."""

    @property
    def seat_range(self) -> str:
        least, most = self.seats[0], self.seats[-1]
        return str(least) if least == most else f"{least}-{most}"
