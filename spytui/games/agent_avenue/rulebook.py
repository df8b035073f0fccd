"""Agent Avenue's rulebook: its numbers and card texts, from the rules package."""

from collections.abc import Mapping

from spytui.reference.parsing import table
from spytui.rules.agent_avenue import cards, side
from spytui.rules.agent_avenue.cards import AGENTS, INSTANT, ONGOING, Agent, Gear
from spytui.rules.text import listed, signed

CARDS = tuple(card.value for card in (*Agent, *Gear))

_COLUMNS = ("1st", "2nd", "3rd+")
_ALTERED = {
    Gear.DISTRACTION_DEVICE: Agent.SABOTEUR,
    Gear.WATCHTOWER: Agent.ENFORCER,
    Gear.SINISTER_TWIN: Agent.DOUBLE_AGENT,
}


def facts() -> Mapping[str, object]:
    rows = [(agent.label, card.copies, *_columns(agent)) for agent, card in AGENTS.items()]
    return {
        "hand": cards.HAND_SIZE,
        "supply": cards.SUPPLY_SIZE,
        "discards": cards.DISCARDS_A_SIDE,
        "team-discards": side.Side(side.teams(4)[0], side.HOMES[0]).discards_a_seat,
        "set": cards.FULL_SET,
        "kinds": len(Agent),
        "deck": sum(cards.COPIES.values()),
        "market-deck": len(Gear),
        "spaces": side.SPACES,
        "lead": side.CATCHING_LEAD,
        "markets": listed(map(str, side.MARKET_SPACES)),
        "agent-table": table(("Agent", "Copies", *_COLUMNS), *rows),
        "ongoing": listed(gear.label for gear in ONGOING),
        "instant": listed(gear.label for gear in INSTANT),
        **{agent.value: _moves(agent) for agent in Agent},
        **{f"copies:{agent}": card.copies for agent, card in AGENTS.items()},
        **{gear.value: _card_text(gear) for gear in Gear},
        **{f"with:{gear}": _moves(agent, gear) for gear, agent in _ALTERED.items()},
    }


def _columns(agent: Agent) -> list[str]:
    cells = cards.printed(agent)
    return cells + [""] * (len(_COLUMNS) - len(cells))


def _moves(agent: Agent, *gear: Gear) -> str:
    columns = range(1, len(AGENTS[agent].moves) + 1)
    first, *later = (signed(cards.move_for(agent, copies, gear)) for copies in columns)
    if not later:
        return first
    second, third = later
    return f"{first} for your first, {second} for your second and {third} for each after that"


def _card_text(gear: Gear) -> str:
    return f"**{gear.effect}** ({'Ongoing' if gear in ONGOING else 'Instant'} black-market card.)"
