"""Runs OpenSpiel's checks on our games, and compares speeds. Each ratio is from this one run."""

import argparse
import sys
from collections.abc import Callable, Mapping
from functools import partial
from time import process_time
from typing import Any

import pyspiel
from open_spiel.python.games.block_dominoes import BlockDominoesGame

from benchmarks.arguments import counting_number
from benchmarks.open_spiel.adapter import SpielGame
from benchmarks.strength.duels import Pairing, brief, play
from spytui.games.catalog import CATALOG
from spytui.rules.chance import Rng
from spytui.rules.contract import Game
from spytui.rules.options import Setup, settle

_AVENUE = "agent-avenue"
_DOMINOES, _TARGET = "in python_block_dominoes", 10
_TURNS, _SECONDS_A_TURN = 40, 0.025


def check(games: int) -> None:
    """Each game at its fewest seats with no options, and at its most with all of them."""
    for spec in CATALOG:
        every = {option.name: list(option.values)[-1] for option in spec.rules().options}
        for seats, options in ((spec.seats[0], {}), (spec.seats[-1], every)):
            game = SpielGame(spec.id, seats, options)
            pyspiel.random_sim_test(game, num_sims=games, serialize=False, verbose=False)
            print(f"random_sim_test passes: {spec.id}, {seats} seats, {options or 'no options'}")


def _on_the_contract(rules: Game[Any], setup: Setup, rng: Rng) -> int:
    state, made = rules.start(setup, rng, None), 0
    while to_act := state.to_act():
        state.apply(to_act[0], rng.choice(state.moves(to_act[0])), rng, None)
        made += 1
    return made


def _in_open_spiel(game: Any, rng: Rng) -> int:
    state, made = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.weighted(*zip(*state.chance_outcomes(), strict=True)))
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            made += 1
    return made


def _moves_a_second(players: Mapping[str, Callable[[], int]]) -> dict[str, float]:
    """They take turns, so that a busy spell on the machine slows all alike."""
    moves, seconds = dict.fromkeys(players, 0), dict.fromkeys(players, 0.0)
    for _ in range(_TURNS):
        for name, play_one in players.items():
            began = process_time()
            while process_time() - began < _SECONDS_A_TURN:
                moves[name] += play_one()
            seconds[name] += process_time() - began
    return {name: moves[name] / seconds[name] for name in players}


def compare_moves() -> bool:
    """Whether the target is met."""
    rng = Rng(1)
    others = {
        "through the adapter, with chance nodes": SpielGame(_AVENUE, 2, {}),
        "through the adapter, drawing within moves as ISMCTS does": SpielGame(_AVENUE, 2, {}, rng),
        _DOMINOES: BlockDominoesGame(),
    }
    players = {name: partial(_in_open_spiel, game, rng) for name, game in others.items()}
    rules = CATALOG.by_id(_AVENUE).rules()
    direct = partial(
        _on_the_contract, rules, Setup(2, settle(rules.options, {}), rules.version), rng
    )
    speeds = _moves_a_second({"ours": direct, **players})
    ours = speeds.pop("ours")
    print(f"\nRandom moves a second, not counting draws\n{ours:9,.0f} in Agent Avenue's rules")
    for name, speed in speeds.items():
        print(f"{speed:9,.0f} {name}; the rules are {ours / speed:.1f} times as fast")
    print(f"Target: {_TARGET} times the speed {_DOMINOES}")
    return ours >= _TARGET * speeds[_DOMINOES]


def compare_searches() -> None:
    """In Animals, since Agent Avenue's turn is solved, with no simulation."""
    pairing = Pairing("animals-in-espionage", rival="ismcts-time", effort=0.2)
    briefing = brief(pairing, [])
    duels = [play(pairing, number, briefing) for number in range(2)]
    ours = sum(d.simulations for d in duels) / sum(d.seconds for d in duels)
    theirs = sum(d.rival_simulations for d in duels) / sum(d.rival_seconds for d in duels)
    print(f"\nSimulations a second in Animals, over {len(duels)} games between the two")
    print(f"{ours:9,.0f} in our search\n{theirs:9,.0f} in ISMCTSBot; ratio {ours / theirs:.2f}")
    print("They are not alike: ours may stop early and evaluate, and theirs play to the end.")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.open_spiel", description=__doc__)
    parser.add_argument("--games", type=counting_number, default=3, help="in each check")
    check(parser.parse_args().games)
    is_fast_enough = compare_moves()
    compare_searches()
    return 0 if is_fast_enough else 1


if __name__ == "__main__":
    sys.exit(main())
