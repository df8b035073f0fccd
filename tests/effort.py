"""Quick searches, for tests of an app or a server that makes its own `Thinker`."""

from unittest.mock import patch

from spytui.table.thinking import Thinker


def search_effort(share):
    """A patch of the default `effort`."""
    return patch.dict(Thinker.__init__.__kwdefaults__, effort=share)
