"""Refusals, each with a message fit to show."""

from spytui.rules.errors import BadInput
from spytui.rules.text import quoted


class IllegalMove(BadInput):
    """A move was refused, and nothing changed. The message says which rule forbids it."""


class BadRecord(BadInput):
    """A record cannot be read."""


class IllegalStep(BadRecord, IllegalMove):
    """A record's steps stop being legal. Those before `number`, which counts from 1, are good."""

    def __init__(self, number: int, step: str, rule: str) -> None:
        super().__init__(number, step, rule)
        self.number, self.step, self.rule = number, step, rule

    def __str__(self) -> str:
        return f"step {self.number} ({quoted(self.step)}) is illegal: {self.rule}"
