"""The turn: two actions, then perhaps a night."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Self

from spytui.rules.chance import Chance
from spytui.rules.contract import Move, Outcome
from spytui.rules.events import Event, Log
from spytui.rules.seats import Seat, Viewer, all_seats, sees
from spytui.rules.secret_of_the_woods.cards import (
    ACTIONS_A_TURN,
    CARD_NAMED,
    COUNTS,
    HAND_SIZE,
    LOOKERS,
    Card,
    Cards,
    in_all,
    less,
    plus,
    secret_score,
)
from spytui.rules.secret_of_the_woods.hidden import Hidden
from spytui.rules.secret_of_the_woods.traces import TOP, Place, Zone, ordered
from spytui.rules.secret_of_the_woods.view import Phase, Player, Position

REASON = "points"


class Woods:
    __slots__ = (
        "actions",
        "active",
        "areas",
        "deck_at_dawn",
        "hidden",
        "looking_at",
        "phase",
        "points",
        "turn",
        "turned_up",
    )

    def __init__(self, seats: int) -> None:
        self.hidden = Hidden(seats)
        self.areas: dict[Seat, Cards] = dict.fromkeys(all_seats(seats), ())
        self.points = dict.fromkeys(all_seats(seats), 0)
        self.phase = Phase.ACT
        self.turn = self.active = 1
        self.actions = ACTIONS_A_TURN
        self.deck_at_dawn = 0
        self.looking_at: Seat | None = None
        self.turned_up: Card | None = None

    def set_up(self, chance: Chance, log: Log) -> None:
        for seat in self.areas:
            cards = tuple(self.hidden.draw(seat, chance) for _ in range(HAND_SIZE))
            if log is not None:
                log.append(Event("dealt", seat, {}, {"cards": cards}, (seat,)))
        for seat in self.areas:
            card = self.hidden.deal_secret(seat, chance)
            if log is not None:
                log.append(Event("secret", seat, {}, {"card": card}, (seat,)))
        self.deck_at_dawn = self.hidden.deck

    def to_act(self) -> tuple[Seat, ...]:
        return () if self.phase is Phase.OVER else (self.active,)

    def moves(self, seat: Seat) -> Sequence[Move]:
        if seat != self.active or self.phase is Phase.OVER:
            return ()
        hand = self.hidden.hands[seat]
        if self.phase is Phase.ACT:
            return ("draw", *_each_kind("play", hand), *_uses(self.areas[seat], len(self.areas)))
        if self.phase is Phase.BUG:
            return ("keep", *_each_kind("swap hand", hand), "swap deck")
        if self.phase is Phase.BIRD:
            own = self.looking_at == seat
            return ("keep", "swap deck") if own else ("keep", "swap mine", "swap deck")
        return [
            move
            for owner, area in self.areas.items()
            for move in (f"give {owner}", *_each_kind(f"replace {owner}", area))
        ]

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        match move.split():
            case ["draw"]:
                self._draw(seat, 1, None, chance, log)
            case ["play", card]:
                self._play(seat, CARD_NAMED[card], log)
            case ["use", card, owner]:
                self._look(seat, CARD_NAMED[card], int(owner), log)
            case ["use", card]:
                self._use(seat, CARD_NAMED[card], chance, log)
            case ["give", owner]:
                self._place(seat, int(owner), None, log)
            case ["replace", owner, card]:
                self._place(seat, int(owner), CARD_NAMED[card], log)
            case words:
                self._swap(seat, words[1:], chance, log)
        if self.phase is Phase.ACT:
            self._finish_action(chance, log)

    def _draw(self, seat: Seat, count: int, by: Card | None, chance: Chance, log: Log) -> None:
        top = self.hidden.top
        cards = tuple(self.hidden.draw(seat, chance) for _ in range(min(count, self.hidden.deck)))
        if log is not None:
            known = top.card if cards and top and None in top.seen_by else None
            facts = {"count": len(cards), "by": by, "known": known}
            log.append(Event("drew", seat, facts, {"cards": cards}, (seat,)))

    def _play(self, seat: Seat, card: Card, log: Log) -> None:
        self.hidden.play(seat, card)
        self.areas[seat] = plus(self.areas[seat], card)
        if log is not None:
            log.append(Event("played", seat, {"card": card, "owner": seat}))

    def _use(self, seat: Seat, card: Card, chance: Chance, log: Log) -> None:
        if card is Card.MICE:
            self.turned_up, self.phase = self.hidden.turn_up(chance), Phase.MICE
            if log is not None:
                log.append(Event("turned-up", seat, {"card": self.turned_up}, reveals=True))
            return
        count = in_all(self.areas.values(), COUNTS[card])
        if card is Card.PLANT:
            self._draw(seat, count, card, chance, log)
            return
        self.points[seat] += count
        if log is not None:
            log.append(Event("scored", seat, {"by": card, "points": count}))

    def _look(self, seat: Seat, by: Card, owner: Seat, log: Log) -> None:
        new = seat not in self.hidden.secrets[owner].seen_by
        card = self.hidden.look(seat, owner)
        self.phase, self.looking_at = Phase(by.value), owner
        if log is not None:
            facts = {"by": by, "owner": owner}
            log.append(Event("looked", seat, facts, {"card": card}, (seat,), reveals=new))

    def _swap(self, seat: Seat, partner: list[str], chance: Chance, log: Log) -> None:
        owner = self.looking_at
        assert owner
        secret = {}
        match partner:
            case ["hand", card]:
                secret = {"laid": CARD_NAMED[card], "taken": self.hidden.secrets[owner].card}
                self.hidden.swap_with_hand(seat, CARD_NAMED[card], owner)
            case ["mine"]:
                self.hidden.swap_secrets(seat, owner)
            case ["deck"]:
                self.hidden.swap_with_deck(owner, chance)
        self.phase, self.looking_at = Phase.ACT, None
        if log is not None:
            kind = f"swapped-{partner[0]}" if partner else "kept"
            log.append(Event(kind, seat, {"owner": owner}, secret, (seat,)))

    def _place(self, seat: Seat, owner: Seat, replaced: Card | None, log: Log) -> None:
        card = self.turned_up
        assert card
        if replaced:
            self.areas[owner] = less(self.areas[owner], replaced)
            self.hidden.put_on_top(replaced)
        self.areas[owner] = plus(self.areas[owner], card)
        self.phase, self.turned_up = Phase.ACT, None
        if log is not None:
            log.append(Event("placed", seat, {"card": card, "owner": owner, "replaced": replaced}))

    def _finish_action(self, chance: Chance, log: Log) -> None:
        self.actions -= 1
        if not self.actions and self.hidden.deck >= self.deck_at_dawn:
            card, seen_by = self.hidden.put_top_away(chance)
            if log is not None:
                knowers = tuple(seat for seat in self.areas if seat in seen_by)
                log.append(
                    Event("night", None, {"left": self.hidden.deck}, {"card": card}, knowers)
                )
        if not self.hidden.deck:
            self._end(log)
        elif not self.actions:
            self.turn += 1
            self.active = self.active % len(self.areas) + 1
            self.actions, self.deck_at_dawn = ACTIONS_A_TURN, self.hidden.deck

    def _end(self, log: Log) -> None:
        self.phase = Phase.OVER
        for seat, area in self.areas.items():
            card = self.hidden.show_secret(seat)
            if log is not None:
                facts = {"card": card, "points": secret_score(card, area)}
                log.append(Event("revealed", seat, facts, reveals=True))

    def outcome(self) -> Outcome | None:
        if self.phase is not Phase.OVER:
            return None
        totals = {
            seat: self.points[seat] + secret_score(self.hidden.secrets[seat].card, area)
            for seat, area in self.areas.items()
        }
        best = max(totals.values())
        winners = tuple(seat for seat, total in totals.items() if total == best)
        return Outcome(winners, tuple(totals.values()), REASON)

    def view(self, viewer: Viewer) -> Position:
        hidden = self.hidden
        return Position(
            viewer=viewer,
            phase=self.phase,
            turn=self.turn,
            active=self.active,
            actions=self.actions,
            players=tuple(self._player(seat, viewer) for seat in self.areas),
            deck=hidden.deck,
            deck_at_dawn=self.deck_at_dawn,
            top=hidden.face_down(hidden.top, TOP, viewer) if hidden.top else None,
            turned_up=self.turned_up,
            looking_at=self.looking_at,
            nights=len(hidden.put_away),
            put_away=hidden.put_away if sees(viewer) else None,
            # A trace that has come down to one face-down card shows as that card instead.
            traces=ordered(
                trace
                for trace in hidden.traces.get(viewer, ())
                if len(trace.places) > 1 or min(trace.places).zone in (Zone.HAND, Zone.NIGHT)
            ),
            exposed=ordered(hidden.exposed.get(viewer, ())) if viewer else (),
        )

    def _player(self, seat: Seat, viewer: Viewer) -> Player:
        hidden, hand = self.hidden, self.hidden.hands[seat]
        secret = hidden.face_down(hidden.secrets[seat], Place(Zone.SECRET, seat), viewer)
        shown = hand if sees(viewer, seat) else None
        return Player(self.points[seat], self.areas[seat], len(hand), shown, secret)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.hidden, twin.areas = self.hidden.copy(), self.areas.copy()
        twin.points = self.points.copy()
        twin.take_turn_from(self)
        return twin

    def take_turn_from(self, other: "Woods | Position") -> None:
        self.phase, self.turn, self.active = other.phase, other.turn, other.active
        self.actions, self.deck_at_dawn = other.actions, other.deck_at_dawn
        self.looking_at, self.turned_up = other.looking_at, other.turned_up


@lru_cache(maxsize=8192)
def _each_kind(verb: str, cards: Cards) -> tuple[Move, ...]:
    return tuple(f"{verb} {card}" for card in Card if card in cards)


@lru_cache(maxsize=8192)
def _uses(area: Cards, seats: int) -> tuple[Move, ...]:
    return tuple(
        f"use {card} {owner}" if owner else f"use {card}"
        for card in Card
        if card in area
        for owner in (all_seats(seats) if card in LOOKERS else (None,))
    )
