"""Sealed Bids: what the catalog knows of it, and the way to each of its parts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from spytui.spec import GameSpec

if TYPE_CHECKING:
    from collections.abc import Mapping

    from spytui.bots.contract import Tactics
    from spytui.plain.contract import LineText
    from spytui.rules.contract import Game
    from spytui.table.lesson import Lesson
    from spytui.ui.game.screen import GameScreen
    from spytui.wording.contract import Wording


class Spec(GameSpec):
    id = "sealed-bids"
    title = "Sealed Bids"
    pitch = "Bid one card in secret, and take the round if it is the highest."
    seats = range(2, 4)
    minutes = 1
    accent = "teal"
    package = __name__

    def rules(self) -> Game[Any]:
        from tests.conformance.toy.rules.sealed_bids import GAME

        return GAME

    def bot(self) -> Tactics[Any]:
        from tests.conformance.toy.games.sealed_bids.bot import TACTICS

        return TACTICS

    def wording(self) -> Wording[Any]:
        from tests.conformance.toy.games.sealed_bids.wording import WORDING

        return WORDING

    def screen(self) -> type[GameScreen[Any]]:
        from tests.conformance.toy.games.sealed_bids.screen import BidsScreen

        return BidsScreen

    def lines(self) -> LineText[Any]:
        from tests.conformance.toy.games.sealed_bids.lines import LINES

        return LINES

    def lesson(self) -> Lesson:
        from tests.conformance.toy.games.sealed_bids.lesson import LESSON

        return LESSON

    def rulebook_facts(self, edition: int) -> Mapping[str, object]:
        from tests.conformance.toy.games.sealed_bids.rulebook import facts

        return facts(edition)


SPEC = Spec()
