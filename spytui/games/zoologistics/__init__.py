"""Zoologistics: what the catalog knows of it, and the way to each of its parts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from spytui.spec import GameSpec

if TYPE_CHECKING:
    from collections.abc import Mapping

    from spytui.bots.contract import Tactics
    from spytui.plain.contract import LineText
    from spytui.rules.contract import Game
    from spytui.table.lesson import Lesson
    from spytui.ui.drawing.sprites import Art
    from spytui.ui.game.screen import GameScreen
    from spytui.wording.contract import Wording


class Spec(GameSpec):
    id = "zoologistics"
    title = "Zoologistics"
    pitch = "Breed a new species, and work out what your rivals are breeding."
    seats = range(2, 7)
    minutes = 15
    accent = "pink"
    package = __name__

    def rules(self) -> Game[Any]:
        from spytui.rules.zoologistics import GAME

        return GAME

    def bot(self) -> Tactics[Any]:
        from spytui.games.zoologistics.bot import TACTICS

        return TACTICS

    def wording(self) -> Wording[Any]:
        from spytui.games.zoologistics.wording import WORDING

        return WORDING

    def screen(self) -> type[GameScreen[Any]]:
        from spytui.games.zoologistics.screen import ZoologisticsScreen

        return ZoologisticsScreen

    def cover(self) -> Art:
        from spytui.games.zoologistics.art import COVER

        return COVER

    def lines(self) -> LineText[Any]:
        from spytui.games.zoologistics.lines import LINES

        return LINES

    def lesson(self) -> Lesson:
        from spytui.games.zoologistics.lesson import LESSON

        return LESSON

    def rulebook_facts(self, edition: int) -> Mapping[str, object]:
        from spytui.games.zoologistics.rulebook import facts

        return facts(edition)


SPEC = Spec()
