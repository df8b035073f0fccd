"""The ladder's six opponents, the same in every game."""

from typing import NamedTuple

from spytui.rules.names import name_key

SIGN = "@"
"""Before an opponent's name, where a person's could stand. No new name may begin with it."""


class Opponent(NamedTuple):
    level: str
    name: str
    character: str
    rating: int
    """Fixed. A hundred points are about 64 wins in 100."""


CAST = (
    Opponent("novice", "Dodo", "Means well, and is surprised by everything.", 700),
    Opponent("easy", "Pigeon", "Delivers the message, often to the wrong door.", 800),
    Opponent("fair", "Puffin", "Keen and tidy, until something shiny swims by.", 900),
    Opponent("normal", "Magpie", "Takes what you leave lying about, and bluffs.", 1000),
    Opponent("sharp", "Owl", "Looks half asleep. The other half is counting.", 1100),
    Opponent("hard", "Raven", "Reads your every move, and gives nothing away.", 1200),
)
"""The weakest first."""


def opponent_at(level: str | None) -> Opponent | None:
    return next((each for each in CAST if each.level == level), None)


def opponent_called(name: str) -> Opponent | None:
    return next(
        (each for each in CAST if name_key(name) in (name_key(each.name), each.level)), None
    )


def above(opponent: Opponent) -> Opponent | None:
    return next(iter(CAST[CAST.index(opponent) + 1 :]), None)
