"""The record: one format for saves, replays and sharing. docs/records.md describes it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from spytui.match.errors import BadRecord
from spytui.match.seeds import fresh_seed
from spytui.rules.errors import BadInput
from spytui.rules.info import GameInfo
from spytui.rules.names import distinct_names
from spytui.rules.options import OptionValue, settle
from spytui.rules.text import harmless, quoted

FORMAT = 1
_OWN_KEYS = ("format", "game", "rules", "options", "seed", "seats", "steps")
_DEEPEST = 50
"""Keys that we do not know are kept, and copying or saving them recurses."""
TOO_DEEP = f"this is not a record: it is nested more than {_DEEPEST} deep"


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: str | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Record:
    info: GameInfo
    rules: int
    options: Mapping[str, OptionValue]
    seed: int
    players: tuple[Player, ...]
    steps: tuple[str, ...] = ()
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Every other key, ours or not, kept so that saving again loses nothing."""

    @classmethod
    def new(
        cls,
        info: GameInfo,
        players: Sequence[Player],
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
    ) -> Record:
        """A game that has not begun. Raises `BadInput` for seats or options that it lacks."""
        if len(players) not in info.seats:
            raise BadInput(f"{info.title} takes {info.seat_range} seats, not {len(players)}")
        rules = info.rules()
        settled = settle(rules.options, options or {})
        chosen = fresh_seed() if seed is None else seed
        return cls(info, rules.version, settled, chosen, tuple(players))

    @classmethod
    def from_dict(cls, data: object, by_id: Callable[[str], GameInfo]) -> Record:
        """Check a record's shape, but not yet its steps. Raises `BadRecord`."""
        try:
            return _read(data, by_id)
        except BadInput as problem:
            raise BadRecord(str(problem)) from None

    @property
    def game(self) -> str:
        """Its id."""
        return self.info.id

    @property
    def names(self) -> tuple[str, ...]:
        """As they are shown: no two alike, whatever the file says."""
        return distinct_names([player.name for player in self.players])

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game,
            "rules": self.rules,
            "options": dict(self.options),
            "seed": self.seed,
            "seats": [
                {"name": p.name, **({"bot": p.bot} if p.bot else {}), **_copied(p.extra)}
                for p in self.players
            ],
            **_copied(self.extra),
            "steps": list(self.steps),
        }


def tidy(step: str) -> str:
    """A step as records hold it, whatever spaces and capitals it was typed with."""
    return " ".join(step.lower().split())


def _read(data: object, by_id: Callable[[str], GameInfo]) -> Record:
    if not isinstance(data, Mapping):
        raise BadInput("this is not a record: it should be a JSON object")
    _check_depth(data)
    version = _whole_number(data, "format")
    if version > FORMAT:
        raise BadInput(f"format {version} is newer than this spytui reads; upgrade spytui")
    info = by_id(tidy(_field(data, "game", str, "text")))
    rules = _whole_number(data, "rules")
    if rules > info.rules().version:
        raise BadInput(
            f"rules {rules} of {info.title} are newer than this spytui has; upgrade spytui"
        )
    options = _field(data, "options", Mapping, "an object") if data.get("options") else {}
    seed = None if data.get("seed") is None else _field(data, "seed", int, "a whole number")
    seats = _field(data, "seats", list, "a list")
    players = [_read_player(entry, seat) for seat, entry in enumerate(seats, 1)]
    steps = _field(data, "steps", list, "a list")
    for number, step in enumerate(steps, 1):
        if not isinstance(step, str):
            raise BadInput(f"step {number} should be text, not {quoted(step)}")
    new = Record.new(info, players, options, seed)
    extra = _other_keys(data, _OWN_KEYS)
    return Record(info, rules, new.options, new.seed, new.players, (*map(tidy, steps),), extra)


def _read_player(entry: object, seat: int) -> Player:
    if not isinstance(entry, Mapping) or not isinstance(entry.get("name"), str):
        raise BadInput(f'seat {seat} should be an object with a "name"')
    bot = entry.get("bot")
    if bot is not None and not isinstance(bot, str):
        raise BadInput(f'the "bot" of seat {seat} should be a level, not {quoted(bot)}')
    extra = _other_keys(entry, ("name", "bot"))
    name = harmless(entry["name"]).strip() or f"Seat {seat}"
    return Player(name, harmless(tidy(bot or "")) or None, extra)


def _check_depth(data: object) -> None:
    level: list[Any] = [data]
    for _ in range(_DEEPEST):
        held = (v for box in level for v in (box.values() if isinstance(box, Mapping) else box))
        level = [value for value in held if isinstance(value, dict | list)]
    if level:
        raise BadInput(TOO_DEEP)


def _other_keys(data: Mapping[str, Any], known: Sequence[str]) -> dict[str, Any]:
    return {key: _copied(value) for key, value in data.items() if key not in known}


def _copied(value: Any) -> Any:
    """JSON's own kinds only. For a huge record, `deepcopy` takes about twice the memory."""
    if isinstance(value, dict):
        return {key: _copied(inner) for key, inner in value.items()}
    return [_copied(inner) for inner in value] if isinstance(value, list) else value


def _field(data: Mapping[str, Any], key: str, kind: type, described: str) -> Any:
    if key not in data:
        raise BadInput(f'this is not a whole record: "{key}" is missing')
    value = data[key]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadInput(f'"{key}" should be {described}, not {_in_json_words(value)}')
    return value


def _in_json_words(value: object) -> str:
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return f"the text {quoted(value)}"
        case list():
            return "a list"
        case dict():
            return "an object"
    return quoted(value)


def _whole_number(data: Mapping[str, Any], key: str) -> int:
    value: int = _field(data, key, int, "a whole number")
    if value < 1:
        raise BadInput(f'"{key}" counts from 1, so it cannot be {quoted(value)}')
    return value
