"""What each region of this table reads from the state."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from spytui.games.zoologistics.wording import arithmetic
from spytui.games.zoologistics.wording.breeding import BREED
from spytui.games.zoologistics.wording.copying import Building
from spytui.rules.seats import Seat, all_seats, sees
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.view import Keeper, Phase, Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.plates import plate
from spytui.wording.prompts import Choice

INK = "#14141e"
"""For words on a painted piece, which is the same in every theme."""
_PLATE_WITH_SCORE, _PLATE_WITH_UNIT = 30, 19


class ZooWidget(BoardWidget[Position]):
    @property
    def position(self) -> Position:
        """At the end, a species stays hidden until its own turn to be unveiled."""
        position = self.state.position
        if position.phase is not Phase.OVER:
            return position
        last = self.state.view.log[-1]
        return _veiled(position, last.seat if last.kind == "unveiled" and last.seat else 0)

    @property
    def home(self) -> Seat:
        """Whose tank is in front. A spectator sits behind the first seat."""
        return self.state.seat or 1

    @property
    def others(self) -> list[Seat]:
        """From the left of `home`, as its die counts them."""
        seats = self.state.view.seats
        return [(self.home + step - 1) % seats + 1 for step in range(1, seats)]

    @property
    def is_breeding(self) -> bool:
        """A copy is being put together in place of a turn's research."""
        draft = self.state.draft
        return self.position.edition.breeding and (draft == BREED or isinstance(draft, Building))

    @property
    def pointed_card(self) -> tuple[Seat, Spot] | None:
        match self.pointed and self.pointed.target:
            case (int(seat), Spot() as spot):
                return seat, spot
        return None

    @property
    def pointed_labs(self) -> tuple[Lab, ...]:
        return labs_of(self.pointed) if self.pointed else ()

    def just(self, kind: str, seat: Seat | None = None) -> Mapping[str, Any]:
        """The facts of the last event, if it is of this kind and by this seat."""
        event = self.state.event
        return event.facts if event and event.kind == kind and seat in (None, event.seat) else {}

    def plate(self, area: Area, seat: Seat) -> None:
        position, state = self.position, self.state
        if position.phase is Phase.OVER:
            state = replace(state, waiting=())  # Being unveiled is no move.
        if position == self.state.position and area.width >= _PLATE_WITH_SCORE:
            plate(area, state, seat)
            return
        points = f"{arithmetic.points(position, seat)} {'pts ' * (area.width >= _PLATE_WITH_UNIT)}"
        area.fill(area.mix("felt", self.state.side(seat).colour, 0.14))
        area.right(0, points, "strong")
        area.explain(self.state.wording.standing(position, seat))
        plate(area.part(0, 0, area.width - len(points)), state, seat, score=False)


def labs_of(choice: Choice) -> tuple[Lab, ...]:
    """The tokens that it would research, if any."""
    parts = choice.target if isinstance(choice.target, tuple) else ()
    return tuple(part for part in parts if isinstance(part, Lab))


@lru_cache(maxsize=16)
def _veiled(position: Position, unveiled: Seat) -> Position:
    """As the viewer knows it once the seats up to this one are unveiled."""
    viewer = position.viewer
    hidden = [seat for seat in all_seats(position.seats)[unveiled:] if not sees(viewer, seat)]
    if not hidden:
        return position
    keeper = position.keeper(viewer) if viewer else Keeper()
    recipes = tuple(
        tuple(
            None if seat in hidden and not keeper.knows(seat, spot) else trait
            for spot, trait in zip(Spot, traits, strict=True)
        )
        for seat, traits in enumerate(position.recipes, 1)
    )
    return replace(position, recipes=recipes)
