"""What a terminal can do, and what its bytes mean: for both front ends, here and over SSH."""
