"""The games on offer. Listing them loads none of them."""

from spytui.games import (
    agent_avenue,
    animals_in_espionage,
    crisis_spies,
    infiltration,
    secret_of_the_woods,
    spy_n_battle,
    zoologistics,
)
from spytui.rules.errors import BadInput
from spytui.rules.text import listed, quoted
from spytui.spec import GameSpec

_LONGEST_NAME = 30

GAMES: tuple[GameSpec, ...] = (
    agent_avenue.SPEC,
    animals_in_espionage.SPEC,
    secret_of_the_woods.SPEC,
    spy_n_battle.SPEC,
    infiltration.SPEC,
    zoologistics.SPEC,
    crisis_spies.SPEC,
)


def by_id(game_id: str) -> GameSpec:
    for spec in GAMES:
        if spec.id == game_id:
            return spec
    raise BadInput(f"there is no game {quoted(game_id, _LONGEST_NAME)}; {_suggestion(game_id)}")


def matching(name: str) -> list[GameSpec]:
    """The games whose id or title is, or else contains, the name."""
    wanted = _letters(name)
    if not wanted:
        return []
    exact = [game for game in GAMES if wanted in (_letters(game.id), _letters(game.title))]
    return exact or [
        game for game in GAMES if wanted in _letters(game.id) or wanted in _letters(game.title)
    ]


def find(name: str) -> GameSpec:
    """The one game that an id, a title or any part of one names, in any letter case."""
    games = matching(name)
    if len(games) == 1:
        return games[0]
    if games:
        ids = listed((game.id for game in games), "or")
        raise BadInput(f"{quoted(name)} fits several games; did you mean {ids}?")
    raise BadInput(f"there is no game {quoted(name, _LONGEST_NAME)}; {_suggestion(name)}")


def _letters(text: str) -> str:
    return "".join(char for char in text.casefold() if char.isalnum())


def near(name: str) -> GameSpec | None:
    """The game whose name this is a misspelling of."""
    from difflib import get_close_matches

    spellings = {_letters(part): game for game in GAMES for part in (game.id, *game.id.split("-"))}
    close = get_close_matches(_letters(name[:60]), spellings, n=1, cutoff=0.7)
    return spellings[close[0]] if close else None


def _suggestion(name: str) -> str:
    if game := near(name):
        return f"did you mean {game.id}?"
    return f"the games are {listed(game.id for game in GAMES)}"
