"""Agent Avenue's screen."""

from collections.abc import Sequence
from dataclasses import replace

from spytui.games.agent_avenue.widgets.avenue import loop, own_side_first, pawn, roster
from spytui.games.agent_avenue.widgets.tray import tray
from spytui.games.agent_avenue.wording import WORDING
from spytui.match.view import Scene
from spytui.rules.agent_avenue.view import Position
from spytui.ui.display import Display, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, joined, width_of
from spytui.ui.keys import NOTES
from spytui.ui.widgets.talk import talk

_ROOMY = 34


class AvenueDisplay(Display[Position]):
    def paint(self, area: Area, look: Look[Position]) -> None:
        area = area.inset(1)
        roomy = area.height >= _ROOMY
        across, down = (5, 2) if roomy else (3, 1)
        top, board_height = int(roomy), 4 * down + 5
        loop(area.part(0, top), look.position, across, down)
        roster(area.part(5 * across + 7 + (not roomy), top + 2 * roomy), look)
        y = top + board_height
        y += _market_strip(area.part(0, y), look.position)
        cards = 10 if roomy else 6
        talk(area.part(0, y, height=min(area.height - cards - y - roomy, 9)), look)
        tray(area.part(0, min(area.height - cards - roomy, y + 9), height=cards), look)

    def motion(self, before: Position, scene: Scene[Position]) -> Sequence[Position]:
        """Both pawns hop a space at a time."""
        after = scene.position
        trips = [
            new.progress - old.progress for old, new in zip(before.sides, after.sides, strict=True)
        ]

        def hopped(index: int, hops: int) -> int:
            return before.sides[index].progress + max(-hops, min(hops, trips[index]))

        first, second = after.sides
        return [
            replace(
                after,
                sides=(
                    first._replace(progress=hopped(0, hops)),
                    second._replace(progress=hopped(1, hops)),
                ),
            )
            for hops in range(max(map(abs, trips)))
        ]


def _market_strip(area: Area, position: Position) -> int:
    """The supply and each side's ongoing cards, by name; the notes say what they do."""
    if not position.advanced:
        return 0
    supply = ", ".join(gear.label for gear in position.supply) or "sold out"
    end = area.put(0, 0, [("$ ", "accent"), ("Market: ", "dim"), supply])
    pointer = f"{area.canvas.keymap.sign(NOTES)}: what they do"
    if position.supply and end + len(pointer) + 2 <= area.width:
        area.right(0, pointer, "dim")
    owners = [side for index in own_side_first(position) if (side := position.sides[index]).gear]
    for letters in (20, 10, 6):
        owned: Line = joined(
            (
                [pawn(s), " ", ", ".join(gear.label[:letters].strip() for gear in s.gear)]
                for s in owners
            ),
            "  ",
        )
        if width_of(owned) <= area.width:
            break
    area.put(0, 1, owned)
    return 1 + bool(owners)


DISPLAY = AvenueDisplay(WORDING)
