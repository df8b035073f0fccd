"""Bots. Each is given a view and nothing else, so none can cheat."""
