"""What the benchmarks of starting, saves, the cursor and idling are built from."""
