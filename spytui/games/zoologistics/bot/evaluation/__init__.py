"""What a seat can still score: the research that it needs, and the recipes that it can match."""
