"""Our games as OpenSpiel sees them, for its checks and its bots. Needs the `bench` extra."""
