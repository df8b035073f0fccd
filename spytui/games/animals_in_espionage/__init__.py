"""Animals in Espionage: what the catalog knows of it, and the way to each of its parts."""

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
    id = "animals-in-espionage"
    title = "Animals in Espionage"
    pitch = "Split the intel, let your rival pick, and unmask their animal."
    seats = range(2, 3)
    minutes = 10
    accent = "teal"
    package = __name__

    def rules(self) -> Game[Any]:
        from spytui.rules.animals_in_espionage import GAME

        return GAME

    def bot(self) -> Tactics[Any]:
        from spytui.games.animals_in_espionage.bot import TACTICS

        return TACTICS

    def wording(self) -> Wording[Any]:
        from spytui.games.animals_in_espionage.wording import WORDING

        return WORDING

    def screen(self) -> type[GameScreen[Any]]:
        from spytui.games.animals_in_espionage.screen import AnimalsScreen

        return AnimalsScreen

    def cover(self) -> Art:
        from spytui.games.animals_in_espionage.art import COVER

        return COVER

    def lines(self) -> LineText[Any]:
        from spytui.games.animals_in_espionage.lines import LINES

        return LINES

    def lesson(self) -> Lesson:
        from spytui.games.animals_in_espionage.lesson import LESSON

        return LESSON

    def rulebook_facts(self, edition: int) -> Mapping[str, object]:
        from spytui.games.animals_in_espionage.rulebook import facts

        return facts()


SPEC = Spec()
