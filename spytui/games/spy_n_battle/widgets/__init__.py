"""The parts of the table of Spy 'n Battle."""
