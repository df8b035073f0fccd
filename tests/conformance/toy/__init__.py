"""Sealed Bids, the example of docs/adding-a-game.md. Its folders mirror those of spytui/.

It also tries the core on simultaneous choices, scores and three sides.
"""

from spytui.rules.catalog import Listing

TOY = Listing(
    "sealed-bids",
    "Sealed Bids",
    "Bid one card in secret, and take the round if it is the highest.",
    range(2, 4),
    1,
    "teal",
    root=__name__,
)
