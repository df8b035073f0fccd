"""Agent Avenue: what the catalog knows of it, and the way to each of its parts."""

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
    id = "agent-avenue"
    title = "Agent Avenue"
    pitch = "Offer two agents, one face down, and run your rival to ground."
    seats = range(2, 5)
    minutes = 15
    accent = "amber"
    package = __name__

    def rules(self) -> Game[Any]:
        from spytui.rules.agent_avenue import GAME

        return GAME

    def bot(self) -> Tactics[Any]:
        from spytui.games.agent_avenue.bot import TACTICS

        return TACTICS

    def wording(self) -> Wording[Any]:
        from spytui.games.agent_avenue.wording import WORDING

        return WORDING

    def screen(self) -> type[GameScreen[Any]]:
        from spytui.games.agent_avenue.screen import AvenueScreen

        return AvenueScreen

    def cover(self) -> Art:
        from spytui.games.agent_avenue.art import COVER

        return COVER

    def lines(self) -> LineText[Any]:
        from spytui.games.agent_avenue.lines import LINES

        return LINES

    def lesson(self) -> Lesson:
        from spytui.games.agent_avenue.lesson import LESSON

        return LESSON

    def rulebook_facts(self, edition: int) -> Mapping[str, object]:
        from spytui.games.agent_avenue.rulebook import facts

        return facts()


SPEC = Spec()
