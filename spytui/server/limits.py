"""How much anyone may take. `spytui serve --limit NAME=VALUE` changes each."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from time import monotonic
from typing import Any, Self

from spytui.rules.errors import BadInput
from spytui.rules.text import listed, quoted

_LARGEST = 10**9


def _limit(default: int, meaning: str, least: int = 1, most: int = _LARGEST) -> Any:
    return field(default=default, metadata={"meaning": meaning, "range": range(least, most + 1)})


def _is_within(value: str, allowed: range) -> bool:
    is_number = value.isascii() and value.isdigit() and len(value) <= len(str(_LARGEST))
    return is_number and int(value) in allowed


@dataclass(frozen=True, slots=True)
class Limits:
    connections: int = _limit(500, "connections in all")
    connections_per_address: int = _limit(20, "connections from one address")
    channels: int = _limit(3, "sessions open on one connection")
    login_seconds: int = _limit(120, "seconds to log in")
    login_tries: int = _limit(20, "keys offered while logging in")
    tables: int = _limit(500, "unfinished tables in use this past week")
    tables_per_player: int = _limit(20, "unfinished tables that one player sits at")
    bot_searches: int = _limit(
        2, "searches at once, for hard bots, hints and debriefs; others queue"
    )
    name_length: int = _limit(16, "characters in a name", least=10, most=16)
    renames_per_minute: int = _limit(5, "changes of name by one player")
    chat_length: int = _limit(200, "characters in a chat line", most=1000)
    chats_per_minute: int = _limit(20, "chat lines from one player")
    tables_per_minute: int = _limit(10, "tables made or joined by one player")
    wrong_codes_per_minute: int = _limit(10, "wrong codes from one address")
    keys_per_second: int = _limit(50, "keys from one session; faster ones wait")
    paste_length: int = _limit(4096, "characters in a paste")
    columns: int = _limit(200, "columns drawn; a wider terminal has the rest blank", least=80)
    rows: int = _limit(60, "rows drawn", least=24)
    absence_seconds: int = _limit(120, "absence before a bot may stand in", least=0)
    slow_absence_seconds: int = _limit(259_200, "the same, with days a move", least=0)
    notice_seconds: int = _limit(300, "absence before a notice of their turn", least=0)
    notices_per_minute: int = _limit(30, "notices to the club's channel; more are dropped")
    challenges_per_hour: int = _limit(30, "challenges and rematches offered by one player")
    tournaments: int = _limit(20, "unfinished tournaments")
    tournaments_per_player: int = _limit(2, "unfinished tournaments opened by one player")
    tournament_players: int = _limit(16, "players in a tournament", least=2, most=64)
    waiting_days: int = _limit(7, "idle days before an unstarted table or tournament is deleted")
    guest_days: int = _limit(30, "days away before a guest with no games is deleted")
    idle_days: int = _limit(30, "idle days before a game leaves memory and the lobby")

    @classmethod
    def from_pairs(cls, pairs: Iterable[str]) -> Self:
        known = {limit.name.replace("_", "-"): limit for limit in fields(cls)}
        values = {}
        for pair in pairs:
            name, _, value = (part.strip().lower() for part in pair.partition("="))
            if name not in known:
                raise BadInput(f"there is no limit {quoted(name)}; they are {listed(known)}")
            allowed = known[name].metadata["range"]
            if not _is_within(value, allowed):
                wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
                raise BadInput(f"limit {name} cannot be {quoted(value)}; it is {wanted}")
            values[known[name].name] = int(value)
        return cls(**values)

    def described(self) -> list[tuple[str, int, str]]:
        return [
            (limit.name.replace("_", "-"), getattr(self, limit.name), limit.metadata["meaning"])
            for limit in fields(self)
        ]


class TokenBucket:
    """A token bucket: so many at once, refilled evenly over so many seconds."""

    def __init__(self, count: int, seconds: float = 60) -> None:
        self._most, self._rate = count, count / seconds
        self._left, self._at = float(count), monotonic()

    @property
    def left(self) -> float:
        now = monotonic()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        return self._left

    @property
    def is_full(self) -> bool:
        return self.left >= self._most

    def spend(self, refusal: str) -> None:
        if self.left < 1:
            raise BadInput(refusal)
        self._left -= 1

    def borrow(self, cost: float) -> float:
        """Spend regardless. Returns the seconds until the debt is paid."""
        self._left = self.left - cost
        return max(0, -self._left / self._rate)
