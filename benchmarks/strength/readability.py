"""How much better a bot's hidden card in Agent Avenue is predicted once it has been studied."""

import argparse
from math import log2
from pathlib import Path

from benchmarks.arguments import counting_number
from benchmarks.strength.duels import Pairing
from benchmarks.strength.habits import learn, predict
from benchmarks.strength.result_log import RESULTS
from benchmarks.strength.rows import SEED
from benchmarks.strength.running import STUDY_GAMES, study
from spytui.bots.levels import LEVELS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--study", type=counting_number, default=STUDY_GAMES)
    parser.add_argument("--games", type=counting_number, default=200, help="to be predicted")
    parser.add_argument("--results", type=Path, default=RESULTS, metavar="DIR")
    asked = parser.parse_args()
    pairing = Pairing("agent-avenue", seed=SEED, subject=asked.level)
    learnt = learn(study(asked.results, pairing, asked.study))
    unseen = study(asked.results, pairing._replace(seed=SEED + 1), asked.games)
    for name, habits in (("unstudied", {}), ("studied", learnt)):
        calls = [(predict(among, habits), hidden) for among, hidden in unseen]
        right = sum(odds[hidden] == max(odds.values()) for odds, hidden in calls) / len(calls)
        bits = -sum(log2(odds[hidden]) for odds, hidden in calls) / len(calls)
        print(f"{name}: names {right:.1%} of {len(calls)} hidden cards; surprise {bits:.3f} bits")


if __name__ == "__main__":
    main()
