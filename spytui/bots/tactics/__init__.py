"""One module or package a game, each with a `TACTICS`."""
