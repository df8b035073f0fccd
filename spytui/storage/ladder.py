"""Your place on each game's ladder, worked out afresh from your unassisted games against bots."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from spytui.bots.cast import CAST, Opponent, above, opponent_at
from spytui.rules.seats import side_of
from spytui.spec import GameSpec
from spytui.storage.service import PlayedGame

START = 800
_RATINGS = {"random": 400, **{opponent.level: opponent.rating for opponent in CAST}}
_SCALE = 400
_EARLY_GAMES, _EARLY_STEP, _STEP = 10, 64, 32


@dataclass(slots=True)
class Ladder:
    ratings: list[float] = field(default_factory=lambda: [START])
    """At the start, and after each rated game."""
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    """Both by the level of the strongest rival."""
    latest: str = ""
    """The key of the last rated game."""

    @property
    def rating(self) -> int:
        return round(self.ratings[-1])

    @property
    def is_rated(self) -> bool:
        return len(self.ratings) > 1

    @property
    def next_rung(self) -> Opponent:
        """Above the strongest that you have beaten."""
        beaten = [opponent for opponent in CAST if self.wins[opponent.level]]
        return (above(beaten[-1]) or beaten[-1]) if beaten else CAST[0]

    def add(self, game: PlayedGame, rivals: Sequence[float]) -> None:
        """Elo, where the chance against several sides is one's share of everyone's strength."""
        own, (_, level, won, _) = self.ratings[-1], game.standing
        expected = 1 / (1 + sum(10 ** ((rival - own) / _SCALE) for rival in rivals))
        step = _EARLY_STEP if len(self.ratings) <= _EARLY_GAMES else _STEP
        self.ratings.append(own + step * (won - expected))
        self.games[level] += 1
        self.wins[level] += won
        self.latest = game.key


def ladder_at(spec: GameSpec, played: Iterable[PlayedGame]) -> Ladder:
    """From games of any kind, oldest first."""
    ladder = Ladder()
    for game in played:
        if game.game == spec.id and not game.standing.assisted and (rivals := _rivals(spec, game)):
            ladder.add(game, rivals)
    return ladder


def _rivals(spec: GameSpec, game: PlayedGame) -> list[float]:
    """Each other side's rating, or none if a person was on one."""
    sides = spec.rules().sides(len(game.bots))
    own = side_of(sides, game.standing.seat)
    levels = [[game.bots[seat - 1] or "" for seat in side] for side in sides if side != own]
    if not all(level in _RATINGS for side in levels for level in side):
        return []
    return [sum(_RATINGS[level] for level in side) / len(side) for side in levels]


def rung_after(game: PlayedGame) -> Opponent | None:
    """What a game's ending offers to someone who has just beaten the bots."""
    beaten = opponent_at(game.standing.rival) if game.standing.won else None
    return above(beaten) if beaten and game.bots.count(None) == 1 else None
