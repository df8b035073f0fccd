"""Why to take a market card: what it would do for this side, as things stand."""

from spytui.games.agent_avenue.bot.evaluation import RANK, TurnJudge
from spytui.rules.agent_avenue.cards import (
    FULL_SET,
    GETAWAY_MOVE,
    MASTERPLAN_KINDS,
    ONGOING,
    TRUCK_MOVE,
    Agent,
    Gear,
)
from spytui.rules.agent_avenue.market import targets
from spytui.rules.agent_avenue.side import HOMES, SPACES, Side
from spytui.rules.text import counted, listed, signed

_BOOSTED = {
    Gear.DISTRACTION_DEVICE: Agent.SABOTEUR,
    Gear.WATCHTOWER: Agent.ENFORCER,
    Gear.SINISTER_TWIN: Agent.DOUBLE_AGENT,
    Gear.SUPERCOMPUTER: Agent.CODEBREAKER,
}
_IDLE = "It does nothing for you now, but keeps it from them."


def why_buy(turn: TurnJudge, gear: Gear) -> str:
    if gear in ONGOING:
        return _ongoing(turn, gear)
    ours = turn.ours
    if gear is Gear.SURVEILLANCE_TRUCK:
        driven = ours._replace(progress=ours.after_moving(TRUCK_MOVE))
        return f"You would move {_result(turn, driven)}"
    if gear is Gear.SMOKE_SCREEN:
        return _gamble(turn) if turn.position.deck else _IDLE
    hand = turn.position.hand(turn.seat).cards or ()
    if not (agents := targets(gear, hand, ours, turn.theirs)):
        return _IDLE
    if gear is Gear.MIND_CONTROL:
        return _theft(turn, agents)
    again = gear is Gear.SPYCATION
    if again and ours.agents.count(Agent.DAREDEVIL) >= FULL_SET - 1 and _fears_daredevils(ours):
        return f"You can take back a Daredevil, since {FULL_SET} lose you the game."
    sides = {each: (ours.without(each) if again else ours).recruiting(each) for each in agents}
    best = max(sides, key=lambda each: _worth(turn, sides[each]))
    whom = f"{best.label} again" if again else best.label
    return f"You can recruit your {whom}, to move {_result(turn, sides[best])}"


def _fears_daredevils(side: Side) -> bool:
    return Gear.LEADER_OF_THE_PACK not in side.gear


def _worth(turn: TurnJudge, after: Side) -> tuple[int, int]:
    return RANK[turn.won(after, turn.theirs)], after.progress


def _result(turn: TurnJudge, after: Side) -> str:
    move, won = signed(after.progress - turn.ours.progress), turn.won(after, turn.theirs)
    if won is not None:
        return f"{move} and {'win' if won else 'lose'}."
    return f"{move} and be {counted(after.needs(turn.theirs), 'space')} from a catch."


def _ongoing(turn: TurnJudge, gear: Gear) -> str:
    ours, theirs = turn.ours, turn.theirs
    after = ours._replace(gear=(*ours.gear, gear))
    if turn.won(after, theirs) and not turn.won(ours, theirs):
        return "As things stand, it wins you the game."
    if agent := _BOOSTED.get(gear):
        then, now = (signed(side.next_move(agent)) for side in (after, ours))
        return f"Your next {agent.label} would move you {then}, not {now}."
    if gear is Gear.LEADER_OF_THE_PACK:
        held = counted(ours.agents.count(Agent.DAREDEVIL), "Daredevil")
        return f"You have {held}, and {FULL_SET} would then win for you, not lose."
    if gear is Gear.MASTERPLAN:
        return f"You have {len(set(ours.agents))} of the {MASTERPLAN_KINDS} kinds that would win."
    if gear is Gear.SECURITY_SYSTEM:
        away = counted((ours.home - theirs.space) % SPACES, "space")
        return f"They are {away} short of your home, and would lose by ending a turn there."
    away = counted(min((home - ours.space) % SPACES for home in HOMES), "space")
    return f"You are {away} short of a home, and each stop on one would add {GETAWAY_MOVE}."


def _gamble(turn: TurnJudge) -> str:
    sides = [turn.ours.recruiting(card) for card in turn.position.unseen()]
    mean = sum(side.progress - turn.ours.progress for side in sides) / len(sides)
    results = [turn.won(side, turn.theirs) for side in sides]
    why = f"The top card would move you {signed(round(mean, 1))} on average"
    if wins_or_losses := [
        f"{results.count(result)} would {verb}"
        for result, verb in ((True, "win"), (False, "lose"))
        if result in results
    ]:
        return f"{why}; of {len(sides)}, {listed(wins_or_losses)}."
    return f"{why}."


def _theft(turn: TurnJudge, agents: tuple[Agent, ...]) -> str:
    theirs = turn.theirs
    if (held := agents.count(Agent.CODEBREAKER)) >= FULL_SET - 1:
        return f"You can take one of their {held} Codebreakers, since {FULL_SET} win them the game."
    best = max(agents, key=lambda a: theirs.next_move(a) - theirs.without(a).next_move(a))
    then, now = theirs.without(best).next_move(best), theirs.next_move(best)
    if then < now:
        moves = f"{signed(then)}, not {signed(now)}"
        return f"You can take their {best.label}, so their next would move {moves}."
    return "It gives you one of their agents to offer, but slows none of their next moves."
