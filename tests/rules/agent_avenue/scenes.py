"""Games rigged to a chosen position, and played through the real referee."""

from dataclasses import replace

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.rules.agent_avenue.cards import Agent, Gear

HANDS = (
    "codebreaker daredevil enforcer sentinel",
    "codebreaker double-agent enforcer saboteur",
    "daredevil double-agent saboteur sentinel",
    "double-agent enforcer saboteur sentinel",
)
IDLE_SUPPLY = ("masterplan", "watchtower", "sinister-twin")


def agents(names):
    return [Agent(name) for name in names.split()]


def scene(*hands, seats=2, market=None, agents_in_play=("", ""), gear=("", ""), **rigging):
    """Seat 1's side is to play. `market` names cards in the supply, and makes the mode advanced.

    `progress` is each side's net move so far, and `deck` replaces the whole deck.
    """
    hands = (*hands, *HANDS[len(hands) : seats])
    steps = [f"* draw {seat} {card}" for seat, hand in enumerate(hands, 1) for card in hand.split()]
    if market is not None:
        supply = list(dict.fromkeys((*market.split(), *IDLE_SUPPLY)))[:3]
        steps += [f"* market {card}" for card in supply]
    players = [Player(name) for name in ("Ada", "Bo", "Cy", "Di")[:seats]]
    options = {"mode": "simple" if market is None else "advanced"}
    record = Record.new(CATALOG.find("agent-avenue"), players, options, seed=1)
    game = Referee.replay(replace(record, steps=tuple(steps)))
    state = game.state
    for index, progress in enumerate(rigging.pop("progress", (0, 0))):
        recruited, owned = agents(agents_in_play[index]), tuple(map(Gear, gear[index].split()))
        for agent in recruited:
            state.deck.remove(agent)
        state.market_deck = tuple(card for card in state.market_deck if card not in owned)
        state.sides[index] = state.sides[index]._replace(
            progress=progress, agents=tuple(recruited), gear=owned
        )
    if "deck" in rigging:
        state.deck = agents(rigging.pop("deck"))
    assert not rigging
    return game


def play(game, *steps):
    for step in steps:
        seat, move = step.split(" ", 1)
        game.play(int(seat), move)
    return game


def recruits(ours, theirs, **rigging):
    """One turn in which seat 1 ends up with one agent, and seat 2 with the other."""
    spare = [name for name in ("saboteur", "enforcer", "sentinel", "double-agent") if name != ours]
    spare = [name for name in spare if name != theirs][:2]
    hand = " ".join([ours] * 4 if ours == theirs else [ours, theirs, *spare])
    game = scene(hand, "saboteur enforcer sentinel double-agent", **rigging)
    return play(game, f"1 offer {theirs} {ours}", "2 take up")


def at_market(market, kept="sentinel saboteur", **rigging):
    """Seat 1 has recruited a Daredevil, stopped on space 2 and is to buy; seat 2 has not moved."""
    game = scene(f"daredevil codebreaker {kept}", market=market, **rigging)
    return play(game, "1 offer codebreaker daredevil", "2 take up")


def progress(game):
    return tuple(side.progress for side in game.view(None).position.sides)


def in_play(game, index):
    return sorted(game.view(None).position.sides[index].agents)


def hand(game, seat):
    return sorted(game.view(seat).position.hand(seat).cards)


def result(game):
    return game.outcome and (game.outcome.winners, game.outcome.reason)


def steps_of(game, *steps):
    """What these moves add to the record."""
    before = game.step_count
    return list(play(game, *steps).record().steps[before:])
