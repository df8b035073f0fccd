"""The black market of advanced mode: buying a card, and what the instant ones do."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.rules.agent_avenue.cards import ONGOING, SUPPLY_SIZE, TRUCK_MOVE, Agent, Gear
from spytui.rules.agent_avenue.clues import Seen
from spytui.rules.agent_avenue.hands import Holding, each_kind
from spytui.rules.agent_avenue.side import Side
from spytui.rules.agent_avenue.table import Table
from spytui.rules.agent_avenue.view import Phase
from spytui.rules.chance import Chance
from spytui.rules.contract import Move
from spytui.rules.events import Event, Log
from spytui.rules.seats import Seat

_CHOICE_OF = {
    Gear.OUTPOST: Phase.RECRUIT,
    Gear.SECRET_RECRUIT: Phase.RECRUIT,
    Gear.DOUBLE_TROUBLE: Phase.RECRUIT,
    Gear.SPYCATION: Phase.RECALL,
    Gear.MIND_CONTROL: Phase.STEAL,
}


class Recruited(NamedTuple):
    seats: tuple[Seat, ...]
    agent: Agent
    copies: int
    spaces: int
    getaway: int


def recruit_facts(before: Side, agent: Agent) -> Recruited:
    after, spaces = before.recruiting(agent), before.next_move(agent)
    getaway = after.progress - before.progress - spaces
    return Recruited(before.seats, agent, after.agents.count(agent), spaces, getaway)


def targets(gear: Gear, hand: Sequence[Agent], side: Side, other: Side) -> tuple[Agent, ...]:
    """The agents that a card could act on, for a buyer with this hand."""
    match gear:
        case Gear.OUTPOST:
            return tuple(card for card in hand if card is Agent.SENTINEL)
        case Gear.SECRET_RECRUIT:
            return tuple(card for card in hand if card not in side.agents)
        case Gear.DOUBLE_TROUBLE:
            return tuple(card for card in hand if hand.count(card) >= 2)
        case Gear.SPYCATION:
            return side.agents
        case Gear.MIND_CONTROL:
            return other.agents
    return ()


def restock(state: Table, chance: Chance, log: Log) -> None:
    while len(state.supply) < SUPPLY_SIZE and state.market_deck:
        gear = chance.pick("market", state.market_deck, bag="market")
        state.market_deck = tuple(card for card in state.market_deck if card is not gear)
        state.supply += (gear,)
        if log is not None:
            log.append(Event("stocked", None, {"gear": gear}))


def moves(state: Table, seat: Seat) -> Sequence[Move]:
    if state.resolving is None:
        return [f"buy {gear}" for gear in state.supply]
    if state.phase is Phase.RETURN:
        return (f"recruit {state.recalled}", "keep")
    return each_kind(state.phase.value, _targets_for(state, seat, state.resolving))


def apply(state: Table, seat: Seat, words: list[str], chance: Chance, log: Log) -> bool:
    """Make a market move. True once the card bought has finished acting."""
    index, hand = state.side_index(seat), state.hands[seat]
    match words:
        case ["buy", card]:
            return _buy(state, seat, Gear(card), chance, log)
        case ["recall", card]:
            state.recalled = Agent(card)
            _take_into_hand(state, seat, index, state.recalled, log)
            state.ask(Phase.RETURN, seat)
            return False
        case ["steal", card]:
            _take_into_hand(state, seat, 1 - index, Agent(card), log)
        case ["recruit", card]:
            agent = Agent(card)
            hand.play(agent)
            if state.resolving is Gear.DOUBLE_TROUBLE:  # its twin is shown, and kept
                hand.play(agent)
                hand.gain(agent)
            _recruit(state, seat, agent, state.resolving, log)
            state.refill(seat, chance, log)
        case _:
            if log is not None:
                log.append(Event("kept", seat, {"agent": state.recalled}))
    state.resolving = state.recalled = None
    return True


def _buy(state: Table, seat: Seat, gear: Gear, chance: Chance, log: Log) -> bool:
    index = state.side_index(seat)
    side = state.sides[index]
    state.shoppers = state.shoppers[1:]
    state.supply = tuple(card for card in state.supply if card is not gear)
    if gear in ONGOING:
        state.sides[index] = side._replace(gear=(*side.gear, gear))
    if log is not None:
        log.append(Event("bought", seat, {"gear": gear}))
    restock(state, chance, log)

    if gear is Gear.SURVEILLANCE_TRUCK:
        state.move_pawn(index, side._replace(progress=side.after_moving(TRUCK_MOVE)))
        if log is not None:
            log.append(Event("drove", seat, {"spaces": TRUCK_MOVE}))
    elif gear is Gear.SMOKE_SCREEN and state.deck:
        agent = chance.pick("top", state.deck)
        state.deck.remove(agent)
        _recruit(state, seat, agent, gear, log)
    elif _targets_for(state, seat, gear):
        state.resolving = gear
        state.ask(_CHOICE_OF[gear], seat)
        return False
    elif gear not in ONGOING:
        _add_clues(state.hands[seat], gear, side)
        if log is not None:
            log.append(Event("no-effect", seat, {"gear": gear}))
    return True


def _add_clues(hand: Holding, unusable: Gear, side: Side) -> None:
    """An effect must be carried out if it can be, so one that cannot tells of the hand."""
    if unusable is Gear.OUTPOST:
        hand.add_clue(Seen.HAS_NO, Agent.SENTINEL)
    elif unusable is Gear.DOUBLE_TROUBLE:
        hand.add_clue(Seen.HAS_NO_PAIR)
    elif unusable is Gear.SECRET_RECRUIT:
        for agent in Agent:
            if agent not in side.agents:
                hand.add_clue(Seen.HAS_NO, agent)


def _targets_for(state: Table, seat: Seat, gear: Gear) -> tuple[Agent, ...]:
    index = state.side_index(seat)
    return targets(gear, state.hands[seat].cards, state.sides[index], state.sides[1 - index])


def _recruit(state: Table, seat: Seat, agent: Agent, gear: Gear | None, log: Log) -> None:
    index = state.side_index(seat)
    before = state.sides[index]
    state.recruit(index, agent)
    if log is not None:
        log.append(Event("recruited", seat, {"gear": gear, "got": recruit_facts(before, agent)}))


def _take_into_hand(state: Table, seat: Seat, index: int, agent: Agent, log: Log) -> None:
    side = state.sides[index]
    state.sides[index] = side.without(agent)
    state.hands[seat].gain(agent)
    if log is not None:
        log.append(Event("picked-up", seat, {"agent": agent, "from": side.seats}))
