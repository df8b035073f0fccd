"""Sealed Bids, the example of docs/adding-a-game.md. Its folders mirror those of spytui/.

It also tries the core on simultaneous choices, scores and three sides.
"""

from tests.conformance.toy.games.sealed_bids import SPEC

TOY = SPEC
