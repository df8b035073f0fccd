"""Finding where a save stands, by replaying it."""

import os
import time
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from spytui.match.annotations import daily_date
from spytui.match.errors import IllegalStep
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.rules.errors import BadInput
from spytui.spec import Catalog
from spytui.storage.records import read_json
from spytui.storage.service import standings
from spytui.storage.summaries import SaveState, Summary


def summarise(catalog: Catalog, folder: Path, file: str, status: os.stat_result) -> Summary:
    try:
        record = Record.from_dict(read_json(folder / file), catalog.by_id)
    except BadInput as unreadable:
        saved = _saved_at(None, status)
        return Summary(folder, file, None, saved, SaveState.UNREADABLE, problem=str(unreadable))
    summary = Summary(
        folder,
        file,
        record.game,
        _saved_at(record.extra.get("saved"), status),
        SaveState.UNFINISHED,
        record.names,
        bots=tuple(player.bot for player in record.players),
        steps=len(record.steps),
        daily=daily_date(record),
        game_title=record.info.title,
    )
    try:
        referee = Referee.replay(record)
    except IllegalStep as illegal:
        return summary._replace(state=SaveState.BROKEN, problem=str(illegal))
    summary = summary._replace(sides=tuple(map(tuple, referee.sides)))
    if not (outcome := referee.outcome):
        return summary
    return summary._replace(
        state=SaveState.FINISHED,
        winners=outcome.winners,
        scores=outcome.scores or (),
        standings=standings(referee),
        ending=outcome.reason,
        fingerprint=_fingerprint(record),
    )


def _saved_at(written: object, status: os.stat_result) -> float:
    """The record's date, or else the file's. One in the future would stay the latest for good."""
    dates = [status.st_mtime, status.st_ctime]
    with suppress(ValueError, OverflowError, OSError):
        dates.insert(0, datetime.fromisoformat(str(written)).astimezone().timestamp())
    now = time.time()
    return next((date for date in dates if 0 <= date <= now), now)


def _fingerprint(record: Record) -> str:
    """The same moves played again are another game, since it started at another time."""
    seats = [(player.name, player.bot) for player in record.players]
    game = record.game, record.extra.get("started"), seats, record.steps
    return sha256(ascii(game).encode()).hexdigest()[:16]
