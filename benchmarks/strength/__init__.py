"""How often `hard` wins, in runs that can be stopped and resumed."""
