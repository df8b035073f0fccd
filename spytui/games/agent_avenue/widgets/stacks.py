"""Cards fanned down a column, with the copies of one agent in one stack."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.agent_avenue.art.agents import PORTRAITS
from spytui.games.agent_avenue.art.inks import BLACK
from spytui.games.agent_avenue.widgets.cards import FAINT, LARGE, SMALL, about_agent, ink, portrait
from spytui.rules.agent_avenue.cards import Agent, printed
from spytui.rules.agent_avenue.view import Position
from spytui.ui.drawing.canvas import Area
from spytui.wording.sections import Span

_PICTURED = 22
"""From this width a stack has room for its portrait."""
_EDGES = 2
"""The most cards that show from under the top one."""


class Stack(NamedTuple):
    agent: Agent
    copies: int
    recruited: bool = False
    notes: Sequence[str] = ()
    """One remark, in ever shorter forms."""
    tone: str = ""
    urgent: bool = False
    fresh: bool = False


def stacks_of(cards: Sequence[Agent]) -> list[Stack]:
    return [Stack(agent, cards.count(agent)) for agent in dict.fromkeys(cards)]


def fan(area: Area, position: Position, stacks: Sequence[Stack]) -> None:
    """Each as tall as there is room for, the urgent ones first."""
    if len(stacks) > area.height:
        shown = max(area.height - 1, 0)
        rest = area.part(0, shown, height=1)
        rest.centre(0, f"and {len(stacks) - shown} more", "dim")
        rest.explain(", ".join(stack.agent.label for stack in stacks[shown:]))
        area, stacks = area.part(0, 0, height=shown), stacks[:shown]
    if not stacks:
        return
    each, spare = divmod(area.height, len(stacks))
    pictured = area.width >= _PICTURED and each > 2 and not area.canvas.palette.flat
    tallest = 1 + stacks[0].recruited
    if pictured:
        tallest = 8 if area.width >= _PICTURED + LARGE - SMALL + _EDGES and each >= 7 else 5
    heights = [min(each, tallest)] * len(stacks)
    if each < tallest:
        for place in sorted(range(len(stacks)), key=lambda n: not stacks[n].urgent)[:spare]:
            heights[place] += 1
    y, gap = 0, tallest > 1 and each > tallest
    for stack, height in zip(stacks, heights, strict=True):
        place_area = area.part(0, y, height=height)
        _stack(place_area, stack, pictured)
        place_area.explain(about_agent(position, stack.agent))
        y += height + gap


def _stack(area: Area, stack: Stack, pictured: bool) -> None:
    colour, name, count = PORTRAITS[stack.agent].colour, stack.agent.label, f"×{stack.copies}"
    title = f"{colour if area.canvas.palette.flat else BLACK} strong"
    under = min(stack.copies - 1, _EDGES) * pictured
    for x in range(under):
        edge = area.part(x, 0, 1)
        edge.fill(area.mix(colour, BLACK, 0.7))
        for y in range(area.height):
            edge.trim(0, y, "▋", colour if not y else "card")
    area = area.part(under, 0)
    area.fill("glow" if stack.fresh else "card")
    area.part(0, 0, height=1).fill(colour)
    head = area.inset(int(area.height > 1 or len(name) + len(count) + 2 < area.width))
    room = head.width - head.text(0, 0, name, title)
    if area.height == 1:
        count *= stack.copies > 1
        head.right(0, _fitting([f"{n} {count}".strip() for n in stack.notes], room) or count, title)
    elif pictured:
        head.right(0, count, title)
        width = LARGE if area.height >= 7 else SMALL
        portrait(area.part(0, 1, width), stack.agent)
        _remarks(area.part(width + 1, 1), stack)
    else:
        room = head.width - head.text(0, 1, count, ink(area))
        head.right(1, _fitting(stack.notes, room), stack.tone or f"{ink(area)} strong")


def _remarks(area: Area, stack: Stack) -> None:
    """The card's numbers, with those that are still to come darker, and then the remark."""
    y = max(area.height - 3, 0) // 2 + (area.height > 3)
    moves = enumerate(printed(stack.agent))
    spent = stack.copies * stack.recruited
    area.text(
        0, y, [Span(f"{' ' * bool(n)}{move}", FAINT if n < spent else BLACK) for n, move in moves]
    )
    area.text(0, y + 1, _fitting(stack.notes, area.width), stack.tone or f"{BLACK} strong")


def _fitting(forms: Sequence[str], room: int) -> str:
    """The first that leaves a cell of air."""
    return next((form for form in forms if len(form) < room), "")
