"""The parts that screens share. Each paints itself into an `Area`."""
