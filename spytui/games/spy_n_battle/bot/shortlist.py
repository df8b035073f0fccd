"""The steps that deserve a thought, each with the roughly best way to finish the turn after it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from heapq import nlargest
from typing import NamedTuple, TypeAlias

from spytui.games.spy_n_battle.bot.evaluation import (
    Layout,
    Prospect,
    Prospects,
    Tally,
    final_worth,
    packed,
    prospects,
    rough_worth,
    tally,
    unknown_tally,
)
from spytui.rules.contract import Move
from spytui.rules.seats import seats_from
from spytui.rules.spy_n_battle import reach
from spytui.rules.spy_n_battle.cards import BATTLE_SIZE, COPIES, STRENGTHS, TURNS, VALUES, Strength
from spytui.rules.spy_n_battle.grid import (
    ACTIONS,
    NAMES,
    Action,
    Square,
    each,
    lines_through,
    only,
    touching,
)
from spytui.rules.spy_n_battle.view import Phase, Position

_SQUARES_A_STRENGTH, _DUMMIES, _LIFTS, _ENDS = 4, 2, 7, 8
_FALLBACKS = 6

_Shift: TypeAlias = tuple[float, Square, Square]
"""A rough gain, and the two squares whose contents change places."""


class _Shifts(NamedTuple):
    best: list[_Shift]
    into: dict[int, dict[tuple[Tally, Square], tuple[float, Square]]]
    """By stretch, change and end: the most gained in other stretches, and from which start."""


class Plan(NamedTuple):
    gain: float
    """Rough."""
    move: Move
    whole: Prospects
    """What the rest of the turn would add."""
    ending: str = "pass"
    """The verb of the option that it has in mind."""
    sight: int = 0
    """How many cards it would learn."""


class TurnPlanner:
    def __init__(self, position: Position) -> None:
        self._position, self._board, self._seat = position, position.board, position.active
        self.seats = seats_from(self._seat, position.seats)
        self.unseen = [self._unseen(seat) for seat in self.seats]
        unknown = [unknown_tally(n, cards) if cards else 0 for n, cards in enumerate(self.unseen)]
        self.layout = Layout(self._board, self._seat, unknown)
        self._worth = final_worth if position.turn == TURNS else rough_worth
        self._was = list(map(self._worth, self.layout.totals))
        self._unknown = self._board.unknown_to(self._seat)
        self._found_homes: dict[tuple[Tally, Action], list[tuple[float, Square]]] = {}

    def _unseen(self, seat: int) -> tuple[Strength, ...]:
        if seat == self._seat:
            return ()
        board, lost = self._board, [e.strength for e in self._position.losses if e.owner == seat]
        return tuple(
            strength
            for strength, alike in zip(STRENGTHS, board.strengths, strict=True)
            for _ in range(
                COPIES[strength] - lost.count(strength) - (alike & board.own(seat)).bit_count()
            )
        )

    def plans(self) -> list[Plan]:
        position, focus = self._position, self._position.focus
        if position.phase is Phase.PLACE:
            return [*self._placings(), *self._dummies()]
        if position.phase is Phase.PEEK:
            return [self._peek() or Plan(0, "pass", 0)]
        assert focus is not None
        if position.phase is Phase.OPTION:
            return list(self._options(focus))
        verb, action = (
            ("drop", Action.MOVE) if position.phase is Phase.DROP else ("switch", Action.SWITCH)
        )
        plans = {
            (whole := self._shifted(start, end)): Plan(gain, f"{verb} {NAMES[end]}", whole, action)
            for gain, start, end in nlargest(2 * _ENDS, self.endings(focus, action))
        }
        return list(plans.values())[:_ENDS]

    def endings(self, start: Square, action: Action) -> list[_Shift]:
        board = self._board
        ends = reach.drops(board, start) if action is Action.MOVE else reach.partners(board, start)
        return self._shifts([start], list(each(ends & ~board.dummies or ends)))

    def _shifts(self, starts: Sequence[Square], ends: Sequence[Square]) -> list[_Shift]:
        layout, worth, was, found = self.layout, self._worth, self._was, []
        cells, totals, across, down = layout.cells, layout.totals, layout.across, layout.down
        for start in starts:
            row, column = across[start], down[start]
            for end in ends:
                change, gain = cells[start] - cells[end], 0.0
                if row != (other := across[end]):
                    gain = worth(totals[row] - change) + worth(totals[other] + change)
                    gain -= was[row] + was[other]
                if column != (other := down[end]):
                    gain += worth(totals[column] - change) + worth(totals[other] + change)
                    gain -= was[column] + was[other]
                found.append((gain, start, end))
        return found

    def _shifted(self, start: Square, end: Square) -> Prospects:
        cells = self.layout.cells
        return self.layout.change((start, cells[end]), (end, cells[start]))

    def _gain(self, square: Square, card: Tally) -> float:
        layout, worth = self.layout, self._worth
        change, row, column = (
            card - layout.cells[square],
            layout.across[square],
            layout.down[square],
        )
        after = worth(layout.totals[row] + change) + worth(layout.totals[column] + change)
        return after - self._was[row] - self._was[column]

    # The option

    def _options(self, new: Square) -> Iterator[Plan]:
        board, action = self._board, ACTIONS[new]
        yield Plan(0, "pass", 0)
        if spied := reach.spied(board, self._seat, new):
            yield Plan(0, "spy", 0, "spy", (spied & self._unknown).bit_count())
        for target in each(reach.attackable(board, self._seat, new)):
            strength = board.strength(new) or 0
            gain, whole = self._attack(new, strength, target)
            yield Plan(
                gain, f"attack {NAMES[target]}", whole, "attack", self._unknown >> target & 1
            )
        if action is Action.PEEK and (peek := self._peek()):
            yield peek
        best = [
            max(self.endings(e, action)) for e in each(reach.liftable(board, action) & board.cards)
        ]
        for gain, start, end in nlargest(_LIFTS, best):
            yield Plan(gain, f"lift {NAMES[start]}", self._shifted(start, end), action)

    def _peek(self) -> Plan | None:
        """A card that can be attacked or shifted is the one most worth knowing."""
        if not self._unknown:
            return None
        square = next(each(self._unknown & reach.loose(self._board) or self._unknown))
        return Plan(0, f"peek {NAMES[square]}", 0, Action.PEEK, min(self._unknown.bit_count(), 3))

    def _attack(
        self, square: Square, strength: Strength, target: Square
    ) -> tuple[float, Prospects]:
        """From the board as it is, whether or not the attacker is on it yet."""
        known = self._board.strength(target)
        place = self.seats.index(self._board.owner(target) or 0)
        spoils, likely, points = _duel(strength, (known,) if known else self.unseen[place], place)
        card = _own(strength)
        puts = ((square, card), (target, 0)) if likely else ((square, 0),)
        gain = self._gain(square, card) + self._gain(target, 0) if likely else self._gain(square, 0)
        return gain + points, self.layout.change(*puts) + spoils

    # The card

    def _placings(self) -> Iterator[Plan]:
        position, board = self._position, self._board
        first_turn = position.turn == 1
        squares = list(
            each(reach.openings(board) if first_turn else reach.places(board, self._seat))
        )
        for strength in dict.fromkeys(position.hand(self._seat).cards or ()):
            card = _own(strength)
            ranked = []
            for square in squares:
                laid = self._gain(square, card)
                shifts = [] if first_turn else self._follow_ups(square, card, laid)
                ranked.append((*max([(laid, square, square), *shifts]), square))
            plans = [
                self._placing(square, strength, (gain, start, end))
                for gain, start, end, square in nlargest(_SQUARES_A_STRENGTH, ranked)
            ]
            attacks = (
                Plan(gain, f"place {NAMES[square]} {strength}", whole, "attack")
                for square, target in self._targets
                if square in squares and not first_turn
                for gain, whole in [self._attack(square, strength, target)]
                if gain > plans[-1].gain
            )
            best = {plan.move: plan for plan in sorted([*plans, *attacks])}
            yield from nlargest(_SQUARES_A_STRENGTH, best.values())

    def _placing(self, square: Square, strength: Strength, shift: _Shift) -> Plan:
        (gain, start, end), card, cells = shift, _own(strength), self.layout.cells
        move, action = f"place {NAMES[square]} {strength}", ACTIONS[square]
        if start == end:
            sight = min(self._unknown.bit_count(), 3) * (action is Action.PEEK)
            return Plan(gain, move, self.layout.change((square, card)), "pass", sight)
        lifted = card if start == square else cells[start]
        whole = self.layout.change((square, card), (start, cells[end]), (end, lifted))
        return Plan(gain, move, whole, action)

    @cached_property
    def _targets(self) -> list[tuple[Square, Square]]:
        board = self._board
        near = reach.border(board.pieces) & touching(board.own(self._seat))
        rivals = board.rivals_of(self._seat)
        return [(e, target) for e in each(near) for target in each(touching(only(e)) & rivals)]

    def _follow_ups(self, square: Square, card: Tally, laid: float) -> list[_Shift]:
        """The best shift of the new card, into either of its stretches, or elsewhere."""
        if (action := ACTIONS[square]) is Action.PEEK:
            return []
        layout, worth = self.layout, self._worth
        row, column = layout.across[square], layout.down[square]
        elsewhere, into = self._moves if action is Action.MOVE else self._switches
        found = [
            (gain + self._gain(square, layout.cells[end]), square, end)
            for gain, end in self._homes(card, action)
            if end != square and layout.across[end] != row and layout.down[end] != column
        ][:_FALLBACKS]
        for gain, start, end in elsewhere:
            lines = layout.across[start], layout.down[start], layout.across[end], layout.down[end]
            if row not in lines and column not in lines:
                found.append((laid + gain, start, end))
                break
        for stretch in (row, column):
            if ways := into.get(stretch):
                total = layout.totals[stretch] + card
                rest = laid - worth(total)
                found += [
                    (rest + aside + worth(total + change), start, end)
                    for (change, end), (aside, start) in ways.items()
                    if end != square
                ]
        return found

    def _homes(self, card: Tally, action: Action) -> list[tuple[float, Square]]:
        """The best squares for a card to be shifted to."""
        if (card, action) not in self._found_homes:
            board = self._board
            ends = (
                reach.border(board.pieces)
                if action is Action.MOVE
                else reach.loose(board) & board.cards
            )
            gains = [(self._gain(end, card), end) for end in each(ends)]
            self._found_homes[card, action] = nlargest(3, gains)
        return self._found_homes[card, action]

    @cached_property
    def _moves(self) -> _Shifts:
        board = self._board
        starts = list(each(reach.liftable(board, Action.MOVE) & board.cards))
        return self._sorted(self._shifts(starts, list(each(reach.border(board.pieces)))), 1)

    @cached_property
    def _switches(self) -> _Shifts:
        loose = list(each(reach.loose(self._board) & self._board.cards))
        return self._sorted(self._shifts(loose, loose), 0)

    def _sorted(self, shifts: list[_Shift], added: int) -> _Shifts:
        """Only a stretch that the new card and a shift could bring to battle is followed."""
        layout, worth = self.layout, self._worth
        cells, totals = layout.cells, layout.totals
        sizes = Counter(
            line[e] for e in each(self._board.cards) for line in (layout.across, layout.down)
        )
        into: dict[int, dict[tuple[Tally, Square], tuple[float, Square]]] = defaultdict(dict)
        shifts.sort()
        for line in (layout.across, layout.down):
            full = {stretch for stretch, size in sizes.items() if size + added >= BATTLE_SIZE}
            for gain, start, end in shifts:
                if (stretch := line[end]) in full and stretch != line[start]:
                    change = cells[start] - cells[end]
                    aside = gain - worth(totals[stretch] + change) + self._was[stretch]
                    into[stretch][change, end] = aside, start
        return _Shifts(shifts[: -_FALLBACKS - 1 : -1], into)

    # The dummy

    def _dummies(self) -> list[Plan]:
        """Those that split a stretch."""
        position, board, layout = self._position, self._board, self.layout
        if position.turn == 1 or position.dummy_laid or not position.hand(self._seat).dummies:
            return []
        plans, cards = [], board.cards
        for square in each(reach.border(board.pieces)):
            gain, whole, before = 0.0, 0, only(square) - 1
            for line, stretches in zip(
                lines_through(square), (layout.across, layout.down), strict=True
            ):
                if cards & line & before and cards & line & ~before:
                    stretch = stretches[square]
                    part = sum(
                        [
                            layout.cells[e]
                            for e in each(cards & line & before)
                            if stretches[e] == stretch
                        ]
                    )
                    total = layout.totals[stretch]
                    gain += self._worth(part) + self._worth(total - part) - self._was[stretch]
                    whole += prospects(part) + prospects(total - part) - prospects(total)
            if whole:
                plans.append(Plan(gain, f"dummy {NAMES[square]}", whole))
        return nlargest(_DUMMIES, plans)


@cache
def _own(strength: Strength) -> Tally:
    return tally(0, strength, VALUES[strength])


@lru_cache(maxsize=4096)
def _duel(own: Strength, cards: tuple[Strength, ...], place: int) -> tuple[Prospects, bool, float]:
    """The spoils of attacking one of these, whether a win is likely, and the points."""
    won = sum(VALUES[card] for card in cards if card < own) / len(cards)
    lost = VALUES[own] * sum(card > own for card in cards) / len(cards)
    spoils = Prospect(won, lost, won * (place == 1), won * (place == 2))
    return packed(spoils), 2 * sum(card < own for card in cards) >= len(cards), won - lost
