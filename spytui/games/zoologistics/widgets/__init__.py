"""The parts of the table of Zoologistics."""
