"""The weights file that `scripts/train` writes for one edition of a game."""

import json
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spytui.bots.encoding import Array
from spytui.bots.network import Head, Layers, Network, Trunk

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
    network: Network


def shipped(package: str, edition: int) -> Path:
    return Path(str(files(package) / f"weights-{edition}.npz"))


def read_weights(path: Path) -> Weights:
    with np.load(path) as file:

        def arrays(part: str, names: tuple[str, ...]) -> list[Array]:
            return [file[f"{part}.{name}"] for name in names]

        heads = (Head(*arrays(part, Head._fields)) for part in Layers._fields[1:])
        layers = Layers(Trunk(*arrays("trunk", Trunk._fields)), *heads)
        return Weights(Provenance(**json.loads(file["provenance"].item())), Network(layers))


def write_weights(path: Path, weights: Weights) -> None:
    arrays = {
        f"{part}.{name}": array
        for part, layers in weights.network.stored._asdict().items()
        for name, array in layers._asdict().items()
    }
    with path.open("wb") as file:
        np.savez_compressed(file, provenance=json.dumps(weights.provenance._asdict()), **arrays)
