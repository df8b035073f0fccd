"""Dividing a band of the table."""

from collections.abc import Sequence

from spytui.ui.drawing.canvas import Area


def spread(area: Area, shares: Sequence[int], gap: int = 1) -> list[Area]:
    """Columns in these proportions that reach both edges, so that the bands line up."""
    room = area.width - gap * (len(shares) - 1)
    edges = [room * sum(shares[:place]) // sum(shares) for place in range(len(shares) + 1)]
    return [
        area.part(edges[place] + gap * place, 0, edges[place + 1] - edges[place])
        for place in range(len(shares))
    ]
