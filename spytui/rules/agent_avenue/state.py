"""A turn of Agent Avenue: Play, Recruit, End."""

from collections.abc import Sequence
from typing import Self

from spytui.rules.agent_avenue import market
from spytui.rules.agent_avenue.cards import AGENT_NAMED, HAND_SIZE, Agent
from spytui.rules.agent_avenue.clues import Seen
from spytui.rules.agent_avenue.ending import cards_run_out, judge
from spytui.rules.agent_avenue.hands import (
    each_kind,
    may_hide,
    offers,
    offers_and_discards,
)
from spytui.rules.agent_avenue.table import Table
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.chance import Chance
from spytui.rules.contract import Move, Outcome
from spytui.rules.events import Event, Log
from spytui.rules.seats import Seat, Viewer, sees

_TAKES = ("take up", "take down")
# Bots play millions of these turns, and in Python 3.11 naming an enum's member costs a call.
_OFFER, _TAKE, _TURNED_UP = Phase.OFFER, Phase.TAKE, Seen.TURNED_UP
_DISCARDS = {f"discard {card}": card for card in Agent}
_OFFERS = {f"offer {up} {down}": (up, down) for up in Agent for down in Agent}


class Avenue(Table):
    __slots__ = ()

    def set_up(self, chance: Chance, log: Log) -> None:
        for seat in self.hands:
            self._draw(seat, HAND_SIZE, chance, log)
        market.restock(self, chance, log)
        self._begin_turn(log)

    def to_act(self) -> tuple[Seat, ...]:
        return self.deciders

    def outcome(self) -> Outcome | None:
        return self.result

    def moves(self, seat: Seat) -> Sequence[Move]:
        if seat not in self.deciders:
            return ()
        phase = self.phase
        if phase is _TAKE:
            return _TAKES
        hand = self.hands[seat]
        cards = tuple(hand.cards)
        may_discard = hand.discards_left and self.deck
        if phase is _OFFER:
            return offers_and_discards(cards) if may_discard else offers(cards)
        if phase is Phase.UP:
            plays = each_kind("up", cards)
        elif phase is Phase.DOWN:
            plays = each_kind("down", may_hide(cards, self.face_up))
        elif phase is Phase.LEAD:
            return [f"lead {member}" for member in self.deciders]
        else:
            return market.moves(self, seat)
        return plays + each_kind("discard", cards) if may_discard else plays

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        if self.phase is _TAKE:
            self._take(seat, move == "take up", log)
        elif offer := _OFFERS.get(move):
            self._lay_face_up(seat, offer[0])
            self._lay_face_down(seat, offer[1], chance, log)
        elif discarded := _DISCARDS.get(move):
            self._discard(seat, discarded, chance, log)
        else:
            self._apply_rarer(seat, move, chance, log)

    def _apply_rarer(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        match move.split():
            case ["lead", leader]:
                self.ask(Phase.UP, int(leader))
                if log is not None:
                    log.append(Event("leads", int(leader)))
            case ["up", card]:
                self._lay_face_up(seat, AGENT_NAMED[card])
                self.ask(Phase.DOWN, *(s for s in self.sides[self.active].seats if s != seat))
                if log is not None:
                    log.append(Event("laid-up", seat, {"up": self.face_up}))
            case ["down", card]:
                self._lay_face_down(seat, AGENT_NAMED[card], chance, log)
            case words:
                if market.apply(self, seat, words, chance, log):
                    self._shop_or_end(log)

    # 1. Play

    def _begin_turn(self, log: Log) -> None:
        seats = self.sides[self.active].seats
        self.phase, self.deciders = _OFFER if len(seats) == 1 else Phase.LEAD, seats
        if log is not None:
            log.append(Event("turn", None, {"turn": self.turn, "seats": seats}))

    def _discard(self, seat: Seat, card: Agent, chance: Chance, log: Log) -> None:
        self.hands[seat].discard(card)
        if log is not None:
            log.append(Event("discarded", seat, {}, {"card": card}, (seat,)))
        self._draw(seat, 1, chance, log)

    def _lay_face_up(self, seat: Seat, card: Agent) -> None:
        self.hands[seat].play(card)
        self.face_up, self.laid_by = card, (seat,)

    def _lay_face_down(self, seat: Seat, card: Agent, chance: Chance, log: Log) -> None:
        hand = self.hands[seat]
        hand.hide(card, self.face_up)
        self.face_down = card
        self.laid_by += (seat,)
        self.phase, self.deciders = _TAKE, self.sides[1 - self.active].seats
        if log is not None:
            public = {"up": self.face_up, "alone": self.laid_by[0] == seat}
            log.append(Event("offered", seat, public, {"down": card}, (seat,)))
        if self.laid_by[0] != seat:
            self.refill(self.laid_by[0], chance, log)
        self._draw(seat, HAND_SIZE - len(hand.cards), chance, log)

    # 2. Recruit

    def _take(self, seat: Seat, face_up: bool, log: Log) -> None:
        up, down = self.face_up, self.face_down
        assert up and down
        taken, left = (up, down) if face_up else (down, up)
        self.hands[self.laid_by[1]].add_clue(_TURNED_UP, down)
        self.face_up, self.face_down, self.laid_by = None, None, ()
        active, sides = self.active, self.sides
        offerers, takers = sides[active], sides[1 - active]
        if self.advanced:
            self.recruit(active, left)
            self.recruit(1 - active, taken)
        else:
            sides[active], sides[1 - active] = offerers.recruiting(left), takers.recruiting(taken)
        if log is not None:
            facts = {
                "which": "up" if face_up else "down",
                "taken": market.recruit_facts(takers, taken),
                "left": market.recruit_facts(offerers, left),
            }
            log.append(Event("took", seat, facts, reveals=True))
        if self.shoppers:
            self._shop_or_end(log)
        else:
            self._end_turn(log)

    def _shop_or_end(self, log: Log) -> None:
        if self.shoppers and self.supply:
            self.ask(Phase.BUY, *self.sides[self.shoppers[0]].seats)
        else:
            self.shoppers = ()
            self._end_turn(log)

    # 3. End

    def _end_turn(self, log: Log) -> None:
        self.result = self.judged()
        if self.result:
            self.ask(Phase.OVER)
        else:
            self.turn += 1
            self.active = 1 - self.active
            self._begin_turn(log)

    def judged(self) -> Outcome | None:
        waiting = self.sides[1 - self.active]
        if self.deck:
            return judge(self.sides[self.active], waiting)
        hands = [len(self.hands[seat].cards) for seat in waiting.seats]
        return judge(self.sides[self.active], waiting, cards_run_out(0, hands))

    def view(self, viewer: Viewer) -> Position:
        return Position(
            viewer=viewer,
            advanced=self.advanced,
            turn=self.turn,
            phase=self.phase,
            deciders=self.deciders,
            sides=(self.sides[0], self.sides[1]),
            active=self.active,
            hands=tuple(hand.view(sees(viewer, seat)) for seat, hand in self.hands.items()),
            deck=len(self.deck),
            face_up=self.face_up,
            face_down=self.face_down if sees(viewer, *self.laid_by[1:]) else None,
            laid_by=self.laid_by,
            supply=self.supply,
            market_deck=self.market_deck,
            shoppers=self.shoppers,
            resolving=self.resolving,
            recalled=self.recalled,
        )

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.take_public_from(self)
        twin.hands = {seat: hand.copy() for seat, hand in self.hands.items()}
        twin.deck = self.deck[:]
        twin.face_down = self.face_down
        twin.result = self.result
        return twin

    def take_public_from(self, source: "Avenue | Position") -> None:
        self.advanced = source.advanced
        self.sides = list(source.sides)
        self.turn = source.turn
        self.active = source.active
        self.phase = source.phase
        self.deciders = source.deciders
        self.face_up = source.face_up
        self.laid_by = source.laid_by
        self.supply = source.supply
        self.market_deck = source.market_deck
        self.shoppers = source.shoppers
        self.resolving = source.resolving
        self.recalled = source.recalled
