"""A run of training that shows its progress, and can be stopped at any moment."""

import gc
import pickle
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

from spytui.bots.features import Features
from spytui.bots.weights import Provenance
from spytui.rules.chance import Rng
from spytui.spec import GameSpec
from spytui.table.simulation import init_worker
from training.learner import Learner, Schedule
from training.self_play import Playing, Task, all_setups

_LOGGED_STEPS = 20


def task_of(spec: GameSpec, features: type[Features[Any, Any]], edition: int) -> Task:
    return Task(spec.rules(), features, all_setups(spec.rules(), spec.seats, edition))


def features_digest(task: Task) -> str:
    """Of random games at every seat count and option, so that it changes when the features do."""
    digest, rng = sha256(), Rng(0)
    for setup in task.setups:
        game = Playing(task._replace(setups=[setup]), rng, reading=0)
        while game.advance():
            digest.update(b"".join((game.asked.view, *game.asked.moves, *game.asked.secrets)))
            game.play(rng.choice(range(len(game.asked.moves))))
    return digest.hexdigest()[:16]


def provenance_of(spec: GameSpec, task: Task, schedule: Schedule) -> Provenance:
    edition, digest = task.setups[0].edition, features_digest(task)
    return Provenance(spec.id, edition, schedule.seed, schedule.decisions, digest, temperature=0)


def train(task: Task, fresh: Learner, checkpoint: Path, jobs: int) -> Learner:
    """Goes on from the checkpoint if there is one. It is rewritten after every round."""
    learner: Learner = pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else fresh
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    partial, console, logged = checkpoint.with_suffix(".part"), Console(stderr=True), -1
    pool = ProcessPoolExecutor(jobs, initializer=_init_worker)
    try:
        with Progress(*Progress.get_default_columns(), TimeElapsedColumn(), console=console) as bar:
            row = bar.add_task(
                "Self-play", total=learner.schedule.decisions, completed=learner.decisions
            )
            for entropy, error, gain in learner.rounds(task, pool):
                partial.write_bytes(pickle.dumps(learner))
                partial.replace(checkpoint)
                bar.update(row, completed=learner.decisions)
                if (step := int(learner.done * _LOGGED_STEPS)) > logged:
                    logged = step
                    console.print(
                        f"{learner.decisions:>11,} decisions: entropy {entropy:.2f}, "
                        f"value error {error:.3f}, reading gain {gain:.3f}"
                    )
    finally:
        pool.shutdown(cancel_futures=True)
    return learner


def _init_worker() -> None:
    init_worker()
    gc.set_threshold(100_000)  # a shard keeps all that it makes, so collecting finds nothing
