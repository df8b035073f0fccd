"""The parts of the table of Infiltration."""
