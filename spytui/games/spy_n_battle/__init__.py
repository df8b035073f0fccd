"""Spy 'n Battle: what the catalog knows of it, and the way to each of its parts."""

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
    id = "spy-n-battle"
    title = "Spy 'n Battle"
    pitch = "Lay cards face down, spy on your rivals', and fight for the lines."
    seats = range(2, 5)
    minutes = 30
    accent = "red"
    package = __name__

    def rules(self) -> Game[Any]:
        from spytui.rules.spy_n_battle import GAME

        return GAME

    def bot(self) -> Tactics[Any]:
        from spytui.games.spy_n_battle.bot import TACTICS

        return TACTICS

    def wording(self) -> Wording[Any]:
        from spytui.games.spy_n_battle.wording import WORDING

        return WORDING

    def screen(self) -> type[GameScreen[Any]]:
        from spytui.games.spy_n_battle.screen import BattleScreen

        return BattleScreen

    def cover(self) -> Art:
        from spytui.games.spy_n_battle.art import COVER

        return COVER

    def lines(self) -> LineText[Any]:
        from spytui.games.spy_n_battle.lines import LINES

        return LINES

    def lesson(self) -> Lesson:
        from spytui.games.spy_n_battle.lesson import LESSON

        return LESSON

    def rulebook_facts(self, edition: int) -> Mapping[str, object]:
        from spytui.games.spy_n_battle.rulebook import facts

        return facts()


SPEC = Spec()
