"""One game in progress: the true state, legality, its record and replay."""
