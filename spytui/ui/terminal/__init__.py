"""What a terminal can do, and what its bytes mean. It is the same here and over SSH."""
