"""The regions of CRISIS's table."""
