"""Ways to spend less time on what a test is not about."""

from unittest.mock import patch

from spytui.table.thinking import Thinker

GARBAGE_THRESHOLDS = (100_000, 20, 20)
"""Looking for garbage as often as Python does by itself takes a sixth of the tests' time."""


def search_effort(share):
    """A patch of the default `effort`, for an app or a server that makes its own `Thinker`."""
    return patch.dict(Thinker.__init__.__kwdefaults__, effort=share)
