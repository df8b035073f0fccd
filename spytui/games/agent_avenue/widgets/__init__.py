"""The regions of Agent Avenue's table."""
