"""Moves in plain words, with what the seat can tell of them."""

from collections.abc import Mapping, Sequence

from spytui.bots.contract import Reason
from spytui.games.agent_avenue.bot.evaluation import RANK, TurnJudge
from spytui.rules.agent_avenue.cards import Agent, Gear
from spytui.rules.agent_avenue.side import Side
from spytui.rules.contract import Move
from spytui.rules.text import counted, listed, signed, spelled, with_article

_SETS = (Agent.CODEBREAKER, Agent.DAREDEVIL)


def explain(turn: TurnJudge, move: Move) -> Reason:
    ours, theirs, position = turn.ours, turn.theirs, turn.position
    verb, *words = move.split()
    match verb, words:
        case "offer", [up, down]:
            what = f"Offer {Agent(up).label} face up, {Agent(down).label} hidden"
            return Reason(what, _offer(turn, Agent(up), Agent(down)))
        case "take", [which]:
            return _take(turn, which == "up")
        case "lead", [seat] if int(seat) == turn.seat:
            why = "You choose the card that they see, and your teammate the hidden one."
            return Reason("Lay the face-up card yourself", why)
        case "lead", _:
            why = "You see your teammate's card first, then choose the hidden one to suit it."
            return Reason("Let your teammate lay the face-up card", why)
        case "buy", [gear]:
            return Reason(f"Take {Gear(gear).label}", Gear(gear).effect)
        case "keep", _:
            assert position.recalled
            why = "Nobody moves, and you can offer it on a later turn."
            return Reason(f"Keep the {position.recalled.label} in hand", why)
    agent = Agent(words[0])
    name = agent.label
    match verb:
        case "up":
            why = f"It would move you {_step(ours, agent)} or them {_step(theirs, agent)}."
            return Reason(f"Lay the {name} face up", why)
        case "down":
            assert position.face_up
            return Reason(f"Lay the {name} face down", _offer(turn, position.face_up, agent))
        case "discard":
            return Reason(f"Discard {with_article(name)}", _discard(turn, agent))
        case "recall":
            again = _step(ours.without(agent), agent)
            why = f"Recruiting it again would move you {again}, or you may keep it in hand."
            return Reason(f"Take back your {name}", why)
        case "steal":
            left = counted(theirs.agents.count(agent) - 1, name)
            why = f"It goes to your hand, and leaves them with {left}."
            return Reason(f"Take their {name}", why)
    held = counted(ours.agents.count(agent) + 1, name)
    return Reason(f"Recruit the {name}", f"You move {_step(ours, agent)}, and then have {held}.")


def _spaces(side: Side, agent: Agent) -> int:
    return side.recruiting(agent).progress - side.progress


def _step(side: Side, agent: Agent) -> str:
    return signed(_spaces(side, agent))


def _result(turn: TurnJudge, ours: Agent, theirs: Agent) -> bool | None:
    """Before any market card."""
    return turn.won(turn.ours.recruiting(ours), turn.theirs.recruiting(theirs))


def _offer(turn: TurnJudge, up: Agent, down: Agent) -> str:
    if _result(turn, down, up) and _result(turn, up, down):
        return "You win whichever card they take."
    up_taken, down_taken = _exchange(turn, down, up), _exchange(turn, up, down)
    return f"If they take face up, {up_taken}; if face down, {down_taken}."


def _exchange(turn: TurnJudge, ours: Agent, theirs: Agent) -> str:
    if (result := _result(turn, ours, theirs)) is not None:
        return "you win" if result else "you lose"
    return f"you move {_step(turn.ours, ours)} and they {_step(turn.theirs, theirs)}"


def _discard(turn: TurnJudge, agent: Agent) -> str:
    """What is wrong with holding this card."""
    cards, ours, theirs = turn.position.hand(turn.seat).cards or (), turn.ours, turn.theirs
    if turn.won(ours, theirs.recruiting(agent)) is False:
        return "It wins them the game if they get it, so it is hard to offer."
    if turn.won(ours.recruiting(agent), theirs) is False:
        return "It loses you the game if it is left to you, so it is hard to offer."
    if cards.count(agent) > 1:
        return (
            f"You hold {cards.count(agent)}, and one makes the same offers. A new name adds more."
        )
    moves = f"you {_step(ours, agent)} and them {_step(theirs, agent)}"
    own, other = ours.agents.count(agent), theirs.agents.count(agent)
    if agent in _SETS and own != other and (own > other) == (agent is Agent.DAREDEVIL):
        return f"With your {own} to their {other}, another in play suits them. It moves {moves}."
    if _spaces(theirs, agent) > _spaces(ours, agent):
        return f"It would move {moves}, so any offer with it leans their way."
    return f"It would move {moves}, and they choose first. A new card may threaten more."


def _take(turn: TurnJudge, face_up: bool) -> Reason:
    up, hidden = turn.position.face_up, turn.might_be_hidden()
    assert up
    what = f"Take the face-up {up.label}" if face_up else "Take the face-down card"
    own, other = (
        {card: _result(turn, up, card) if takes_up else _result(turn, card, up) for card in hidden}
        for takes_up in (face_up, not face_up)
    )
    if stakes := _stakes(own, other):
        return Reason(what, stakes)
    gets_up, gets_down = (turn.ours, turn.theirs)[:: 1 if face_up else -1]
    mean = signed(round(sum(_spaces(gets_down, card) for card in hidden) / len(hidden), 1))
    first, second = ("You", "them") if face_up else ("They", "you")
    gain = f"move {_step(gets_up, up)}"
    if up in _SETS:
        gain += f" and have {counted(gets_up.agents.count(up) + 1, up.label)}"
    return Reason(what, f"{first} {gain}; an average hidden card moves {second} {mean}.")


def _stakes(own: Mapping[Agent, bool | None], other: Mapping[Agent, bool | None]) -> str:
    """By the hidden card, how this take and the other would end. A rival hides none at random."""
    if len(results := set(own.values())) == 1 and None not in results:
        return f"You {'win' if results.pop() else 'lose'} whichever card is hidden."
    if set(other.values()) == {False}:
        return "The other card loses you the game, whichever is hidden."
    better = [card for card in own if RANK[own[card]] > RANK[other[card]]]
    worse = [card for card in own if RANK[own[card]] < RANK[other[card]]]
    if better:
        wins = [card for card in better if own[card]]
        gain = (
            f"wins if they hid {_any_of(wins)}"
            if wins
            else f"saves you if they hid {_any_of(better)}"
        )
        return f"It {gain}{', though not against every card' if worse else ''}."
    if worse:
        return f"It fails only if they hid {_any_of(worse)}; always fearing that invites bluffs."
    return ""


def _any_of(cards: Sequence[Agent]) -> str:
    if len(cards) > 2:
        return f"one of {spelled(len(cards))} kinds"
    return with_article(listed((card.label for card in cards), "or"))
