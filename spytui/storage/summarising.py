"""Finding where a save stands, by replaying it."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from spytui.match.annotations import daily_date
from spytui.match.errors import IllegalStep
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.rules.errors import BadInput
from spytui.storage.records import read_json
from spytui.storage.service import standings
from spytui.storage.summaries import SaveState, Summary


def summarise(folder: Path, file: str, modified: float) -> Summary:
    try:
        record = Record.from_dict(read_json(folder / file))
    except BadInput as unreadable:
        return Summary(folder, file, None, modified, SaveState.UNREADABLE, problem=str(unreadable))
    known = Summary(folder, file, record.game, modified, SaveState.UNFINISHED, record.names)
    known = known._replace(steps=len(record.steps), daily=daily_date(record))
    with suppress(KeyError, TypeError, ValueError, OverflowError, OSError):
        saved = datetime.fromisoformat(record.extra["saved"]).astimezone().timestamp()
        known = known._replace(saved=datetime.fromtimestamp(saved, UTC).astimezone().timestamp())
    try:
        referee = Referee.replay(record)
    except IllegalStep as illegal:
        return known._replace(state=SaveState.BROKEN, problem=str(illegal))
    if not (outcome := referee.outcome):
        return known
    return known._replace(
        state=SaveState.FINISHED, winners=outcome.winners, standings=standings(referee)
    )
