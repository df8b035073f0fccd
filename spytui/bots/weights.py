"""The weights file that `scripts/train` writes for a game."""

import json
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spytui.bots.network import Layers, Network

FILE_NAME = "weights.npz"
MOST_SIDES = 6


class Provenance(NamedTuple):
    game: str
    edition: int
    seed: int
    decisions: int
    """How many were trained on."""
    features: str
    """A digest of the features of some fixed games."""
    temperature: float
    """The gain in winning chance that makes the policy play a move e times as often."""


class Weights(NamedTuple):
    provenance: Provenance
    policy: Network
    """Scores moves."""
    value: Network
    """From a world's secrets, scores nobody's winning, then each side's, the mover's first."""
    reader: Network
    """Scores how much likelier a world's secrets are than the rules alone make them."""


NETWORKS = Weights._fields[1:]


def shipped(package: str) -> Path:
    return Path(str(files(package) / FILE_NAME))


def read_weights(path: Path) -> Weights:
    with np.load(path) as file:
        networks = [
            Network(Layers(*(file[f"{name}.{layer}"] for layer in Layers._fields)))
            for name in NETWORKS
        ]
        return Weights(Provenance(**json.loads(file["provenance"].item())), *networks)


def write_weights(path: Path, weights: Weights) -> None:
    arrays = {
        f"{name}.{layer}": array
        for name, network in zip(NETWORKS, weights[1:], strict=True)
        for layer, array in network.stored._asdict().items()
    }
    with path.open("wb") as file:
        np.savez_compressed(file, provenance=json.dumps(weights.provenance._asdict()), **arrays)
