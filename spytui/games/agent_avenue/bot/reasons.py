"""Moves in plain words, with what the seat can tell of them."""

from collections.abc import Mapping, Sequence

from spytui.bots.contract import Reason
from spytui.games.agent_avenue.bot.evaluation import RANK, TurnJudge
from spytui.games.agent_avenue.bot.shopping import why_buy
from spytui.rules.agent_avenue.cards import FULL_SET, Agent, Gear
from spytui.rules.agent_avenue.side import Side
from spytui.rules.contract import Move
from spytui.rules.text import counted, listed, ordinal, signed, with_article

_SETS = (Agent.CODEBREAKER, Agent.DAREDEVIL)
_ALL_BUT_ONE = ordinal(FULL_SET - 1)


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
            return Reason(f"Take {Gear(gear).label}", why_buy(turn, Gear(gear)))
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


def _gain(turn: TurnJudge, ours: Agent, theirs: Agent) -> int:
    return _spaces(turn.ours, ours) - _spaces(turn.theirs, theirs)


def _nears_a_set(side: Side, agent: Agent | None, kind: Agent) -> bool:
    """Would it leave the side one short of winning by Codebreakers, or of losing by Daredevils?"""
    harmless = kind is Agent.DAREDEVIL and Gear.LEADER_OF_THE_PACK in side.gear
    return agent is kind and side.agents.count(kind) == FULL_SET - 2 and not harmless


def _set_threat(turn: TurnJudge, ours: Agent | None, theirs: Agent | None) -> str:
    if _nears_a_set(turn.ours, ours, Agent.CODEBREAKER):
        return f"you get a {_ALL_BUT_ONE} Codebreaker, one short of winning"
    if _nears_a_set(turn.theirs, theirs, Agent.DAREDEVIL):
        return f"they get a {_ALL_BUT_ONE} Daredevil, one short of losing"
    return ""


def _offer(turn: TurnJudge, up: Agent, down: Agent) -> str:
    """The take that the offer hopes for comes first."""
    falls = {"face-up": (down, up), "face-down": (up, down)}
    hoped, feared = sorted(
        falls, key=lambda take: (-RANK[_result(turn, *falls[take])], -_gain(turn, *falls[take]))
    )
    best, worst = _result(turn, *falls[hoped]), _result(turn, *falls[feared])
    good, bad = _exchange(turn, *falls[hoped]), _exchange(turn, *falls[feared])
    if best is not None and best == worst:
        return f"You {'win' if best else 'lose'} whichever card they take."
    if best:
        return f"You win if they take the {hoped} card; if not, {bad}."
    if worst is False:
        return f"A bluff: if they take the {hoped} card, {good}; if not, you lose."
    for take in (hoped, feared):
        if threat := _set_threat(turn, *falls[take]):
            return f"If they take the {take} card, {threat}."
    if good == bad:
        return f"It leaves them nothing to guess in the chase: either way, {good}."
    if _gain(turn, *falls[feared]) >= 0:
        return f"You lose no ground: {good} if they take the {hoped} card; if not, {bad}."
    if hoped == "face-up":
        return f"It hides the faster card: {good} if they leave it; if not, {bad}."
    return f"It shows the faster card: {good} if they leave it; if not, {bad}."


def _exchange(turn: TurnJudge, ours: Agent, theirs: Agent) -> str:
    if (result := _result(turn, ours, theirs)) is not None:
        return "you win" if result else "you lose"
    gain = _gain(turn, ours, theirs)
    return f"{'you' if gain > 0 else 'they'} gain {abs(gain)}" if gain else "neither gains"


