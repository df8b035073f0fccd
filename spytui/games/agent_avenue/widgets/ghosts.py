"""Where the pawns would go, for the cards on offer and the one under the cursor."""

from collections.abc import Hashable
from typing import NamedTuple

from spytui.games.agent_avenue.widgets.staging import State, face_up, near_side_first
from spytui.games.agent_avenue.wording.prompts import DISCARDING, Spot
from spytui.rules.agent_avenue.cards import TRUCK_MOVE, Agent, Gear
from spytui.rules.agent_avenue.view import Phase


class Ghost(NamedTuple):
    side: int
    spaces: int
    cause: str


def ghosts(state: State, cursor: Hashable) -> list[Ghost]:
    """An offered card gives each side a ghost, but only one side once a taker points at it."""
    position, near = state.position, near_side_first(state)[0]
    pointed = _pointed_card(state, cursor)
    if cursor == (Spot.MARKET, Gear.SURVEILLANCE_TRUCK) and state.choice(cursor):
        side = position.sides[near]
        spaces = side.after_moving(TRUCK_MOVE) - side.progress
        return [Ghost(near, spaces, Gear.SURVEILLANCE_TRUCK.label)]
    if position.resolving:
        takers, cards = [near], [position.recalled if cursor == "again" else pointed]
    elif position.phase is Phase.TAKE and state.choice(cursor):
        takers, cards = [near_side_first(state)[cursor is Spot.FACE_DOWN]], [position.face_up]
    else:
        takers, cards = [0, 1], [face_up(state), position.face_down or pointed]
    found = {
        (index, spaces): Ghost(index, spaces, card.label)
        for index in takers
        for card in cards
        if card and (spaces := _move(state, index, card))
    }
    return list(found.values())


def gamble(state: State, cursor: Hashable) -> tuple[int, set[int]] | None:
    """Which side the choice under the cursor leaves the hidden card to, and how it might move."""
    position = state.position
    if position.phase is not Phase.TAKE or not state.choice(cursor):
        return None
    index = near_side_first(state)[cursor is Spot.FACE_UP]
    cards = set(position.unseen()) - {position.face_up}
    return index, {_move(state, index, card) for card in cards if card}


def _pointed_card(state: State, cursor: Hashable) -> Agent | None:
    choice = state.choice(cursor)
    match cursor:
        case (Spot.HAND, int(place)) if choice and state.seat:
            if not choice.refusal and state.draft != DISCARDING:
                return (state.position.hand(state.seat).cards or ())[place]
    return None


def _move(state: State, index: int, card: Agent) -> int:
    side = state.position.sides[index]
    return side.recruiting(card).progress - side.progress
