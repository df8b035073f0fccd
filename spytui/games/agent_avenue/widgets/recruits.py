"""One side's column: its players' plates, its agents in stacks, and its market cards."""

from collections.abc import Sequence

from spytui.games.agent_avenue.art.inks import BLACK
from spytui.games.agent_avenue.widgets.cards import SMALL, about_gear, gear_picture, gear_title
from spytui.games.agent_avenue.widgets.prospects import prospect
from spytui.games.agent_avenue.widgets.stacks import Stack, fan
from spytui.games.agent_avenue.widgets.staging import look_of, near_side_first, shown_position
from spytui.games.agent_avenue.wording.effects import Effect, Result, effect
from spytui.rules.agent_avenue.cards import AGENTS, FULL_SET, Agent, Gear
from spytui.rules.agent_avenue.view import Hand, Phase, Position
from spytui.rules.text import counted
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import slot
from spytui.ui.drawing.text import wrapped
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.plates import plate

_SHORT_NAMES = {
    Gear.DISTRACTION_DEVICE: "Distraction",
    Gear.LEADER_OF_THE_PACK: "Pack Leader",
    Gear.SECURITY_SYSTEM: "Security",
}
_PICTURED = 27
"""From this width a market card has room for its picture beside its name."""


class Recruits(BoardWidget[Position]):
    animated = True

    def __init__(self, far: bool) -> None:
        super().__init__()
        self._far = far

    def paint(self, area: Area) -> None:
        state, position = self.state, shown_position(self.state, self.progress)
        index = near_side_first(state)[self._far]
        side = position.sides[index]
        area.fill(area.mix("felt", look_of(state, index).colour, 0.06))
        rows = 2 // len(side.seats)
        for place, seat in enumerate(side.seats):
            plate(area.part(0, place * rows, height=rows), state, seat, score=False)
        area = area.part(0, 2)
        kinds = list(dict.fromkeys(side.agents))
        if area.height > 2 * len(kinds) + len(side.gear) and position.phase is not Phase.OVER:
            _hands(area.part(0, area.height - 1), [position.hand(seat) for seat in side.seats])
            area = area.part(0, 0, height=area.height - 1)
        area = area.part(0, 0, height=area.height - _gear(area, side.gear, len(kinds)))
        fan(area, position, [self._stack(position, index, agent) for agent in kinds])
        if not kinds and area.height >= 4:
            slot(area.inset(1).part(0, 0, height=min(area.height - 1, 5)), "no agents")

    def _stack(self, position: Position, index: int, agent: Agent) -> Stack:
        side, event = position.sides[index], self.state.event
        facts = event.facts if event and position is self.state.position else {}
        got = (facts[key] for key in ("taken", "left", "got") if key in facts)
        fresh = any((each.seats, each.agent) == (side.seats, agent) for each in got)
        stack = Stack(agent, side.agents.count(agent), recruited=True, fresh=fresh)
        if stack.copies >= FULL_SET and agent in (Agent.CODEBREAKER, Agent.DAREDEVIL):
            wins = agent is Agent.CODEBREAKER or Gear.LEADER_OF_THE_PACK in side.gear
            found = prospect(self.state, index, Effect(0, Result.WIN if wins else Result.LOSS))
            return stack._replace(
                notes=(f"set {found.word}", found.word), tone=found.tone, urgent=True
            )
        found = prospect(self.state, index, effect(position, index, agent))
        in_play = sum(each.agents.count(agent) for each in position.sides)
        short = found.effect.short
        if position.phase is Phase.OVER or in_play == AGENTS[agent].copies or not short:
            return stack
        if found.decisive:
            notes = (f"next {short}", f"next {found.word}", f"{found.word}?")
        else:
            notes = (f"next {short}", f"next {short.replace('market', '$')}", f"next {found.move}")
        return stack._replace(notes=notes, tone=found.tone, urgent=found.decisive)


def _hands(row: Area, hands: Sequence[Hand]) -> None:
    left = sum(hand.discards_left for hand in hands)
    held = counted(sum(hand.size for hand in hands), "card")
    words = f"can discard {left}" if left else "cannot discard"
    row.centre(0, f"{held}, {words}" if row.width > 25 else words, "dim")
    row.explain(f"This side holds {held}, and has {counted(left, 'discard')} left.")


def _gear(area: Area, cards: Sequence[Gear], stacks: int) -> int:
    """At the foot of the area, leaving a row for each stack. Returns the rows used."""
    if len(cards) > max(area.height - stacks, 1):
        row = area.part(0, area.height - 1)
        gear_title(row, f"{len(cards)} market cards")
        row.explain("\n".join(map(about_gear, cards)))
        return 1
    pictured = area.width >= _PICTURED and area.height >= 3 * (len(cards) + stacks)
    height = 3 if pictured and not area.canvas.palette.flat else 1
    for place, gear in enumerate(cards):
        row = area.part(0, area.height - height * (len(cards) - place), height=height)
        row.explain(about_gear(gear))
        if height > 1:
            row.fill("card")
            gear_picture(row.part(0, 0, SMALL), gear, place)
            row = row.part(SMALL, 0)
            brief = len(wrapped(gear.effect, row.width - 1)) < height
            row.part(1, 0).paragraph(1, gear.effect if brief else "ongoing", BLACK)
        fits = len(gear.label) < row.width or gear not in _SHORT_NAMES
        gear_title(row.part(0, 0, height=1), gear.label if fits else _SHORT_NAMES[gear])
    return height * len(cards)
