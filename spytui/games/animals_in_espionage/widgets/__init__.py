"""The parts of the table of Animals in Espionage."""
