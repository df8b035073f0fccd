"""Where each save stands, found by replaying it and remembered in an index."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Any

from spytui import __version__
from spytui.match.errors import IllegalStep
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.rules import catalog
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import harmless
from spytui.storage.files import write_text
from spytui.storage.records import read_json


class SaveState(StrEnum):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    BROKEN = "broken"
    """Its steps stop being legal part-way."""
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    path: Path
    game: str | None
    date: datetime
    """When it was last saved, in local time."""
    state: SaveState
    players: tuple[Player, ...] = ()
    steps: int = 0
    winners: tuple[Seat, ...] = ()
    problem: str = ""


def summarise_all(paths: Iterable[Path], index_path: Path) -> list[Summary]:
    """Only files that changed since the index was written are read again."""
    known = _load_index(index_path)
    index: dict[str, Any] = {}
    summaries = []
    for path in paths:
        try:
            status = path.stat() if path.exists() else path.lstat()
        except OSError:
            continue  # deleted since the folder was listed
        stamp = [status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino]
        entry = known.get(path.name)
        summary = _recall(path, entry, stamp)
        if summary is None:
            summary = _summarise(path, status)
            entry = _entry(summary, stamp)
        summaries.append(summary)
        if summary.state is not SaveState.UNREADABLE:  # which may be a passing fault
            index[path.name] = entry
    if index != known:
        with suppress(OSError):
            write_text(index_path, json.dumps({"version": __version__, "saves": index}))
    return summaries


def _summarise(path: Path, status: os.stat_result) -> Summary:
    save_id = harmless(path.stem)
    date = datetime.fromtimestamp(status.st_mtime, UTC).astimezone()
    try:
        record = Record.from_dict(read_json(path))
    except BadInput as unreadable:
        return Summary(save_id, path, None, date, SaveState.UNREADABLE, problem=str(unreadable))
    with suppress(KeyError, TypeError, ValueError, OverflowError, OSError):
        date = datetime.fromisoformat(record.extra["saved"]).astimezone()
    state, problem = SaveState.UNFINISHED, ""
    winners: tuple[Seat, ...] = ()
    try:
        if outcome := Referee.replay(record).outcome:
            state, winners = SaveState.FINISHED, outcome.winners
    except IllegalStep as illegal:
        state, problem = SaveState.BROKEN, str(illegal)
    players = tuple(Player(player.name, player.bot) for player in record.players)
    return Summary(
        save_id, path, record.game, date, state, players, len(record.steps), winners, problem
    )


def _load_index(path: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
        index = json.loads(path.read_bytes())
        if index["version"] == __version__:
            return dict(index["saves"])
    return {}


def _entry(summary: Summary, stamp: list[int]) -> dict[str, Any]:
    return {
        "stamp": stamp,
        "game": summary.game,
        "date": summary.date.isoformat(),
        "state": summary.state.value,
        "players": [[player.name, player.bot] for player in summary.players],
        "steps": summary.steps,
        "winners": list(summary.winners),
        "problem": summary.problem,
    }


def _recall(path: Path, entry: Any, stamp: list[int]) -> Summary | None:
    with suppress(KeyError, TypeError, ValueError, AttributeError, OverflowError):
        if entry["stamp"] == stamp:
            return Summary(
                harmless(path.stem),
                path,
                catalog.by_id(entry["game"]).id,
                datetime.fromisoformat(entry["date"]).astimezone(),
                SaveState(entry["state"]),
                tuple(Player(harmless(name), bot) for name, bot in entry["players"]),
                int(entry["steps"]),
                tuple(map(int, entry["winners"])),
                harmless(entry["problem"]),
            )
    return None
