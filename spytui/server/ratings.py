"""A leaderboard for each game, worked out from the finished matches between people."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from openskill.models import PlackettLuce, PlackettLuceRating

from spytui.server.online_table import Stage
from spytui.spec import GameSpec

_SCALE, _NEWCOMER = 40, 1000
"""To show a cautious estimate of skill, which starts at 0, as a familiar kind of number."""

_Match: TypeAlias = tuple[tuple[tuple[str, ...], bool], ...]
"""Each side's players, and whether it won."""


class Rank(NamedTuple):
    user_id: str
    rating: int
    games: int
    wins: int


class Leaderboard:
    """It rates only the matches that are new since it was last asked."""

    def __init__(self, database: sqlite3.Connection, listing: GameSpec) -> None:
        self._database, self._listing = database, listing
        self._model = PlackettLuce()
        self._rated: list[_Match] = []
        self._skills: dict[str, PlackettLuceRating] = {}

    def ranks(self) -> list[Rank]:
        """The best first."""
        matches = list(self._matches())
        if matches[: len(self._rated)] != self._rated:  # two players have been merged
            self._rated, self._skills = [], {}
        for match in matches[len(self._rated) :]:
            self._rate(match)
        self._rated = matches
        games = Counter(one for match in matches for side, _ in match for one in side)
        wins = Counter(one for match in matches for side, won in match if won for one in side)
        ranks = [
            Rank(one, round(_NEWCOMER + _SCALE * skill.ordinal()), games[one], wins[one])
            for one, skill in self._skills.items()
        ]
        return sorted(ranks, key=lambda rank: -rank.rating)

    def _rate(self, match: _Match) -> None:
        before = [[self._skills.get(one) or self._model.rating() for one in s] for s, _ in match]
        after = self._model.rate(before, ranks=[0 if won else 1 for _, won in match])
        for (side, _), skills in zip(match, after, strict=True):
            self._skills.update(zip(side, skills, strict=True))

    def _matches(self) -> Iterator[_Match]:
        query = """
            SELECT code, player, won, assisted FROM tables JOIN seats USING (code)
            WHERE game = ? AND stage = ? AND code IN (SELECT code FROM seats WHERE rival = 'people')
            ORDER BY touched, code, seat
        """
        rows = self._database.execute(query, (self._listing.id, Stage.FINISHED))
        for _, seats in groupby(rows, itemgetter(0)):
            if match := self._rateable([seat[1:] for seat in seats]):
                yield match

    def _rateable(self, seats: Sequence[tuple[str | None, bool, bool]]) -> _Match:
        """The sides that have no bot, if one of them won unassisted.

        A loser's hint changes nothing, or it would be a way out of any defeat.
        """
        match = []
        for side in self._listing.rules().sides(len(seats)):
            players, won, assisted = zip(*(seats[seat - 1] for seat in side), strict=True)
            if any(won) and any(assisted):
                return ()
            if all(players):
                match.append((players, any(won)))
        everyone = [player for players, _ in match for player in players]
        is_contest = len(match) > 1 and len(set(everyone)) == len(everyone)
        return tuple(match) if is_contest and any(won for _, won in match) else ()
