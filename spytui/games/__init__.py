"""One package a game, with all that it has beside its rules. `catalog` lists them."""
