"""What a bot would do at a joint decision, which it leaves to its human teammate."""

from typing import NamedTuple

from spytui.rules.contract import Move
from spytui.rules.seats import Seat


class Opinion(NamedTuple):
    """The move alone, since a reason could draw on the bot's hand."""

    seat: Seat
    move: Move | None = None
    """`None` until the bot has thought, and for good if that failed."""
    failed: bool = False
