"""The rest of a heist on a simplified model of the rules."""
