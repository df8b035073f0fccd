"""A game of Zoologistics: turns of research, spying and copying."""

from collections.abc import Sequence
from typing import Any, Self

from spytui.rules.chance import Chance
from spytui.rules.contract import Move, Outcome
from spytui.rules.events import Event, Log
from spytui.rules.seats import Seat, Viewer, all_seats, sees
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.editions import Edition
from spytui.rules.zoologistics.moves import usual_moves, with_copies
from spytui.rules.zoologistics.pieces import DECKS, Lab, Recipe, Spot
from spytui.rules.zoologistics.scoring import Tally, judge, tallies
from spytui.rules.zoologistics.view import (
    Attempt,
    Copy,
    Keeper,
    Phase,
    Position,
    Result,
    Turn,
    closed_to,
    matched_all,
    matched_by,
    may_lock,
    unmatched,
)


class Zoo:
    __slots__ = (
        "active",
        "bag",
        "board",
        "copies",
        "dice",
        "edition",
        "keepers",
        "phase",
        "recipes",
        "round",
    )

    def __init__(self, seats: int, edition: Edition) -> None:
        self.edition = edition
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
        return judge(self._tallies())

    def _tallies(self) -> list[Tally]:
        return tallies(self.edition, self.keepers, self.recipes, self.copies)

    def moves(self, seat: Seat) -> Sequence[Move]:
        if seat not in self.to_act():
            return ()
        keepers = self.keepers
        if self.phase is Phase.COPY:
            return with_copies(("done",), unmatched(keepers, seat))
        if not self.dice:
            moves = usual_moves(self.board, may_lock(self.edition, keepers, seat))
            breeds = self.edition.breeding and self._has_created(seat)
            return with_copies(moves, unmatched(keepers, seat)) if breeds else moves
        spy, closed = keepers[seat - 1], closed_to(self.edition, keepers, seat)
        looks = (
            f"look {rival} {spot}"
            for (rival, spot), pips in pips_to_reach(self.dice, seat, len(keepers)).items()
            if pips <= spy.spy_points and (rival not in closed or spy.knows(rival, spot))
        )
        return [*looks, "withdraw"]

    def _has_created(self, seat: Seat) -> bool:
        return not pieces.missing(self.recipes[seat - 1], self.keepers[seat - 1].tokens)

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        match move.split():
            case ["research", *labs]:
                self._research(seat, tuple(map(Lab, labs)), chance, log)
            case ["lock"]:
                self._lock(seat, chance, log)
            case ["spy"]:
                first, second = (chance.pick("die", pieces.DIE, bag="dice") for _ in range(2))
                self.dice, self.phase = (first, second), Phase.SPY
                self._record_turn(seat, ())
                if log is not None:
                    log.append(Event("rolled", seat, {"dice": self.dice}))
            case ["look", rival, spot]:
                self._look(seat, int(rival), Spot(spot), chance, log)
            case ["withdraw"]:
                if log is not None:
                    log.append(Event("withdrew", seat))
                self._pass_over_the_board(chance, log)
            case ["copy", rival, *recipe]:
                copy = Copy(int(rival), tuple(recipe))
                if self.edition.breeding:
                    self._breed_copy(seat, copy, chance, log)
                else:
                    self._write_copy(seat, copy, log)
            case _:
                self._finish_copying(seat, log)

    def _research(self, seat: Seat, labs: tuple[Lab, ...], chance: Chance, log: Log) -> None:
        board = list(self.board)
        for lab in labs:
            board.remove(lab)
        self.board = tuple(board)
        facts: dict[str, object] = {"labs": labs}
        if self.edition.records_turns:
            facts["left"] = self.board
        self._record_turn(seat, labs)
        self._change(seat, tokens=tuple(sorted(self.keepers[seat - 1].tokens + labs)))
        self._refill(chance)
        if log is not None:
            log.append(Event("researched", seat, facts))
        self._end_turn(log)

    def _lock(self, seat: Seat, chance: Chance, log: Log) -> None:
        rounds = self.edition.lock_rounds(len(self.keepers))
        self._change(seat, has_locked=True, locked_for=rounds)
        self._record_turn(seat, ())
        if log is not None:
            log.append(Event("locked", seat, {"rounds": rounds}))
        self._pass_over_the_board(chance, log)

    def _record_turn(self, seat: Seat, taken: tuple[Lab, ...]) -> None:
        if self.edition.records_turns:
            self._change(seat, turns=(*self.keepers[seat - 1].turns, Turn(taken, self.board)))

    def _refill(self, chance: Chance) -> None:
        while len(self.board) < pieces.BOARD_TOKENS:
            token = chance.pick("token", self.bag, bag="bag")
            self.bag.remove(token)
            self.board = tuple(sorted((*self.board, token)))

    def _look(self, seat: Seat, rival: Seat, spot: Spot, chance: Chance, log: Log) -> None:
        """Everyone sees where. A card new to the spy earns a spy point."""
        keeper = self.keepers[seat - 1]
        new = not keeper.knows(rival, spot)
        if new:
            self._change(seat, looked=(*keeper.looked, (rival, spot)))
        if log is not None:
            public = {"rival": rival, "spot": spot, "new": new}
            trait = self.recipes[rival - 1][list(Spot).index(spot)]
            log.append(Event("looked", seat, public, {"trait": trait}, (seat, rival), reveals=True))
        self._pass_over_the_board(chance, log)

    def _breed_copy(self, seat: Seat, copy: Copy, chance: Chance, log: Log) -> None:
        """Only its breeder and the rival see the recipe. Everyone learns whether it was right."""
        keeper, result = self.keepers[seat - 1], Result.WRONG
        if copy.recipe == self.recipes[copy.rival - 1]:
            result = Result.LATER if matched_by(self.keepers, copy.rival) else Result.FIRST
        self.copies[seat - 1] += (copy,)
        bred = (*keeper.bred, Attempt(copy.rival, result))
        self._change(seat, created=True, copies_made=len(bred), bred=bred)
        if log is not None:
            points = {
                Result.WRONG: self.edition.for_a_wrong_copy,
                Result.FIRST: self.edition.for_a_first_match,
                Result.LATER: self.edition.for_a_match,
            }
            public = {"rival": copy.rival, "result": result, "points": points[result]}
            secret, seen_by = {"recipe": copy.recipe}, (seat, copy.rival)
            log.append(Event("bred", seat, public, secret, seen_by, reveals=True))
        self._pass_over_the_board(chance, log)

    def _pass_over_the_board(self, chance: Chance, log: Log) -> None:
        """End a turn without research. Left alone, a board that suits nobody stays for rounds."""
        if self.edition.renews_board:
            self.bag += self.board
            self.board = ()
            self._refill(chance)
        self._end_turn(log)

    def _end_turn(self, log: Log) -> None:
        seats = len(self.keepers)
        self.dice, self.phase = None, Phase.CHOOSE
        if self.active < seats:
            self.active += 1
        elif self.round < self.edition.rounds(seats) and not matched_all(self.keepers):
            self.round, self.active = self.round + 1, 1
        else:
            self._end_rounds(log)
        if rounds := self.keepers[self.active - 1].locked_for:
            self._change(self.active, locked_for=rounds - 1)

    def _end_rounds(self, log: Log) -> None:
        """Everyone says whether their species is created. Unless copies are bred, they come now."""
        breeding = self.edition.breeding
        self.phase = Phase.OVER if breeding else Phase.COPY
        for seat in all_seats(len(self.keepers)):
            created = self._has_created(seat)
            self._change(seat, created=created, done=breeding or not created)
        if log is not None and breeding:
            log.append(Event("ended", None, {"by": matched_all(self.keepers)}, reveals=True))
        elif log is not None:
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
            for seat, tally in enumerate(self._tallies(), 1):
                facts = {"recipe": self.recipes[seat - 1], "matched_by": tally.matched_by}
                log.append(Event("unveiled", seat, facts, reveals=True))

    def _change(self, seat: Seat, **fields: Any) -> None:
        self.keepers[seat - 1] = self.keepers[seat - 1]._replace(**fields)

    def view(self, viewer: Viewer) -> Position:
        over = self.phase is Phase.OVER
        keeper = self.keepers[viewer - 1] if viewer else Keeper()
        looked, matched = keeper.looked, keeper.matched
        return Position(
            viewer=viewer,
            round=self.round,
            phase=self.phase,
            active=self.active,
            board=self.board,
            dice=self.dice,
            keepers=tuple(self.keepers),
            recipes=tuple(
                recipe
                if over or sees(viewer, seat) or seat in matched
                else tuple(
                    [t if (seat, s) in looked else None for s, t in zip(DECKS, recipe, strict=True)]
                )
                for seat, recipe in enumerate(self.recipes, 1)
            ),
            copies=tuple(
                own if over or sees(viewer, seat) else None
                for seat, own in enumerate(self.copies, 1)
            ),
            edition=self.edition,
        )

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.edition = self.edition
        twin.round, twin.active, twin.phase = self.round, self.active, self.phase
        twin.board, twin.dice, twin.recipes = self.board, self.dice, self.recipes
        twin.bag, twin.keepers, twin.copies = self.bag[:], self.keepers[:], self.copies[:]
        return twin
