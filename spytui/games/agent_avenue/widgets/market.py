"""The black market's cards. While they are laid out to choose from, one's hand is here instead."""

from spytui.games.agent_avenue.art.agents import PORTRAITS
from spytui.games.agent_avenue.widgets.cards import SMALL, about_gear, gear_picture, gear_title, ink
from spytui.games.agent_avenue.widgets.hand import is_shopping
from spytui.games.agent_avenue.widgets.stacks import fan, stacks_of
from spytui.rules.agent_avenue.cards import SUPPLY_SIZE, Agent
from spytui.rules.agent_avenue.view import Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Span

_POINTER = "explained in Notes"


class Market(BoardWidget[Position]):
    """In one row it gives only names, and the notes say what they do."""

    def paint(self, area: Area) -> None:
        state, supply = self.state, self.state.position.supply
        if is_shopping(state) and state.seat:
            self._hand(area, state.position.hand(state.seat).cards or ())
        elif not supply:
            area.text(1, 0, "$ The black market has sold out.", "dim")
        elif area.height == 1:
            x = area.text(1, 0, "Market", "violet strong") + 1
            for gear in supply:
                chip = area.part(x, 0, len(gear.label) + 4)
                gear_title(chip, gear.label)
                chip.explain(about_gear(gear))
                x += chip.width + 1
            if x + len(_POINTER) < area.width:
                area.text(x, 0, _POINTER, "dim")
        else:
            for place, gear in enumerate(supply):
                row = area.rows(SUPPLY_SIZE)[place]
                row.fill("card")
                gear_picture(row.part(0, 0, SMALL), gear, place)
                words = row.part(SMALL, 0)
                gear_title(words.part(0, 0, height=1), gear.label)
                words.inset(1).paragraph(1, gear.effect, ink(area))
                row.explain(about_gear(gear))

    def _hand(self, area: Area, cards: tuple[Agent, ...]) -> None:
        x = area.text(1, 0, "Hand" if cards else "Your hand is empty.", "dim") + 1
        if area.height > 1:
            fan(area.part(1, 1), self.state.position, stacks_of(cards))
            return
        for agent, count, *_ in stacks_of(cards):
            name = agent.label + f" ×{count}" * (count > 1)
            x = area.text(x, 0, [Span(name, PORTRAITS[agent].colour)]) + 2
