"""Self-play training of the bots' weights, for any game that has features."""
