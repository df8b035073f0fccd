"""The regions of the table of Spy 'n Battle."""
