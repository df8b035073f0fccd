"""Who wins, once everyone is out or captured."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from spytui.rules.contract import Outcome
from spytui.rules.infiltration.pieces import PROTOTYPE_DATA, Thief
from spytui.rules.infiltration.view import Operative


class Reason(StrEnum):
    """The first four are the tests, in the order that they are tried."""

    DATA = "data"
    PROTOTYPE = "prototype"
    TOKENS = "tokens"
    BLACKMAIL = "blackmail"
    DRAW = "draw"
    NOBODY_ESCAPED = "nobody-escaped"


def data_of(operative: Operative, tokens: Sequence[int]) -> int:
    return sum(tokens) + PROTOTYPE_DATA * operative.prototypes


def judge(operatives: Mapping[Thief, Operative], tokens: Mapping[Thief, Sequence[int]]) -> Outcome:
    """A seat scores the data of its best operative to escape."""
    best: dict[int, tuple[int, ...]] = {}
    for thief, each in operatives.items():
        if each.escaped:
            held = tokens[thief]
            rank = (data_of(each, held), each.prototypes > 0, len(held), each.blackmail)
            best[each.seat] = max(best.get(each.seat, rank), rank)
    seats = sorted({each.seat for each in operatives.values()})
    scores = tuple(best[seat][0] if seat in best else 0 for seat in seats)
    if not best:
        return Outcome((), scores, Reason.NOBODY_ESCAPED.value)
    leaders = sorted(best)
    for test, reason in enumerate(list(Reason)[:4]):
        top = max(best[seat][test] for seat in leaders)
        leaders = [seat for seat in leaders if best[seat][test] == top]
        if len(leaders) == 1:
            return Outcome(tuple(leaders), scores, reason.value)
    return Outcome(tuple(leaders), scores, Reason.DRAW.value)
