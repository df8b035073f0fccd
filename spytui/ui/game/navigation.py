"""Which choice an arrow key leads to."""

from collections.abc import Hashable, Mapping

from textual.geometry import Region

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def step(spots: Mapping[Hashable, Region], cursor: Hashable, direction: str) -> Hashable:
    """The nearest spot that way, preferring those in line; past the edge, round to the far side."""
    if cursor not in spots:
        return next(iter(spots), cursor)
    dx, dy = DIRECTIONS[direction]
    here = spots[cursor]
    ahead, behind = {}, {}
    for target, there in spots.items():
        across, down = (
            _gap(here.x, here.width, there.x, there.width),
            _gap(here.y, here.height, there.y, there.height),
        )
        forward, aside = (across * dx, abs(down) * 2) if dx else (down * dy * 2, abs(across))
        drift = abs(there.y - here.y) if dx else abs(there.x - here.x)
        if forward > 0:
            ahead[target] = (forward + aside * (8 if dx else 1), drift)
        elif forward < 0:
            behind[target] = (aside, forward, drift)
    if ahead:
        return min(ahead, key=ahead.__getitem__)
    if behind:
        return min(behind, key=behind.__getitem__)
    return following(spots, cursor, dx + dy)


def following(spots: Mapping[Hashable, Region], cursor: Hashable, by: int) -> Hashable:
    """The next or previous spot, in the order that they were painted."""
    order = list(spots)
    if cursor not in spots:
        return next(iter(order), cursor)
    return order[(order.index(cursor) + by) % len(order)]


def _gap(start: int, length: int, other: int, other_length: int) -> int:
    """How far the other range lies after this one, or before it if negative; 0 if they overlap."""
    if other >= start + length:
        return other - (start + length) + 1
    if other + other_length <= start:
        return other + other_length - start - 1
    return 0
