"""What a seat is asked on the way to a move."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, TypeAlias

from spytui.rules.contract import Move
from spytui.rules.text import as_sentence

Draft: TypeAlias = Hashable
"""A half-made move, in any immutable form that suits the game. `None` is nothing chosen yet."""


class Choice(NamedTuple):
    """One answer to a prompt. Give it just one of `move`, `then` and `refusal`."""

    target: Hashable
    """What it is on the table, such as `("hand", 2)`."""
    label: str
    """The choice in words that make sense without the table, such as 'Take the left pile'."""
    move: Move | None = None
    then: Draft = None
    """The draft that it leads to. Esc comes back from there."""
    refusal: str = ""
    """Why it cannot be chosen, as a sentence."""
    key: str = ""
    """A digit or a letter that chooses it on a screen."""
    detail: str = ""
    """What it would do."""
    topic: str = ""
    """The rulebook's entry for it, if it has one of its own."""
    button: bool = False
    """It is no thing on the table, so a screen shows its label under the question."""
    risky: bool = False
    """It is legal, but would go wrong as things stand. Its detail says how."""
    group: str = ""
    """Where a list is long, line mode offers the choices of one group under this one label."""
    prefix: str = ""
    """How every move beyond `then` begins, where there are too many to search the drafts for."""
    followed_by: tuple[Move, ...] = ()
    """A screen makes these straight after `move`, but never for a held or doubled key."""
    only_explains: bool = False
    """It is there for the cursor to rest on: its refusal just says what it is."""


class Prompt(NamedTuple):
    question: str
    choices: Sequence[Choice] = ()
    cursor: Hashable = None
    """Where a screen's cursor starts; by default on the first legal choice."""
    is_final_guess: bool = False
    """If so, a held or doubled key makes none of its moves."""


def numbered(choices: Sequence[Choice]) -> list[Choice]:
    """The choices with the digits 1 to 9 as their keys, for as long as those last."""
    return [c._replace(key=str(n)) if n <= 9 else c for n, c in enumerate(choices, 1)]


def refused(target: Hashable, label: str, rule: str, topic: str = "") -> Choice:
    """A choice that only says why not, given a rule as `Game.refusal` words it."""
    return Choice(target, label, refusal=as_sentence(rule), topic=topic)
