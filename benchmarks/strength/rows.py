"""What is measured, with its targets, and the table of how it stands."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benchmarks.strength.duels import Duel, Pairing
from benchmarks.strength.scores import score
from spytui.games.catalog import CATALOG

SEED = 2027
_AVENUE = "agent-avenue"
_BLUFFING = (_AVENUE, "animals-in-espionage")

HEADING = (
    "| Row | Budget | Games | Wins (95% interval) | Target | Met "
    "| Seconds a decision, own / rival |\n|---|--:|--:|---|--:|---|---|"
)


class Row(NamedTuple):
    pairing: Pairing
    games: int
    target: float
    """With two sides, a share of the decided games; with more, a multiple of the even share."""

    @property
    def name(self) -> str:
        pairing = self.pairing
        return f"{pairing.game}, {pairing.seats} seats, {pairing.subject} against {pairing.rival}"

    def line(self, duels: Sequence[Duel]) -> str:
        """Met is judged on the estimate, and only once every game is played."""
        sides, result = len(self.pairing.sides()), score(self.pairing, duels)
        scale, shown = (1, "{:.1%}".format) if sides == 2 else (sides, "{:.2f}×".format)
        rate, low, high = (scale * each for each in (result.rate, result.low, result.high))
        games, met = str(result.games), "yes" if rate >= self.target else "no"
        if result.games < self.games:
            games, met = f"{games} of {self.games}", "unfinished"
        if result.counted < result.games:
            games += f" ({result.counted} decided)"
        cells = (
            self.name.replace(self.pairing.game, CATALOG.by_id(self.pairing.game).title),
            f"{self.pairing.effort * 100:g}%",
            games,
            f"{shown(rate)} ({shown(low)} to {shown(high)})" if result.counted else "",
            shown(self.target),
            met,
            f"{result.seconds:.3f} / {result.rival_seconds:.3f}" if duels else "",
        )
        return f"| {' | '.join(cells)} |"


def rows() -> Iterator[Row]:
    for game in CATALOG:
        target = 0.6 if game.id in _BLUFFING else 0.55
        yield _row(game.id, 2, "0.1.0-hard", target)
        yield _row(game.id, 2, "0.1.0-hard", 0, subject="policy")
        yield _row(game.id, 2, "normal", 0.6)
    for game in CATALOG:
        for seats in {3, 4}.intersection(game.seats):
            yield _row(game.id, seats, "0.1.0-hard", 0.5 if game.id == _AVENUE else 1)
    for bluffing in _BLUFFING:
        yield _row(bluffing, 2, "ismcts-time", 0.65)
        if bluffing != _AVENUE:  # which is solved, with no simulations to match
            yield _row(bluffing, 2, "ismcts-simulations", 0.55)


def _row(game: str, seats: int, rival: str, target: float, subject: str = "hard") -> Row:
    effort = 1.0 if game in _BLUFFING and seats == 2 else 0.1
    return Row(Pairing(game, seats, rival, effort, SEED, subject=subject), 400, target)
