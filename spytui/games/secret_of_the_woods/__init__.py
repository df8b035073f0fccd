"""Secret of the Woods: what the catalog knows of it, and the way to each of its parts."""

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
    id = "secret-of-the-woods"
    title = "Secret of the Woods"
    pitch = "Feed a woodland food chain, and mind your face-down card."
    seats = range(2, 5)
    minutes = 15
    accent = "green"
    package = __name__

    def rules(self) -> Game[Any]:
        from spytui.rules.secret_of_the_woods import GAME

        return GAME

    def bot(self) -> Tactics[Any]:
        from spytui.games.secret_of_the_woods.bot import TACTICS

        return TACTICS

    def wording(self) -> Wording[Any]:
        from spytui.games.secret_of_the_woods.wording import WORDING

        return WORDING

    def screen(self) -> type[GameScreen[Any]]:
        from spytui.games.secret_of_the_woods.screen import WoodsScreen

        return WoodsScreen

    def cover(self) -> Art:
        from spytui.games.secret_of_the_woods.art import COVER

        return COVER

    def lines(self) -> LineText[Any]:
        from spytui.games.secret_of_the_woods.lines import LINES

        return LINES

    def lesson(self) -> Lesson:
        from spytui.games.secret_of_the_woods.lesson import LESSON

        return LESSON

    def rulebook_facts(self, edition: int) -> Mapping[str, object]:
        from spytui.games.secret_of_the_woods.rulebook import facts

        return facts(self.seats)


SPEC = Spec()
