"""How much the secret card matters in Secret of the Woods, and each seat's share of the wins.

Normal bots play the same games as `spytui simulate` does with the same seed.
"""

from argparse import ArgumentParser
from collections import Counter

from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.rules.seats import all_seats
from spytui.table.simulation import Plan, simulate

GAME = "secret-of-the-woods"


def study(seats: int, games: int, seed: int) -> str:
    wins: Counter[int] = Counter()
    total = in_play = changed = 0
    for played in simulate(
        Plan(CATALOG.find(GAME), ("normal",) * seats, {}, seed, games, keep_records=True)
    ):
        assert played.record and played.outcome.scores
        points = [p.points for p in Referee.replay(played.record).view(None).position.players]
        leaders = tuple(seat for seat, own in enumerate(points, 1) if own == max(points))
        changed += leaders != played.outcome.winners
        total += sum(played.outcome.scores)
        in_play += sum(points)
        wins.update(played.outcome.winners)
    shares = " ".join(f"{wins[seat] / wins.total():.1%}" for seat in all_seats(seats))
    return (
        f"{seats} seats, {games} games: wins by seat {shares}; "
        f"mean score {total / games / seats:.1f}; the secret card is {1 - in_play / total:.1%} "
        f"of it and changes who wins in {changed / games:.1%}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    for seats in CATALOG.by_id(GAME).seats:
        print(study(seats, arguments.games, arguments.seed), flush=True)


if __name__ == "__main__":
    main()
