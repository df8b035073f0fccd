"""The agents and the black-market cards."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from spytui.rules.text import ordinal, signed

HAND_SIZE = 4
SUPPLY_SIZE = 3
DISCARDS_A_SIDE = 4
FULL_SET = 3
"""This many Codebreakers win, and this many Daredevils lose."""
MASTERPLAN_KINDS = 7
WATCHTOWER_BONUS = 2
SUPERCOMPUTER_MOVE = 3
GETAWAY_MOVE = 3
TRUCK_MOVE = 1


class Agent(StrEnum):
    CODEBREAKER = "codebreaker"
    DAREDEVIL = "daredevil"
    DOUBLE_AGENT = "double-agent"
    ENFORCER = "enforcer"
    MOLE = "mole"
    SABOTEUR = "saboteur"
    SENTINEL = "sentinel"
    SIDEKICK = "sidekick"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


class AgentCard(NamedTuple):
    copies: int
    moves: tuple[int, ...]
    """For a side's first, second and every later copy."""


AGENTS: Mapping[Agent, AgentCard] = {
    Agent.DOUBLE_AGENT: AgentCard(6, (-1, +6, -1)),
    Agent.ENFORCER: AgentCard(6, (+1, +2, +3)),
    Agent.CODEBREAKER: AgentCard(6, (0, 0, 0)),
    Agent.SABOTEUR: AgentCard(6, (-1, -1, -2)),
    Agent.DAREDEVIL: AgentCard(6, (+2, +3, 0)),
    Agent.SENTINEL: AgentCard(6, (0, +2, +6)),
    Agent.SIDEKICK: AgentCard(1, (+4,)),
    Agent.MOLE: AgentCard(1, (-3,)),
}
COPIES: Mapping[Agent, int] = {agent: AGENTS[agent].copies for agent in Agent}
AGENT_NAMED: Mapping[str, Agent] = {agent.value: agent for agent in Agent}


class Gear(StrEnum):
    """A black-market card."""

    DISTRACTION_DEVICE = "distraction-device"
    WATCHTOWER = "watchtower"
    SINISTER_TWIN = "sinister-twin"
    SUPERCOMPUTER = "supercomputer"
    GETAWAY_CAR = "getaway-car"
    LEADER_OF_THE_PACK = "leader-of-the-pack"
    MASTERPLAN = "masterplan"
    SECURITY_SYSTEM = "security-system"
    SURVEILLANCE_TRUCK = "surveillance-truck"
    SMOKE_SCREEN = "smoke-screen"
    OUTPOST = "outpost"
    SECRET_RECRUIT = "secret-recruit"
    DOUBLE_TROUBLE = "double-trouble"
    SPYCATION = "spycation"
    MIND_CONTROL = "mind-control"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title().replace("Of The", "of the")

    @property
    def effect(self) -> str:
        return ONGOING.get(self) or INSTANT[self]


ONGOING: Mapping[Gear, str] = {
    Gear.DISTRACTION_DEVICE: "Your Saboteurs move you forward instead of back.",
    Gear.WATCHTOWER: f"Your Enforcers move you {WATCHTOWER_BONUS} more.",
    Gear.SINISTER_TWIN: "Your Double Agents' moves are doubled, both ways.",
    Gear.SUPERCOMPUTER: f"Recruiting a Codebreaker moves you +{SUPERCOMPUTER_MOVE}.",
    Gear.GETAWAY_CAR: f"End a move on either home, and go on +{GETAWAY_MOVE}.",
    Gear.LEADER_OF_THE_PACK: f"A {ordinal(FULL_SET)} Daredevil wins for you instead of losing.",
    Gear.MASTERPLAN: f"End a turn with {MASTERPLAN_KINDS} different agents to win.",
    Gear.SECURITY_SYSTEM: "Win if a turn ends with the other pawn on your home.",
}
INSTANT: Mapping[Gear, str] = {
    Gear.SURVEILLANCE_TRUCK: f"Move +{TRUCK_MOVE}.",
    Gear.SMOKE_SCREEN: "Recruit the top card of the deck.",
    Gear.OUTPOST: "Recruit a Sentinel out of your hand.",
    Gear.SECRET_RECRUIT: "Recruit from your hand a kind that you lack.",
    Gear.DOUBLE_TROUBLE: "Show a pair from your hand and recruit one of them.",
    Gear.SPYCATION: "Pick up an agent of yours; you may recruit it again.",
    Gear.MIND_CONTROL: "Take one of the rival's agents into your hand.",
}


def printed(agent: Agent) -> list[str]:
    """What the card shows for a first, second and third copy: '+2', '+3', 'lose'."""
    words = [signed(spaces) for spaces in AGENTS[agent].moves]
    if agent in (Agent.CODEBREAKER, Agent.DAREDEVIL):
        words[FULL_SET - 1] = "win" if agent is Agent.CODEBREAKER else "lose"
    return words


def move_for(agent: Agent, copies: int, gear: Collection[Gear]) -> int:
    """How far a side moves on recruiting an agent that brings it to this many copies."""
    moves = AGENTS[agent].moves
    spaces = moves[copies - 1] if copies <= len(moves) else moves[-1]
    if not gear:
        return spaces
    if agent is Agent.SABOTEUR and Gear.DISTRACTION_DEVICE in gear:
        return -spaces
    if agent is Agent.ENFORCER and Gear.WATCHTOWER in gear:
        return spaces + WATCHTOWER_BONUS
    if agent is Agent.DOUBLE_AGENT and Gear.SINISTER_TWIN in gear:
        return spaces * 2
    if agent is Agent.CODEBREAKER and Gear.SUPERCOMPUTER in gear:
        return SUPERCOMPUTER_MOVE
    return spaces
