"""A game of Zoologistics: turns of research or spying, then the copies."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from typing import Any, Self

from spytui.rules.chance import Chance
from spytui.rules.contract import Move, Outcome
from spytui.rules.events import Event, Log
from spytui.rules.seats import Seat, Viewer, all_seats, sees
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import DECKS, Lab, Recipe, Spot
from spytui.rules.zoologistics.scoring import judge, tallies
from spytui.rules.zoologistics.view import Copy, Keeper, Phase, Position


class Zoo:
    __slots__ = ("active", "bag", "board", "copies", "dice", "keepers", "phase", "recipes", "round")

    def __init__(self, seats: int) -> None:
        self.round, self.active, self.phase = 1, 1, Phase.CHOOSE
        self.board: tuple[Lab, ...] = ()
        self.bag = [lab for lab in Lab for _ in range(pieces.TOKENS_A_LAB)]
        self.dice: tuple[int, int] | None = None
        self.keepers = [Keeper()] * seats
        self.recipes: tuple[Recipe, ...] = ()
        self.copies: list[tuple[Copy, ...]] = [()] * seats

    def set_up(self, chance: Chance, log: Log) -> None:
        decks = {spot: list(deck) for spot, deck in DECKS.items()}
        for seat in all_seats(len(self.keepers)):
            recipe = tuple(chance.pick(f"trait {seat}", decks[spot], bag=spot) for spot in Spot)
            for spot, trait in zip(Spot, recipe, strict=True):
                decks[spot].remove(trait)
            self.recipes += (recipe,)
        self._refill(chance)
        if log is not None:
            for seat, recipe in enumerate(self.recipes, 1):
                log.append(Event("dealt", seat, {}, {"recipe": recipe}, (seat,)))

    def to_act(self) -> tuple[Seat, ...]:
        if self.phase in (Phase.COPY, Phase.OVER):
            return tuple(seat for seat, keeper in enumerate(self.keepers, 1) if not keeper.done)
        return (self.active,)

    def outcome(self) -> Outcome | None:
        if self.phase is not Phase.OVER:
            return None
        return judge(tallies(self.keepers, self.recipes, self.copies))

    def moves(self, seat: Seat) -> Sequence[Move]:
        if seat not in self.to_act():
            return ()
        if self.phase is Phase.COPY:
            return _copy_moves(seat, len(self.keepers))
        if not self.dice:
            return _turn_moves(self.board)
        points = self.keepers[seat - 1].spy_points
        pips = pips_to_reach(self.dice, seat, len(self.keepers))
        return [*(f"look {r} {spot}" for (r, spot), n in pips.items() if n <= points), "withdraw"]

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        match move.split():
            case ["research", *labs]:
                self._research(seat, tuple(map(Lab, labs)), chance, log)
            case ["spy"]:
                first, second = (chance.pick("die", pieces.DIE, bag="dice") for _ in range(2))
                self.dice, self.phase = (first, second), Phase.SPY
                if log is not None:
                    log.append(Event("rolled", seat, {"dice": self.dice}))
            case ["look", rival, spot]:
                self._look(seat, int(rival), Spot(spot), log)
            case ["withdraw"]:
                if log is not None:
                    log.append(Event("withdrew", seat))
                self._end_turn(log)
            case ["copy", rival, *recipe]:
                self._write_copy(seat, Copy(int(rival), tuple(recipe)), log)
            case _:
                self._finish_copying(seat, log)

    def _research(self, seat: Seat, labs: tuple[Lab, ...], chance: Chance, log: Log) -> None:
        board = list(self.board)
        for lab in labs:
            board.remove(lab)
        self.board = tuple(board)
        self._change(seat, tokens=tuple(sorted(self.keepers[seat - 1].tokens + labs)))
        self._refill(chance)
        if log is not None:
            log.append(Event("researched", seat, {"labs": labs}))
        self._end_turn(log)

    def _refill(self, chance: Chance) -> None:
        while len(self.board) < pieces.BOARD_TOKENS:
            token = chance.pick("token", self.bag, bag="bag")
            self.bag.remove(token)
            self.board = tuple(sorted((*self.board, token)))

    def _look(self, seat: Seat, rival: Seat, spot: Spot, log: Log) -> None:
        """Everyone sees where. A card new to the spy earns a spy point."""
        looked = self.keepers[seat - 1].looked
        new = (rival, spot) not in looked
        if new:
            self._change(seat, looked=(*looked, (rival, spot)))
        if log is not None:
            public = {"rival": rival, "spot": spot, "new": new}
            trait = self.recipes[rival - 1][list(Spot).index(spot)]
            log.append(Event("looked", seat, public, {"trait": trait}, (seat, rival), reveals=True))
        self._end_turn(log)

    def _end_turn(self, log: Log) -> None:
        seats = len(self.keepers)
        self.dice, self.phase = None, Phase.CHOOSE
        if self.active < seats:
            self.active += 1
        elif self.round < pieces.rounds(seats):
            self.round, self.active = self.round + 1, 1
        else:
            self._begin_copying(log)

    def _begin_copying(self, log: Log) -> None:
        self.phase = Phase.COPY
        for seat, recipe in enumerate(self.recipes, 1):
            created = not pieces.missing(recipe, self.keepers[seat - 1].tokens)
            self._change(seat, created=created, done=not created)
        if log is not None:
            creators = tuple(seat for seat, each in enumerate(self.keepers, 1) if each.created)
            log.append(Event("time", None, {"creators": creators}, reveals=True))
        self._show_all_if_done(log)

    def _write_copy(self, seat: Seat, copy: Copy, log: Log) -> None:
        keeper = self.keepers[seat - 1]
        self.copies[seat - 1] += (copy,)
        self._change(seat, copies_made=keeper.copies_made + 1)
        if log is not None:
            log.append(Event("copied", seat, {}, {"copy": copy}, (seat,)))
        if keeper.copies_made + 1 == pieces.copies_allowed(len(self.keepers), keeper.tokens):
            self._finish_copying(seat, log)

    def _finish_copying(self, seat: Seat, log: Log) -> None:
        self._change(seat, done=True)
        if log is not None:
            log.append(Event("sealed", seat))
        self._show_all_if_done(log)

    def _show_all_if_done(self, log: Log) -> None:
        if self.to_act():
            return
        self.phase = Phase.OVER
        if log is not None:
            for seat, tally in enumerate(tallies(self.keepers, self.recipes, self.copies), 1):
                facts = {"recipe": self.recipes[seat - 1], "matched_by": tally.matched_by}
                log.append(Event("unveiled", seat, facts, reveals=True))

    def _change(self, seat: Seat, **fields: Any) -> None:
        self.keepers[seat - 1] = self.keepers[seat - 1]._replace(**fields)

    def view(self, viewer: Viewer) -> Position:
        over = self.phase is Phase.OVER
        looked = self.keepers[viewer - 1].looked if viewer else ()
        return Position(
            viewer=viewer,
            round=self.round,
            phase=self.phase,
            active=self.active,
            board=self.board,
            dice=self.dice,
            keepers=tuple(self.keepers),
            recipes=tuple(
                tuple(
                    trait if over or sees(viewer, seat) or (seat, spot) in looked else None
                    for spot, trait in zip(DECKS, recipe, strict=True)
                )
                for seat, recipe in enumerate(self.recipes, 1)
            ),
            copies=tuple(
                own if over or sees(viewer, seat) else None
                for seat, own in enumerate(self.copies, 1)
            ),
        )

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.round, twin.active, twin.phase = self.round, self.active, self.phase
        twin.board, twin.dice, twin.recipes = self.board, self.dice, self.recipes
        twin.bag, twin.keepers, twin.copies = self.bag[:], self.keepers[:], self.copies[:]
        return twin


@cache
def _turn_moves(board: tuple[Lab, ...]) -> tuple[Move, ...]:
    pairs = dict.fromkeys(combinations(board, pieces.TOKENS_A_TURN))
    return (*(f"research {' '.join(pair)}" for pair in pairs), "spy")


@cache
def _copy_moves(seat: Seat, seats: int) -> tuple[Move, ...]:
    recipes = [" ".join(recipe) for recipe in product(*DECKS.values())]
    rivals = (rival for rival in all_seats(seats) if rival != seat)
    return ("done", *(f"copy {rival} {recipe}" for rival in rivals for recipe in recipes))
