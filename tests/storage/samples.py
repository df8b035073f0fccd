"""Real records to store."""

from dataclasses import replace

from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.table.simulation import Plan, play_game


def finished(seed=1):
    plan = Plan(
        CATALOG.find("agent-avenue"), ("random", "random"), {}, seed, games=1, keep_records=True
    )
    return play_game(plan, 1).record


def unfinished(seed=1, decisions=2):
    record = finished(seed)
    return replace(record, steps=record.steps[: Referee.replay(record).decisions[decisions].step])


def broken(seed=1):
    record = unfinished(seed)
    return replace(record, steps=(*record.steps, "1 take sideways", "2 take up"))


def store(saves, record):
    slot = saves.create(record.game)
    slot.write(record)
    slot.close()
    return slot.path
