"""Agent Avenue in sentences."""

from collections.abc import Iterator

from spytui.games.agent_avenue.wording import WORDING
from spytui.games.agent_avenue.wording.notes import cards_named
from spytui.match.view import View
from spytui.plain.contract import LineText
from spytui.rules.agent_avenue.side import MARKET_SPACES, SPACES, Side
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.names import Names
from spytui.rules.text import counted, listed


class AvenueLines(LineText[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        yield f"Turn {position.turn}, with {counted(position.deck, 'card')} in the deck."
        own = position.side_index(view.seat)
        for index in (own, 1 - own):
            yield _standing(position, position.sides[index], position.sides[1 - index], names)
        if position.advanced:
            yield f"The market has {listed(gear.label for gear in position.supply) or 'sold out'}."
        if view.seat:
            yield f"Your hand: {cards_named(position.hand(view.seat).cards or ())}."
        if position.face_up:
            hidden = position.face_down.label if position.face_down else "a card"
            down = f", and {hidden} face down" * (position.phase is Phase.TAKE)
            yield f"On offer: {position.face_up.label} face up{down}."


def _standing(position: Position, side: Side, other: Side, names: Names) -> str:
    needs = counted(max(side.needs(other), 0), "space")
    text = f"{names(*side.seats)} must gain {needs} for a catch."
    text += f" Agents: {cards_named(side.agents, 'none')}."
    if side.gear:
        text += f" Market cards: {listed(gear.label for gear in side.gear)}."
    if position.advanced:
        ahead = min((space - side.space - 1) % SPACES + 1 for space in MARKET_SPACES)
        text += f" The next market is {counted(ahead, 'space')} on."
    return text


LINES = AvenueLines(WORDING)
