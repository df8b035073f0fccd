"""From a terminal to an app: which of its bytes are keys, and which keys were meant."""
