"""Which game a table, a challenge or a tournament is to be of."""

from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

from textual.binding import Binding

from spytui.server.screens.listing import ServerListScreen
from spytui.spec import Catalog, GameSpec
from spytui.ui import keys
from spytui.ui.screens.listing import verbs
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span


class GamePicker(ServerListScreen[GameSpec]):
    BINDINGS: ClassVar = keys.in_order(
        *verbs("Choose"), *(Binding(str(n + 1), f"pick({n})", show=False) for n in range(9))
    )
    columns: ClassVar = {"": 2, "Game": 21, "Seats": 6, "Minutes": 0}

    def __init__(
        self, title: str, catalog: Catalog, make: Callable[[GameSpec], Awaitable[None]]
    ) -> None:
        super().__init__(TitleBar(title, "which game?"))
        self.title = title
        self._catalog, self._make = catalog, make

    def find_items(self) -> Sequence[GameSpec]:
        return list(self._catalog)

    def cells(self, item: GameSpec) -> Sequence[Span]:
        return (
            Span(str(self.items.index(item) + 1), item.accent),
            Span(item.title, f"{item.accent} strong"),
            Span(item.seat_range, "dim"),
            Span(str(item.minutes), "dim"),
        )

    def explain(self, item: GameSpec) -> Line:
        return item.pitch

    def game_of(self, item: GameSpec) -> GameSpec:
        return item

    def verb(self, item: GameSpec) -> str:
        return "Choose"

    async def choose(self, item: GameSpec) -> None:
        await self._make(item)

    async def action_pick(self, place: int) -> None:
        if place < len(self.items):
            self.choices.highlighted = place
            await self.action_choose()
