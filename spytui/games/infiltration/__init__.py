"""Infiltration: what the catalog knows of it, and the way to each of its parts."""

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
    id = "infiltration"
    title = "Infiltration"
    pitch = "Go deep for data, and get out in time. Most of the cards are ours."
    seats = range(2, 7)
    usual_seats = 4  # with two, each runs two thieves
    minutes = 30
    accent = "violet"
    package = __name__

    def rules(self) -> Game[Any]:
        from spytui.rules.infiltration import GAME

        return GAME

    def bot(self) -> Tactics[Any]:
        from spytui.games.infiltration.bot import TACTICS

        return TACTICS

    def wording(self) -> Wording[Any]:
        from spytui.games.infiltration.wording import WORDING

        return WORDING

    def screen(self) -> type[GameScreen[Any]]:
        from spytui.games.infiltration.screen import InfiltrationScreen

        return InfiltrationScreen

    def cover(self) -> Art:
        from spytui.games.infiltration.art.cover import COVER

        return COVER

    def lines(self) -> LineText[Any]:
        from spytui.games.infiltration.lines import LINES

        return LINES

    def lesson(self) -> Lesson:
        from spytui.games.infiltration.lesson import LESSON

        return LESSON

    def rulebook_facts(self, edition: int) -> Mapping[str, object]:
        from spytui.games.infiltration.rulebook import facts

        return facts(edition)


SPEC = Spec()
