"""The parts of the table of Secret of the Woods."""
