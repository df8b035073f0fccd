"""The service record: games, wins and streaks, worked out afresh from finished games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spytui.bots.levels import LEVELS
from spytui.match.annotations import assisted_seats, is_taken_over
from spytui.match.referee import Referee
from spytui.spec import Catalog
from spytui.storage.summaries import Standing

PEOPLE = "people"
RIVALS = (*LEVELS, PEOPLE)


@dataclass(slots=True)
class Tally:
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    assisted_games: int = 0
    assisted_wins: int = 0

    def add(self, standing: Standing) -> None:
        """An assisted game is counted apart, and neither adds to a streak nor ends it."""
        if standing.assisted:
            self.assisted_games += 1
            self.assisted_wins += standing.won
            return
        self.games += 1
        self.wins += standing.won
        self.streak = self.streak + 1 if standing.won else 0
        self.best_streak = max(self.best_streak, self.streak)


class Entry(NamedTuple):
    title: str
    rival: str
    tally: Tally


class PlayedGame(NamedTuple):
    """A finished game, for one of the people in it."""

    key: str
    game: str
    standing: Standing
    bots: tuple[str | None, ...]
    """Each seat's level, or `None` for a person."""


def standings(referee: Referee) -> tuple[Standing, ...]:
    """None until the game is over. A seat that was left to a bot has lost, whatever the bot did."""
    record, outcome = referee.header, referee.outcome
    if not outcome:
        return ()
    levels = [PEOPLE if not player.bot else player.bot for player in record.players]
    found = []
    for side in referee.sides:
        others = {level for seat, level in enumerate(levels, 1) if seat not in side}
        rival = next((level for level in reversed(RIVALS) if level in others), "normal")
        assisted = any(seat in side for seat in assisted_seats(record))
        found += [
            Standing(
                seat, rival, seat in outcome.winners and not is_taken_over(record, seat), assisted
            )
            for seat in side
            if not record.players[seat - 1].bot
        ]
    return tuple(found)


def service_record(catalog: Catalog, played: Iterable[PlayedGame]) -> Sequence[Entry]:
    """From the games, oldest first. The total comes last, if there is any."""
    tallies: dict[tuple[str, str], Tally] = {}
    total = Tally()
    for _, game, standing, _ in played:
        key = game, standing.rival
        (tallies.get(key) or tallies.setdefault(key, Tally())).add(standing)
        total.add(standing)
    entries = [
        Entry(spec.title, rival, tallies[spec.id, rival])
        for spec in catalog
        for rival in RIVALS
        if (spec.id, rival) in tallies
    ]
    return [*entries, Entry("All games", "", total)] if entries else []
