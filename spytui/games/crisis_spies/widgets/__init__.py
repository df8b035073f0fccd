"""The parts of the table of CRISIS: Spies."""
