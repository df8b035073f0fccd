"""How busy a server is. The busier, the less it spends on anything but people's keys."""

from enum import IntEnum


class Load(IntEnum):
    LIGHT = 0
    BUSY = 1
    """Pieces jump rather than slide, and bots think less."""
    FULL = 2
    """Moves are not played out, and bots think less still."""
