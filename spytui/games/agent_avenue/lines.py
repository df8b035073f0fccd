"""Agent Avenue in sentences."""

from collections.abc import Iterable, Iterator, Sequence

from spytui.games.agent_avenue.widgets.effects import effect
from spytui.match.view import View
from spytui.plain.voice import Part, Voice, last
from spytui.plain.wording import tallied
from spytui.rules.agent_avenue.cards import AGENTS, Agent, Gear, printed
from spytui.rules.agent_avenue.clues import surely_held
from spytui.rules.agent_avenue.side import MARKET_SPACES, SPACES, Side
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.text import counted, listed, signed

_QUESTIONS = {
    Phase.OFFER: "Which card do you offer face up? You then add one face down.",
    Phase.LEAD: "It is your team's turn. Who lays the face-up card?",
    Phase.UP: "Which card do you offer face up? Your teammate adds the hidden one.",
    Phase.DOWN: "Which card do you lay face down?",
    Phase.TAKE: "Which card do you take? The other side gets the other.",
    Phase.BUY: "You stopped at the black market. Which card do you take?",
    Phase.RECRUIT: "Which card do you recruit from your hand?",
    Phase.RECALL: "Spycation: which of your agents do you take back into your hand?",
    Phase.RETURN: "Spycation: do you recruit that agent again?",
    Phase.STEAL: "Mind Control: which of the other side's agents do you take into your hand?",
}
_EFFECTS = {"$": "to a market", "catch": "and a catch", "caught": "and being caught"}
_ENDS = {"wins": "a win", "loses": "a loss"}


class AvenueVoice(Voice[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        yield f"Turn {position.turn}, with {counted(position.deck, 'card')} in the deck."
        own = position.side_index(view.seat)
        for index in (own, 1 - own):
            yield _standing(position, position.sides[index], position.sides[1 - index], names)
        if position.advanced:
            yield f"The market has {listed(gear.label for gear in position.supply) or 'sold out'}."
        if view.seat:
            yield f"Your hand: {_cards(position.hand(view.seat).cards or ())}."
        if position.face_up:
            hidden = position.face_down.label if position.face_down else "a card"
            down = f", and {hidden} face down" * (position.phase is Phase.TAKE)
            yield f"On offer: {position.face_up.label} face up{down}."

    def notes(self, view: View[Position], names: Names) -> Iterator[str]:
        position, unseen = view.position, view.position.unseen()
        yield "An agent's moves are for a side's first, second and third copy of it."
        for agent, card in AGENTS.items():
            moves = ", ".join(printed(agent))
            yield f"{agent.label}: {moves}. Unseen: {unseen.count(agent)} of {card.copies}."
        for seat, hand in enumerate(position.hands, 1):
            held = f"{counted(hand.size, 'card')} and {counted(hand.discards_left, 'discard')}"
            yield f"{names.do(seat, 'have', 'has')} {held}."
            if hand.discards:
                yield f"{names(seat)} discarded {_cards(hand.discards)}."
            if known := surely_held(hand.readings):
                yield f"{names.do(seat, 'are', 'is')} known to hold {_cards(known)}."
        for side in position.sides:
            yield from _gear(f"held by {names(*side.seats)}", side.gear)
        yield from _gear("on the market", position.supply)

    def ending(self, view: View[Position], names: Names) -> Iterator[str]:
        position = view.position
        for side in position.sides:
            moved = f"{names(*side.seats)} moved {signed(side.progress)} in all"
            yield f"{moved}, and recruited {_cards(side.agents)}."
        for seat, hand in enumerate(position.hands, 1):
            discards = f", and had discarded {_cards(hand.discards)}" if hand.discards else ""
            yield f"{names(seat)} held {_cards(hand.cards or ())}{discards}."
        if position.face_down:
            yield f"The face-down card on offer was the {position.face_down.label}."
        yield f"Left in the deck: {_cards(position.unseen())}."

    def ordered(self, view: View[Position]) -> Sequence[Move]:
        return last(view.moves, "discard")

    def parts(self, view: View[Position], names: Names, move: Move) -> Iterator[Part]:
        position, (verb, *cards) = view.position, move.split()
        question = _QUESTIONS[position.phase]
        if verb == "discard":
            left = position.hand(view.seat or 1).discards_left
            yield Part(question, "Discard a card first", lambda: f"Discards left: {left}.")
            question = "Which card do you discard? You draw another."
        elif verb == "offer":
            up, own = Agent(cards[0]), position.side_index(view.seat)
            yield Part(
                question,
                f"{up.label} face up",
                lambda: (
                    f"For you it is {_effect(position, own, up)}; "
                    f"for them, {_effect(position, 1 - own, up)}."
                ),
            )
            question = f"The {up.label} goes face up. Which card goes face down?"
        yield Part(question)


def _standing(position: Position, side: Side, other: Side, names: Names) -> str:
    needs = counted(max(side.needs(other), 0), "space")
    text = f"{names(*side.seats)} must gain {needs} for a catch."
    text += f" Agents: {_cards(side.agents, 'none')}."
    if side.gear:
        text += f" Market cards: {listed(gear.label for gear in side.gear)}."
    if position.advanced:
        ahead = min((space - side.space - 1) % SPACES + 1 for space in MARKET_SPACES)
        text += f" The next market is {counted(ahead, 'space')} on."
    return text


def _effect(position: Position, index: int, agent: Agent) -> str:
    move, _, mark = effect(position, index, agent)[0].partition(" ")
    return _ENDS.get(move) or f"a move of {move} {_EFFECTS.get(mark, '')}".strip()


def _cards(cards: Iterable[Agent], nothing: str = "nothing") -> str:
    return tallied((card.label for card in sorted(cards)), nothing)


def _gear(where: str, cards: Iterable[Gear]) -> Iterator[str]:
    return (f"{gear.label}, {where}: {gear.effect}" for gear in cards)


VOICE = AvenueVoice()
