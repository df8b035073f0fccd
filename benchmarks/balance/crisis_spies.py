"""CRISIS's aims, and its fixed plans: each the normal bot, barred from some moves.

`benchmarks.crisis_spies` has the aims on what the Spies do.
"""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from math import inf
from statistics import fmean
from types import MappingProxyType

from benchmarks.balance.study import Band, Restricted, Study, Thing
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.crisis_spies.companies import name_of
from spytui.rules.crisis_spies.editions import LATEST
from spytui.rules.crisis_spies.ending import final_score, judge
from spytui.rules.crisis_spies.view import Office, Position
from spytui.rules.crisis_spies.wealth import GOODS

GAP = "gap between first and last"
_EARLY_ROUND, _FEW_GOODS = 3, 5
_EARLY_SPY = f"a Spy is out by round {_EARLY_ROUND}"


class FixedPlan(Restricted):
    def __init__(self, barred: tuple[str, ...], seed: int) -> None:
        super().__init__(seed)
        self._barred = barred

    def choose(self, view: View[Position]) -> Move:
        return self.choose_among(view, (m for m in view.moves if not m.startswith(self._barred)))


def _never(*spaces: str) -> partial[FixedPlan]:
    return partial(FixedPlan, tuple(f"place {space}" for space in spaces))


@cache
def _things(move: Move) -> tuple[Thing, ...]:
    match move.split():
        case ["place", Office.BUY, company]:
            return Thing("Buy"), Thing(name_of(company), by_game=True)
        case ["place", Office.EXPORT, contract]:
            return Thing("Export"), Thing(name_of(contract), by_game=True)
        case ["place", Office.LOAN]:
            return (Thing("Loan", by_game=True),)
        case ["place" | "play", name, *_]:
            return (Thing(name.replace("-", " ").title()),)
    return ()


class CrisisStudy(Study[Position]):
    bands = MappingProxyType(
        {
            _EARLY_SPY: Band(0.9, 1),
            "the nation goes bankrupt": Band(0.05, 0.25),
            "nobody wins": Band(0, 0.1),
            f"players who end with at most {_FEW_GOODS} goods": Band(0.5, 1),
            GAP: Band(0, inf, percent=False),
        }
    )
    plans = MappingProxyType(
        {
            "only subsidies": _never(*(each for each in Office if each is not Office.SUBSIDY)),
            "never export": _never(Office.EXPORT),
            "never buy a company": _never(Office.BUY),
            "never hire": _never(Office.HIRE),
            "never take a card": _never(Office.INFLUENCE),
            "only early companies": _never(
                *(f"buy {c.id}" for c in LATEST.companies.values() if c.level > 1)
            ),
        }
    )

    def things(self, position: Position, move: Move) -> Iterable[Thing]:
        return _things(move)

    def measure(self, ending: Position, seen: Iterable[Position]) -> Mapping[str, float]:
        board = ending.board
        scores = [final_score(player) for player in board.players]
        goods = [sum(player.wealth[: len(GOODS)]) for player in board.players]
        figures = (
            any(each.board.spies and each.board.round <= _EARLY_ROUND for each in seen),
            not board.finances,
            not judge(board).winners,
            fmean(each <= _FEW_GOODS for each in goods),
            max(scores) - min(scores),
        )
        return dict(zip(self.bands, figures, strict=True))


STUDY = CrisisStudy()
