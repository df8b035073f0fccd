"""A live match: who sits where, bots' turns, autosave, and who is told what."""
