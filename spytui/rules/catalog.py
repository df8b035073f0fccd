"""The games on offer. Listing them imports none of them."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from spytui.rules.errors import BadInput
from spytui.rules.text import listed, quoted

if TYPE_CHECKING:
    from spytui.rules.contract import Game


_LONGEST_NAME = 30


class Listing(NamedTuple):
    id: str
    title: str
    pitch: str
    seats: range
    minutes: int
    accent: str
    """The name of one of the themes' hues."""
    root: str = "spytui"

    def part(self, layer: str, *within: str) -> ModuleType:
        """This game's module under a layer such as `rules`, `bots.tactics` or `ui.games`."""
        return import_module(".".join((self.root, layer, self.id.replace("-", "_"), *within)))

    def rules(self) -> "Game[Any]":
        game: Game[Any] = self.part("rules").GAME
        return game

    @property
    def seat_range(self) -> str:
        least, most = self.seats[0], self.seats[-1]
        return str(least) if least == most else f"{least}-{most}"


GAMES = (
    Listing(
        "agent-avenue",
        "Agent Avenue",
        "Offer two agents, one face down, and run your rival to ground.",
        range(2, 5),
        15,
        "amber",
    ),
    Listing(
        "animals-in-espionage",
        "Animals in Espionage",
        "Split the intel, let your rival pick, and unmask their animal.",
        range(2, 3),
        10,
        "teal",
    ),
    Listing(
        "secret-of-the-woods",
        "Secret of the Woods",
        "Feed a woodland food chain, and mind your face-down card.",
        range(2, 5),
        15,
        "green",
    ),
    Listing(
        "spy-n-battle",
        "Spy 'n Battle",
        "Lay cards face down, spy on your rivals', and fight for the lines.",
        range(2, 5),
        30,
        "red",
    ),
    Listing(
        "infiltration",
        "Infiltration",
        "Go deep for data, and get out before security arrives.",
        range(2, 7),
        30,
        "violet",
    ),
    Listing(
        "zoologistics",
        "Zoologistics",
        "Breed a new species, and work out what your rivals are breeding.",
        range(2, 7),
        15,
        "pink",
    ),
    Listing(
        "crisis-spies",
        "CRISIS: Spies",
        "The real Spy tiles in a house-designed economy, not the full CRISIS.",
        range(2, 6),
        20,
        "blue",
    ),
)


def by_id(game_id: str) -> Listing:
    for listing in GAMES:
        if listing.id == game_id:
            return listing
    raise BadInput(f"there is no game {quoted(game_id, _LONGEST_NAME)}; {_suggestion(game_id)}")


def matching(name: str) -> list[Listing]:
    """The games whose id or title is, or else contains, the name."""
    wanted = _letters(name)
    if not wanted:
        return []
    exact = [game for game in GAMES if wanted in (_letters(game.id), _letters(game.title))]
    return exact or [
        game for game in GAMES if wanted in _letters(game.id) or wanted in _letters(game.title)
    ]


def find(name: str) -> Listing:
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


def near(name: str) -> Listing | None:
    """The game whose name this is a misspelling of."""
    from difflib import get_close_matches

    spellings = {_letters(part): game for game in GAMES for part in (game.id, *game.id.split("-"))}
    close = get_close_matches(_letters(name[:60]), spellings, n=1, cutoff=0.7)
    return spellings[close[0]] if close else None


def _suggestion(name: str) -> str:
    if game := near(name):
        return f"did you mean {game.id}?"
    return f"the games are {listed(game.id for game in GAMES)}"
