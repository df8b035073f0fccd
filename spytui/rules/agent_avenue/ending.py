"""The End step of a turn: who has won, if anyone."""

from collections.abc import Sequence
from enum import StrEnum

from spytui.rules.agent_avenue.cards import FULL_SET, MASTERPLAN_KINDS, Agent, Gear
from spytui.rules.agent_avenue.side import CATCHING_LEAD, Side
from spytui.rules.contract import Outcome

_CODEBREAKER, _DAREDEVIL = Agent.CODEBREAKER, Agent.DAREDEVIL


class Reason(StrEnum):
    CATCH = "catch"
    CODEBREAKERS = "codebreakers"
    DAREDEVILS = "daredevils"
    LEADER_OF_THE_PACK = "leader-of-the-pack"
    MASTERPLAN = "masterplan"
    SECURITY_SYSTEM = "security-system"
    OUT_OF_CARDS = "out-of-cards"


def favoured(side: Side, other: Side) -> Reason | None:
    """What gives this side the game: a win of its own, or the other side's loss."""
    if side.progress - other.progress >= CATCHING_LEAD:
        return Reason.CATCH
    if side.agents.count(_CODEBREAKER) >= FULL_SET:
        return Reason.CODEBREAKERS
    if side.gear:
        if Gear.LEADER_OF_THE_PACK in side.gear and side.agents.count(_DAREDEVIL) >= FULL_SET:
            return Reason.LEADER_OF_THE_PACK
        if Gear.MASTERPLAN in side.gear and len(set(side.agents)) >= MASTERPLAN_KINDS:
            return Reason.MASTERPLAN
        if Gear.SECURITY_SYSTEM in side.gear and other.space == side.home:
            return Reason.SECURITY_SYSTEM
    if other.agents.count(_DAREDEVIL) >= FULL_SET and Gear.LEADER_OF_THE_PACK not in other.gear:
        return Reason.DAREDEVILS
    return None


def cards_run_out(deck: int, next_hands: Sequence[int]) -> bool:
    """Is the side that plays next, whose hands are of these sizes, unable to lay two cards?"""
    return not deck and min(next_hands) < (2 if len(next_hands) == 1 else 1)


def judge(active: Side, other: Side, out_of_cards: bool = False) -> Outcome | None:
    """The active side is asked first, because it wins every tie."""
    if reason := favoured(active, other):
        return Outcome(active.seats, None, reason.value)
    if reason := favoured(other, active):
        return Outcome(other.seats, None, reason.value)
    if out_of_cards:
        closer = active if active.progress >= other.progress else other
        return Outcome(closer.seats, None, Reason.OUT_OF_CARDS.value)
    return None
