"""The regions of Infiltration's table, and the things that they draw."""
