"""Each game in sentences: one module a game, found by `Listing.part`."""
