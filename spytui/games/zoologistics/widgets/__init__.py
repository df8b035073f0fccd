"""The regions of the table of Zoologistics, and the pieces that they share."""
