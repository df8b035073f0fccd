"""Do the chances that hints show come true? Positions come from games between normal bots."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import spytui
from spytui.bots.advice import rounded
from spytui.bots.search import search
from spytui.games.catalog import CATALOG
from spytui.match.seeds import derive
from spytui.rules.chance import Rng
from spytui.spec import GameSpec


class Forecast(NamedTuple):
    chance: float
    result: float


def forecasts(spec: GameSpec, seed: int, each: int, effort: float) -> Iterator[Forecast]:
    """For the moves made at a few decisions of one game. Every other game has two seats."""
    rng = Rng(seed)
    seats = rng.choice((2, rng.choice(spec.seats)))
    match, bot, decisions = (
        spytui.Match.new(spec.id, seats, seed=seed),
        spytui.bot("normal", seed),
        [],
    )
    while (outcome := match.outcome) is None:
        seat = match.to_act()[0]
        view = match.view(seat)
        decisions.append((seat, view, bot.choose(view)))
        match.play(seat, decisions[-1][2])
    winning = sum(side[0] in outcome.winners for side in spec.rules().sides(seats))
    for seat, view, move in rng.shuffled(decisions)[:each]:
        estimates = search(spec.bot().search_model(view), rng, effort, also=move)
        chance = next(each.chance for each in estimates if each.move == move)
        yield Forecast(chance, 1 / winning if seat in outcome.winners else 0.0)


def report(title: str, made: list[Forecast]) -> str:
    """The gap is between the mean forecast and the mean result, in bands of 20 points."""
    bands = defaultdict(list)
    for forecast in made:
        bands[min(int(forecast.chance * 5), 4)].append(forecast)
    means = [
        (len(band), fmean(f.chance for f in band), fmean(f.result for f in band))
        for _, band in sorted(bands.items())
    ]
    gap = sum(count * abs(said - came) for count, said, came in means) / len(made)
    brier = fmean((rounded(f.chance) / 100 - f.result) ** 2 for f in made)
    usual = fmean(f.result for f in made)
    blind = fmean((usual - f.result) ** 2 for f in made)
    cells = "  ".join(f"{said:.0%}>{came:.0%} ({count})" for count, said, came in means)
    return f"{title:<21} gap {gap:.1%}  Brier {brier:.3f} (blind {blind:.3f})  {cells}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--positions", type=int, default=2, help="from each game")
    parser.add_argument("--effort", type=float, default=0.2, help="the debrief's share, by default")
    parser.add_argument("--seed", type=int, default=2027)
    asked = parser.parse_args()
    for spec in [CATALOG.find(asked.game)] if asked.game else CATALOG:
        seeds = (derive(asked.seed, number) for number in range(asked.games))
        made = [f for s in seeds for f in forecasts(spec, s, asked.positions, asked.effort)]
        print(report(spec.title, made), flush=True)


if __name__ == "__main__":
    main()
