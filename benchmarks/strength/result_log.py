"""A pairing's finished games, a JSON line each."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from benchmarks.strength.duels import Duel, Pairing
from benchmarks.strength.fingerprint import fingerprint

RESULTS = Path(__file__).parent / "results"


class ResultLog:
    def __init__(self, folder: Path, pairing: Pairing, keeps_records: bool = False) -> None:
        self.pairing, self.keeps_records = pairing, keeps_records
        kind = "records" if keeps_records else pairing.rival
        self.path = folder / f"{pairing.game}-{pairing.seats}-{kind}-{fingerprint(pairing)}.jsonl"

    def entries(self, games: int) -> dict[int, dict[str, Any]]:
        """Those of the first so many games that are finished, by number."""
        found = (json.loads(line) for line in self._whole_lines().splitlines())
        return {entry["number"]: entry for entry in found if entry["number"] < games}

    def duels(self, games: int) -> dict[int, Duel]:
        return {number: Duel(**entry["duel"]) for number, entry in self.entries(games).items()}

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Raises `filelock.Timeout` if another runner has this log."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock"), timeout=0):
            with self.path.open("ab") as file:
                file.truncate(len(self._whole_lines()))
            yield

    def add(self, number: int, duel: Duel, record: Mapping[str, Any]) -> None:
        entry = {"number": number, "duel": duel._asdict()}
        line = json.dumps({**entry, "record": record} if self.keeps_records else entry)
        with self.path.open("ab") as file:
            file.write(f"{line}\n".encode())

    def _whole_lines(self) -> bytes:
        """A runner that is killed may leave its last line cut off."""
        written = self.path.read_bytes() if self.path.exists() else b""
        return written[: written.rfind(b"\n") + 1]
