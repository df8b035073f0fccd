"""A digest of the code that decides how a pairing's games go."""

import ast
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from types import ModuleType

from benchmarks.strength.duels import Pairing
from spytui.bots.weights import shipped
from spytui.games.catalog import CATALOG

_SHARED = (
    "spytui.bots.contract",
    "spytui.bots.encoding",
    "spytui.bots.learned",
    "spytui.bots.levels",
    "spytui.bots.network",
    "spytui.bots.search",
    "spytui.bots.simulation",
    "spytui.match.dealer",
    "spytui.rules.chance",
    "spytui.rules.dealing",
)
_OPEN_SPIEL = ("benchmarks.open_spiel.adapter", "benchmarks.open_spiel.rivals")
_RIVALS = {
    "trained": ("benchmarks.exploitability.rival",),
    "ismcts-time": _OPEN_SPIEL,
    "ismcts-simulations": _OPEN_SPIEL,
}
_ONLY_WORDS = ("narration.py", "reasons.py", "refusals.py", "wording.py")


def fingerprint(pairing: Pairing) -> str:
    """It imports the code as it reads it, so that an edit during a run cannot part the two."""
    if pairing.subject.startswith("0.1.0") and pairing.rival.startswith("0.1.0"):
        return _digest(tuple(pairing))
    spec = CATALOG.by_id(pairing.game)
    modules = [
        import_module(name) for name in (spec.rules().__module__, spec.bot().__module__, *_SHARED)
    ]
    files = [file for module in modules for file in _files(module)]
    # By path, because a report must not need OpenSpiel.
    root = Path(__file__).parents[2]
    files += [root / f"{name.replace('.', '/')}.py" for name in _RIVALS.get(pairing.rival, ())]
    code = [_as_first_read(file) for file in files]
    weights = [shipped(spec.bot().__module__, pairing.edition), *filter(None, [pairing.weights])]
    return _digest(tuple(pairing), code, [file.read_bytes() for file in weights if file.exists()])


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


def normalised(source: str) -> str:
    """The code without its layout, comments or docstrings, the same in every version of Python."""
    return " ".join(_words(ast.parse(source)))


@cache
def _as_first_read(file: Path) -> str:
    return normalised(file.read_text(encoding="utf-8"))


def _files(module: ModuleType) -> list[Path]:
    file = Path(str(module.__file__))
    if file.name != "__init__.py":
        return [file]
    return sorted(each for each in file.parent.rglob("*.py") if each.name not in _ONLY_WORDS)


def _words(node: object) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant(str())):
            return
        case ast.AST():
            yield f"{type(node).__name__}("
            for name, value in ast.iter_fields(node):
                if value is not None and (words := list(_words(value))):
                    yield from (name, *words)
            yield ")"
        case list():
            for item in node:
                yield from _words(item)
        case _:
            yield repr(node)
