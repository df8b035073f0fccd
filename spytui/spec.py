"""The way to each part of a game, and the catalog that finds a game by its name."""

from __future__ import annotations

from abc import abstractmethod
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

from spytui.rules.errors import BadInput
from spytui.rules.info import GameInfo
from spytui.rules.text import listed, quoted

if TYPE_CHECKING:
    from collections.abc import Mapping

    from spytui.bots.contract import Tactics
    from spytui.plain.contract import LineText
    from spytui.table.lesson import Lesson
    from spytui.ui.drawing.sprites import Art
    from spytui.ui.game.screen import GameScreen
    from spytui.wording.contract import Wording

_LONGEST_NAME = 30


class GameSpec(GameInfo):
    """Each method imports its part when called, so that listing the games loads none of them."""

    package: str
    """Where its `rulebook.md` is."""

    @abstractmethod
    def bot(self) -> Tactics[Any]: ...

    @abstractmethod
    def wording(self) -> Wording[Any]: ...

    @abstractmethod
    def screen(self) -> type[GameScreen[Any]]: ...

    def cover(self) -> Art | None:
        """Its picture on the menu. With none, the menu draws a spy."""
        return None

    @abstractmethod
    def lines(self) -> LineText[Any]: ...

    @abstractmethod
    def lesson(self) -> Lesson: ...

    @abstractmethod
    def rulebook_facts(self, edition: int) -> Mapping[str, object]:
        """What fills in each `{{name}}` of its rulebook, and switches its sections."""


class Catalog(tuple[GameSpec, ...]):
    """The games on offer, in the menu's order. Whatever needs it is handed it."""

    def by_id(self, game_id: str) -> GameSpec:
        for spec in self:
            if spec.id == game_id:
                return spec
        raise self._no_such_game(game_id)

    def matching(self, name: str) -> list[GameSpec]:
        """The games whose id or title is, or else contains, the name."""
        wanted = _letters(name)
        if not wanted:
            return []
        exact = [game for game in self if wanted in (_letters(game.id), _letters(game.title))]
        return exact or [
            game for game in self if wanted in _letters(game.id) or wanted in _letters(game.title)
        ]

    def find(self, name: str) -> GameSpec:
        """The one game that an id, a title or any part of one names, in any letter case."""
        games = self.matching(name)
        if len(games) == 1:
            return games[0]
        if games:
            ids = listed((game.id for game in games), "or")
            raise BadInput(f"{quoted(name)} fits several games; did you mean {ids}?")
        raise self._no_such_game(name)

    def near(self, name: str) -> GameSpec | None:
        """The game whose name this is a misspelling of."""
        parts = {_letters(part): game for game in self for part in (game.id, *game.id.split("-"))}
        close = get_close_matches(_letters(name[:60]), parts, n=1, cutoff=0.7)
        return parts[close[0]] if close else None

    def _no_such_game(self, name: str) -> BadInput:
        if meant := self.near(name):
            advice = f"did you mean {meant.id}?"
        else:
            advice = f"the games are {listed(game.id for game in self)}"
        return BadInput(f"there is no game {quoted(name, _LONGEST_NAME)}; {advice}")


def _letters(text: str) -> str:
    return "".join(char for char in text.casefold() if char.isalnum())
