"""Whether the games whose cards we designed are fair, varied and free of one best plan."""
