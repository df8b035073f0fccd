"""Which rule forbids a move."""

from spytui.rules.agent_avenue.cards import AGENT_NAMED, Gear
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.contract import Move
from spytui.rules.text import listed, quoted

_EXPECTED = {
    Phase.OFFER: "the active player must offer two cards now: offer UP DOWN",
    Phase.LEAD: "the team must first choose which of them leads: lead SEAT",
    Phase.UP: "the leader must lay the face-up card now: up CARD",
    Phase.DOWN: "the leader's teammate must lay the face-down card now: down CARD",
    Phase.TAKE: "one of the two cards on offer must be taken now: take up, or take down",
    Phase.BUY: "a pawn that stops on a black market must take a card: buy CARD",
    Phase.RECRUIT: "the market card must be carried out now: recruit CARD",
    Phase.RECALL: "Spycation must take one of your agents back now: recall CARD",
    Phase.RETURN: "only the agent just recalled may be recruited again: recruit CARD, or keep",
    Phase.STEAL: "Mind Control must take one of the other side's agents now: steal CARD",
}
_RECRUITS = {
    Gear.OUTPOST: "Outpost recruits only a Sentinel",
    Gear.SECRET_RECRUIT: "Secret Recruit needs an agent that you have none of in play",
    Gear.DOUBLE_TROUBLE: "Double Trouble needs two alike in your hand",
}
_DIFFERENT_NAMES = "the two cards must have different names, unless the whole hand is one name"


def refusal(position: Position, move: Move) -> str:
    assert position.viewer
    hand, phase = position.hand(position.viewer), position.phase
    verb, *cards = move.split() or [""]
    if verb == "discard":
        if phase not in (Phase.OFFER, Phase.UP, Phase.DOWN):
            return "a discard comes only just before you lay your card"
        if not position.deck:
            return "there is no discarding once the deck is empty"
        if not hand.discards_left:
            return "you have used all your discards for this game"
        if len(cards) != 1:
            return "you discard one card at a time: discard CARD"
    elif verb != phase or len(cards) != (2 if phase is Phase.OFFER else 1):
        return _EXPECTED[phase]
    if phase in (Phase.LEAD, Phase.TAKE, Phase.RETURN):
        return _EXPECTED[phase]
    if phase is Phase.BUY:
        return f"the black market offers only {listed(position.supply)}"
    for card in cards:
        if card not in AGENT_NAMED:
            return f"there is no agent {quoted(card)}"
        label = AGENT_NAMED[card].label
        if phase in (Phase.RECALL, Phase.STEAL):
            owner = "your side" if phase is Phase.RECALL else "the other side"
            return f"{owner} has no {label} in play"
        if card not in (hand.cards or ()):
            return f"there is no {label} in your hand"
    return _RECRUITS[position.resolving] if position.resolving else _DIFFERENT_NAMES