def _discard(turn: TurnJudge, agent: Agent) -> str:
    """What is wrong with holding this card."""
    cards, ours, theirs = turn.position.hand(turn.seat).cards or (), turn.ours, turn.theirs
    if turn.won(ours, theirs.recruiting(agent)) is False:
        return "It wins them the game if they get it, so it is hard to offer."
    if turn.won(ours.recruiting(agent), theirs) is False:
        return "It loses you the game if it is left to you, so it is hard to offer."
    if cards.count(agent) == 1 and turn.won(ours.recruiting(agent), theirs):
        return "It would win you the game only if they left it to you. A new card may be surer."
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
    if _spaces(theirs, agent) == _spaces(ours, agent):
        return f"It moves either side {_step(ours, agent)}, so it gains no ground. A new card may."
    return f"It gives up a card that moves {moves}, for the chance of a bigger threat."


def _take(turn: TurnJudge, face_up: bool) -> Reason:
    up, hidden = turn.position.face_up, turn.might_be_hidden()
    assert up
    what = f"Take the face-up {up.label}" if face_up else "Take the face-down card"
    own, other = (
        {card: _result(turn, up, card) if takes_up else _result(turn, card, up) for card in hidden}
        for takes_up in (face_up, not face_up)
    )
    if stakes := _stakes(own, other, hidden):
        return Reason(what, stakes)
    if threat := _set_threat(turn, *((up, None) if face_up else (None, up))):
        return Reason(what, f"This way {threat}.")
    if face_up and _nears_a_set(turn.theirs, up, Agent.CODEBREAKER):
        return Reason(what, f"It denies them a {_ALL_BUT_ONE} Codebreaker, one short of winning.")
    if not face_up and _nears_a_set(turn.ours, up, Agent.DAREDEVIL):
        return Reason(what, f"It spares you a {_ALL_BUT_ONE} Daredevil, one short of losing.")
    by_up = sum(_gain(turn, up, card) for card in hidden) / len(hidden)
    by_down = sum(_gain(turn, card, up) for card in hidden) / len(hidden)
    this, that = (by_up, by_down) if face_up else (by_down, by_up)
    later = turn.ours.recruiting(up)
    if face_up and this <= that and up is Agent.CODEBREAKER:
        return Reason(what, f"It counts towards your {FULL_SET} Codebreakers, and not theirs.")
    if face_up and this <= that and _spaces(later, up) > max(_spaces(turn.ours, up), 0):
        now, then = _step(turn.ours, up), _step(later, up)
        return Reason(what, f"It moves you {now} now, but your next {up.label} would move {then}.")
    here, there = (signed(round(gain, 1)) for gain in (this, that))
    return Reason(what, f"On average it nets you {here} spaces on them; the other card, {there}.")


def _stakes(
    own: Mapping[Agent, bool | None], other: Mapping[Agent, bool | None], hidden: Sequence[Agent]
) -> str:
    """By the hidden card, how this take and the other would end. A rival hides none at random."""
    if len(results := set(own.values())) == 1 and None not in results:
        return f"You {'win' if results.pop() else 'lose'} whichever card is hidden."
    if set(other.values()) == {False}:
        return "The other card loses you the game, whichever is hidden."
    better = [card for card in hidden if RANK[own[card]] > RANK[other[card]]]
    worse = [card for card in hidden if RANK[own[card]] < RANK[other[card]]]
    if better:
        wins = [card for card in better if own[card]]
        gain = (
            f"wins if they hid {_any_of(wins)}"
            if wins
            else f"saves you if they hid {_any_of(better)}"
        )
        risk = f", but is worse for {len(worse)} of {len(hidden)} cards" if worse else ""
        return f"It {gain}{risk}."
    if worse and all(own[card] is None for card in worse):
        return f"It misses a win only if they hid {_any_of(worse)}."
    if worse:
        return f"It fails only if they hid {_any_of(worse)}; fearing it invites bluffs."
    return ""


def _any_of(cards: Sequence[Agent]) -> str:
    kinds = dict.fromkeys(cards)
    if len(kinds) > 2:
        return f"any of {len(cards)} cards"
    return with_article(listed((card.label for card in kinds), "or"))
