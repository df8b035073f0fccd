"""How each game was last set up, so that the set-up screen can offer the same again."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spytui.bots.levels import LEVELS
from spytui.match.record import Player, Record
from spytui.match.series import Series, series_of, with_series
from spytui.rules.errors import BadInput
from spytui.rules.options import OptionValue
from spytui.spec import Catalog, GameSpec
from spytui.storage.files import write_text
from spytui.storage.folders import Folders
from spytui.storage.records import read_json


@dataclass(frozen=True, slots=True)
class LastSetup:
    seats: tuple[Player, ...]
    options: Mapping[str, OptionValue]
    seed: int | None = None
    best_of: int = 1


def last_setup(folders: Folders, spec: GameSpec) -> LastSetup | None:
    """`None` if there is none, or if it no longer fits the game."""
    try:
        stored = read_json(_path(folders, spec.id))
        record = Record.from_dict(stored, Catalog([spec]).by_id)
    except BadInput:
        return None
    if any(p.bot and p.bot not in LEVELS for p in record.players):
        return None
    return LastSetup(
        record.players, record.options, stored.get("seed"), series_of(record).best_of or 1
    )


def remember_setup(folders: Folders, spec: GameSpec, setup: LastSetup) -> None:
    """Kept as a record with no steps. It is only a convenience, so a failure is ignored."""
    with suppress(OSError, BadInput):
        record = Record.new(spec, setup.seats, setup.options)
        series = Series.new(len(setup.seats), setup.best_of)
        stored = with_series(record, series).to_dict() | {"seed": setup.seed}
        write_text(_path(folders, spec.id), json.dumps(stored, indent=2) + "\n")


def is_first_visit(folders: Folders, game_id: str) -> bool:
    """True only once for each game, wherever that can be noted."""
    visited = _path(folders, game_id).with_suffix(".visited")
    if os.path.exists(visited):
        return False
    with suppress(OSError):
        write_text(visited, "")
    return True


def _path(folders: Folders, game_id: str) -> Path:
    return folders.data / "setups" / f"{game_id}.json"
