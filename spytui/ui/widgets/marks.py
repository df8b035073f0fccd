"""How a thing that can be chosen looks, the same on every screen."""

from collections.abc import Hashable
from typing import NamedTuple

from spytui.ui.drawing.canvas import Area


class Mark(NamedTuple):
    """Get one from `Look.mark`. The default is for something that is no choice at present."""

    target: Hashable = None
    key: str = ""
    legal: bool = False
    cursor: bool = False

    @property
    def barred(self) -> bool:
        """The cursor can rest here, but choosing it only says why not."""
        return self.target is not None and not self.legal

    def claim(self, area: Area) -> None:
        if self.target is not None:
            area.spot(self.target)
