"""The parts of the table of Agent Avenue."""
