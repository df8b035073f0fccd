"""What Agent Avenue asks at each decision."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from spytui.games.agent_avenue.wording.effects import (
    after_exchange,
    effect,
    ends_at_market,
    exchange_winner,
)
from spytui.match.view import View
from spytui.rules.agent_avenue import GAME, market
from spytui.rules.agent_avenue.cards import INSTANT, Agent, Gear
from spytui.rules.agent_avenue.side import Side
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.contract import Move
from spytui.rules.names import Names, sentence
from spytui.rules.text import listed, signed
from spytui.wording.prompts import Choice, Draft, Prompt, numbered, refused


class Spot(Enum):
    """Where a choice is. A target is one of these, or a pair of one and what lies there."""

    HAND = auto()
    """With a place in the hand."""
    MARKET = auto()
    """With a `Gear`."""
    FACE_UP = auto()
    FACE_DOWN = auto()
    DISCARD = auto()


DISCARDING = Spot.DISCARD
"""The draft of a discard, and its button."""
_ENDS = ((True, "win"), (False, "lose"))
_STEP_TOPICS = {
    Phase.OFFER: "offer",
    Phase.LEAD: "teams",
    Phase.UP: "teams",
    Phase.DOWN: "teams",
    Phase.TAKE: "take",
    Phase.BUY: "market",
    Phase.OVER: "winning",
}


class FaceUp(NamedTuple):
    """The draft of an offer whose face-up card is chosen."""

    place: int


def prompt(view: View[Position], names: Names, draft: Draft) -> Prompt:
    return _Asker(view, names).ask(draft)


def topic(position: Position, draft: Draft) -> str:
    if draft == DISCARDING:
        return "discard"
    return position.resolving or _STEP_TOPICS[position.phase]


def _moves(side: Side, cards: Sequence[Agent]) -> str:
    """'+2', or for a hidden card '−1 to +6 (+1.2 on average)'."""
    moves = [side.recruiting(card).progress - side.progress for card in cards]
    if min(moves) == max(moves):
        return signed(moves[0])
    mean = signed(round(sum(moves) / len(moves), 1))
    return f"{signed(min(moves))} to {signed(max(moves))} ({mean} on average)"


class _Asker:
    def __init__(self, view: View[Position], names: Names) -> None:
        assert view.seat
        self.view, self.position, self.names, self.seat = view, view.position, names, view.seat
        self.hand = self.position.hand(self.seat).cards or ()
        self.index = self.position.side_index(self.seat)
        self.rivals = self.position.sides[1 - self.index].seats

    def ask(self, draft: Draft) -> Prompt:
        if draft == DISCARDING:
            question = "Choose a card to discard face down. You draw another."
            return Prompt(question, self._from_hand("discard"))
        if isinstance(draft, FaceUp):
            return self._complete_offer(draft.place)
        asks: dict[Phase, Callable[[], Prompt]] = {
            Phase.OFFER: self._begin_offer,
            Phase.LEAD: self._lead,
            Phase.UP: self._lay_for_team,
            Phase.DOWN: self._lay_for_team,
            Phase.TAKE: self._take,
            Phase.BUY: self._buy,
            Phase.RECRUIT: self._recruit,
            Phase.RETURN: self._return,
        }
        return asks.get(self.position.phase, self._pick_up)()

    def _choice(self, place: int, move: Move, detail: str = "") -> Choice:
        target, card = (Spot.HAND, place), self.hand[place]
        if move in self.view.moves:
            return Choice(target, card.label, move, detail=detail, topic=card)
        return refused(target, card.label, GAME.refusal(self.position, move), card)

    def _from_hand(self, verb: str) -> list[Choice]:
        cards = enumerate(self.hand)
        return numbered([self._choice(n, f"{verb} {c}") for n, c in cards])

    def _discarding(self) -> Choice:
        label, left = "Discard first", self.position.hand(self.seat).discards_left
        move = f"discard {self.hand[0]}"
        if move not in self.view.moves:
            rule = GAME.refusal(self.position, move)
            return refused(DISCARDING, label, rule, "discard")._replace(key="x", button=True)
        detail = f"Swap a card for a new one. Discards left: {left}."
        return Choice(
            DISCARDING, label, then=DISCARDING, key="x", detail=detail, topic="discard", button=True
        )

    def _worth(self, card: Agent) -> str:
        own, theirs = (effect(self.position, i, card) for i in (self.index, 1 - self.index))
        return f"You would {own.in_words}. They would {theirs.in_words}."

    def _begin_offer(self) -> Prompt:
        cards = [
            Choice(
                (Spot.HAND, n),
                f"{card.label} face up",
                then=FaceUp(n),
                detail=self._worth(card),
                topic=card,
            )
            for n, card in enumerate(self.hand)
        ]
        question = "Your turn. First choose the card to offer face up."
        return Prompt(question, [*numbered(cards), self._discarding()])

    def _complete_offer(self, place: int) -> Prompt:
        up = self.hand[place]
        cards = [
            refused((Spot.HAND, n), card.label, "that is your face-up card", card)
            if n == place
            else self._choice(n, f"offer {up} {card}", self._offer(up, card))
            for n, card in enumerate(self.hand)
        ]
        return Prompt(
            f"Now choose the card to lay face down, beside the {up.label}.", numbered(cards)
        )

    def _offer(self, up: Agent, down: Agent) -> str:
        return (
            f"If they take face up: {self._exchange(down, up)}. "
            f"Face down: {self._exchange(up, down)}."
        )

    def _exchange(self, mine: Agent, theirs: Agent) -> str:
        won = exchange_winner(self.position, self.index, mine, theirs)
        if won is not None:
            end = "WIN" if won else "LOSE"
            unsure = ends_at_market(self.position, self.index, mine, theirs)
            return f"YOU MAY {end}" if unsure else f"YOU {end}"
        side, other = self.position.sides[self.index], self.position.sides[1 - self.index]
        moved, other_moved = after_exchange(self.position, self.index, mine, theirs)
        own, rival = moved.progress - side.progress, other_moved.progress - other.progress
        return f"you {signed(own)}, they {signed(rival)}"

    def _lead(self) -> Prompt:
        own = "You lay the face-up card, and your teammate adds the hidden one."
        theirs = "Your teammate lays the face-up card, and you add the hidden one."
        seats = [
            Choice(
                s,
                sentence(self.names.do(s, "lead")),
                f"lead {s}",
                detail=own if s == self.seat else theirs,
                button=True,
            )
            for s in self.position.deciders
        ]
        return Prompt("Your team's turn. Who lays the face-up card?", numbered(seats))

    def _lay_for_team(self) -> Prompt:
        up = self.position.face_up
        cards = self._from_hand("down" if up else "up")
        if not up:
            question = "Choose the face-up card. Your teammate hides another."
            cards = [
                c._replace(detail=self._worth(a)) for c, a in zip(cards, self.hand, strict=True)
            ]
            return Prompt(question, [*cards, self._discarding()])
        cards = [
            c._replace(detail=self._offer(up, a)) for c, a in zip(cards, self.hand, strict=True)
        ]
        question = f"Choose the card to lay face down, beside the {up.label}."
        return Prompt(question, [*cards, self._discarding()])

    def _take(self) -> Prompt:
        up = self.position.face_up
        assert up
        unseen = [card for card in self.position.unseen() if card is not up] or [up]

        def risks(exchanges: Sequence[tuple[Agent, Agent]], gambler: str, move: str) -> str:
            winners = [exchange_winner(self.position, self.index, *each) for each in exchanges]
            if all(won is None for won in winners):
                return move
            unsure = any(
                won is not None and ends_at_market(self.position, self.index, *each)
                for won, each in zip(winners, exchanges, strict=True)
            )
            if len(unseen) == 1:
                verb = ("may " if unsure else "") + ("win" if winners[0] else "lose")
                return f"{gambler} get the {unseen[0].label}, and you {verb} the game."
            would = "could" if unsure else "would"
            ends = [f"{winners.count(won)} {would} {verb}" for won, verb in _ENDS if won in winners]
            return f"{gambler} get one of {len(unseen)} unseen cards: {listed(ends)} you the game."

        keep_up, keep_down = [(up, card) for card in unseen], [(card, up) for card in unseen]
        side, other = self.position.sides[self.index], self.position.sides[1 - self.index]
        up_gives = f"You move {_moves(side, [up])}, and they move {_moves(other, unseen)}."
        down_gives = f"You move {_moves(side, unseen)}, and they move {_moves(other, [up])}."
        choices = [
            Choice(
                Spot.FACE_UP,
                f"Take the face-up {up.label}",
                "take up",
                detail=risks(keep_up, "They", up_gives),
                topic=up,
            ),
            Choice(
                Spot.FACE_DOWN,
                "Take the face-down card",
                "take down",
                detail=risks(keep_down, "You", down_gives),
            ),
        ]
        question = f"Take one. {self.names.do(self.rivals, 'get')} the other."
        return Prompt(question, numbered(choices))

    def _buy(self) -> Prompt:
        choices = [
            Choice(
                (Spot.MARKET, gear),
                gear.label,
                f"buy {gear}",
                detail=f"{gear.effect} {self._use_of(gear)}",
                topic=gear,
            )
            for gear in self.position.supply
        ]
        return Prompt("You stopped at the black market. Take a card.", numbered(choices))

    def _use_of(self, gear: Gear) -> str:
        if gear not in INSTANT:
            return "It stays with you for the rest of the game."
        if gear is Gear.SURVEILLANCE_TRUCK or (gear is Gear.SMOKE_SCREEN and self.position.deck):
            return "It acts at once."
        sides = self.position.sides
        kinds = sorted(
            set(market.targets(gear, self.hand, sides[self.index], sides[1 - self.index]))
        )
        if not kinds:
            return "It would do nothing just now."
        if len(kinds) > 3:
            return f"You must use it at once, on any of {len(kinds)} kinds."
        return f"You must use it at once, on {listed((kind.label for kind in kinds), 'or')}."

    def _recruit(self) -> Prompt:
        assert self.position.resolving
        question = f"{self.position.resolving.label}: choose the card to recruit from your hand."
        return Prompt(question, self._from_hand("recruit"))

    def _return(self) -> Prompt:
        agent = self.position.recalled
        assert agent
        result = effect(self.position, self.index, agent).in_words
        choices = [
            Choice(
                "again",
                "Recruit it again",
                f"recruit {agent}",
                detail=f"You would {result}.",
                button=True,
            ),
            Choice("keep", "Keep it in hand", "keep", button=True),
        ]
        return Prompt(f"Spycation: what of the {agent.label}?", numbered(choices))

    def _pick_up(self) -> Prompt:
        own = self.position.phase is Phase.RECALL
        side = self.position.sides[self.index if own else 1 - self.index]
        choices = []
        for move in self.view.moves:
            agent = Agent(move.split()[1])
            again = signed(side.without(agent).next_move(agent))
            detail = (
                f"Nobody moves. Recruiting it again would move you {again}."
                if own
                else f"Nobody moves. Their next {agent.label} would then move them {again}."
            )
            choices.append(
                Choice(agent, agent.label, move, detail=detail, topic=agent, button=True)
            )
        question = (
            "Spycation: take one of your agents back into your hand."
            if own
            else "Mind Control: take one of the other side's agents into your hand."
        )
        return Prompt(question, numbered(choices))
