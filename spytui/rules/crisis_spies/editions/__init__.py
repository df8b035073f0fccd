"""The editions, by a record's `rules` number."""

from collections.abc import Mapping

from spytui.rules.crisis_spies.editions.edition import Edition
from spytui.rules.crisis_spies.editions.first import FIRST
from spytui.rules.crisis_spies.editions.second import SECOND

__all__ = ["EDITIONS", "LATEST", "Edition"]

EDITIONS: Mapping[int, Edition] = {1: FIRST, 2: SECOND}
LATEST = EDITIONS[max(EDITIONS)]
