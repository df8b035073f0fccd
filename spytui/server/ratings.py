"""A leaderboard for each game, worked out from the finished matches between people."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, compress, groupby
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from openskill.models import PlackettLuce, PlackettLuceRating

from spytui.server.online_table import Stage
from spytui.spec import GameSpec

_SCALE, _NEWCOMER = 40, 1000
"""To show a cautious estimate of skill, which starts at 0, as a familiar kind of number."""


class _Side(NamedTuple):
    players: tuple[str, ...]
    won: bool
    forfeited: tuple[str, ...]
    """Those for whom a bot won. It beat the other sides, but they themselves have lost."""


_Match: TypeAlias = tuple[_Side, ...]


class Rank(NamedTuple):
    user_id: str
    rating: int
    games: int
    wins: int


class Leaderboard:
    """It rates only the matches that are new since it was last asked."""

    def __init__(self, database: sqlite3.Connection, spec: GameSpec) -> None:
        self._database, self._spec = database, spec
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
        sides = [side for match in matches for side in match]
        games = Counter(one for side in sides for one in side.players)
        wins = Counter(
            one for side in sides if side.won for one in side.players if one not in side.forfeited
        )
        ranks = [
            Rank(one, round(_NEWCOMER + _SCALE * skill.ordinal()), games[one], wins[one])
            for one, skill in self._skills.items()
        ]
        return sorted(ranks, key=lambda rank: -rank.rating)

    def _rate(self, match: _Match) -> None:
        skills = self._after(match, [side.won for side in match])
        for side in match:
            if side.forfeited:
                as_a_loss = self._after(match, [other is not side for other in match])
                skills.update((one, as_a_loss[one]) for one in side.forfeited)
        self._skills.update(skills)

    def _after(self, match: _Match, won: Sequence[bool]) -> dict[str, PlackettLuceRating]:
        """Everyone's skill, had those sides won."""
        before = [
            [self._skills.get(one) or self._model.rating() for one in s.players] for s in match
        ]
        after = self._model.rate(before, ranks=[0 if each else 1 for each in won])
        players = (one for side in match for one in side.players)
        return dict(zip(players, chain.from_iterable(after), strict=True))

    def _matches(self) -> Iterator[_Match]:
        query = """
            SELECT code, player, won, assisted, stand_in_won FROM tables JOIN seats USING (code)
            WHERE game = ? AND stage = ? AND code IN (SELECT code FROM seats WHERE rival = 'people')
            ORDER BY touched, code, seat
        """
        rows = self._database.execute(query, (self._spec.id, Stage.FINISHED))
        for _, seats in groupby(rows, itemgetter(0)):
            if match := self._rateable([seat[1:] for seat in seats]):
                yield match

    def _rateable(self, seats: Sequence[tuple[str | None, bool, bool, bool]]) -> _Match:
        """The sides that have no bot, if one of them won unassisted.

        A loser's hint changes nothing, or it would be a way out of any defeat.
        """
        match = []
        for side in self._spec.rules().sides(len(seats)):
            players, won, assisted, by_bot = zip(*(seats[seat - 1] for seat in side), strict=True)
            if any(won) and any(assisted):
                return ()
            if all(players):
                match.append(_Side(players, any(won + by_bot), tuple(compress(players, by_bot))))
        everyone = [player for side in match for player in side.players]
        is_contest = len(match) > 1 and len(set(everyone)) == len(everyone)
        return tuple(match) if is_contest and any(side.won for side in match) else ()
