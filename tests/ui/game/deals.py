"""The shared screen is worked through Agent Avenue."""

from dataclasses import replace

from spytui.match.record import Player
from tests.rules.agent_avenue.scenes import play, scene

OFFER = "1 offer codebreaker daredevil"


def dealt(*steps, seats=2, bots=(), names=None):
    """Ada holds a Codebreaker, a Daredevil, an Enforcer and a Sentinel."""
    record = play(scene(seats=seats), *steps).record()
    players = (
        Player(name, "random" if seat in bots else None)
        for seat, name in enumerate(names or record.names, 1)
    )
    return replace(record, players=tuple(players))


def moves_on_offer(driver):
    """The verbs of the moves that the screen is asking for, if it is asking."""
    state = driver.table.state
    return {move.split()[0] for move in state.view.moves} if state.prompt else set()
