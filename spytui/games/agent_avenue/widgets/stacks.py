"""Cards fanned down a column, with the copies of one agent in one stack."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.agent_avenue.art.agents import PORTRAITS
from spytui.games.agent_avenue.widgets.cards import BLACK, about_agent, ink, portrait
from spytui.rules.agent_avenue.cards import AGENTS, Agent, printed
from spytui.rules.agent_avenue.view import Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import pips
from spytui.ui.drawing.text import width_of
from spytui.wording.sections import Span

_NAME = max(len(agent.label) for agent in Agent)
_EDGES = 2
"""The most cards that show from under the top one."""


class Stack(NamedTuple):
    agent: Agent
    copies: int
    recruited: bool = False
    """Its copies count towards a set."""
    notes: Sequence[str] = ()
    """One remark, in ever shorter forms."""
    tone: str = ""
    """If it has one, the remark is urgent."""
    fresh: bool = False


def stacks_of(cards: Sequence[Agent]) -> list[Stack]:
    return [Stack(agent, cards.count(agent)) for agent in dict.fromkeys(cards)]


def fan(area: Area, position: Position, stacks: Sequence[Stack]) -> int:
    """Each as tall as there is room for, the urgent ones first. Returns the rows used."""
    if len(stacks) > area.height:
        shown = max(area.height - 1, 0)
        rest = area.part(0, shown, height=1)
        rest.centre(0, f"and {len(stacks) - shown} more", "dim")
        rest.explain(", ".join(stack.agent.label for stack in stacks[shown:]))
        return fan(area.part(0, 0, height=shown), position, stacks[:shown]) + 1
    if not stacks:
        return 0
    each, spare = divmod(area.height, len(stacks))
    pictured = area.width >= _NAME + 8 + _EDGES and each > 2 and not area.canvas.palette.flat
    tallest = (
        1 + stacks[0].recruited
        if not pictured
        else 7
        if area.width >= _NAME + 19 and each >= 6
        else 4
    )
    heights = [min(each, tallest)] * len(stacks)
    if each == 1 and stacks[0].recruited:
        for place in sorted(range(len(stacks)), key=lambda n: not stacks[n].tone)[:spare]:
            heights[place] = 2
    y, gap = 0, pictured and each > tallest
    for stack, height in zip(stacks, heights, strict=True):
        place_area = area.part(0, y, height=height)
        _stack(place_area, stack, pictured)
        place_area.explain(about_agent(position, stack.agent))
        y += height + gap
    return y


def _stack(area: Area, stack: Stack, pictured: bool) -> None:
    colour, name = PORTRAITS[stack.agent].colour, stack.agent.label
    flat = area.canvas.palette.flat
    title = f"{colour if flat else BLACK} strong"
    places = len(AGENTS[stack.agent].moves)
    count = f"×{stack.copies}" if stack.copies > 1 else ""
    tally = pips(stack.copies, places) if stack.recruited and stack.copies <= places else count
    if area.height == 1:
        area.fill(colour)
        area.text(int(area.width > _NAME + 4), 0, name, title)
        forms = (*(f"{note} {tally}" for note in stack.notes), tally, count)
        area.right(
            0, next(f for f in forms if len(name) + len(f) + 1 < area.width or f == count), title
        )
        return
    under = min(stack.copies - 1, _EDGES)
    for x in range(under):
        area.part(x, 0, 1).fill(area.mix(colour, BLACK, 0.75))
        for y in range(area.height):
            area.trim(x, y, "│" if flat else "▋", colour if flat or not y else "card")
    top = area.part(under, 0)
    if pictured:
        width = 16 if area.height >= 6 else 8 if area.width < _NAME + 14 else 10
        portrait(top.part(0, 0, width), stack.agent)
        top = top.part(width, 0)
    top.fill("glow" if stack.fresh else "card")
    top.part(0, 0, height=1).fill(colour)
    top.centre(0, name, title)
    words = top.inset(int(top.width > _NAME + 3))
    tone = stack.tone or ink(area)
    if area.height == 2:
        end = words.text(0, 1, tally, ink(area))
        words.right(1, next((n for n in stack.notes if end + len(n) < words.width), ""), tone)
        return
    y = area.height // 2
    if area.height > 3:
        words.centre(y - 1, " ".join(printed(stack.agent)), "#5e5849")
    line = [Span(tally, ink(area)), Span(" new" * stack.fresh, "good strong")]
    words.centre(y, line)
    words.centre(y + 1, next((n for n in stack.notes if width_of(n) <= words.width), ""), tone)
