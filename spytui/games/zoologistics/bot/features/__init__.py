"""Zoologistics in numbers. The labs are alike, so they are told from the one that we lack most."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import takewhile

from spytui.bots.encoding import at_least, flags
from spytui.bots.features import Features
from spytui.games.zoologistics.bot.evaluation import Counts, Seen, by_lab, less, likeliest, needs_of
from spytui.games.zoologistics.bot.features import parts
from spytui.games.zoologistics.bot.features.race import Race
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, seats_from
from spytui.rules.zoologistics.dice import chance_of_news
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.scoring import points_so_far
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import Phase, Position

_MOST_RIVALS = 5
_SPOTS = tuple(Spot)


class ZooFeatures(Features[Position, Zoo]):
    clear_lead = 12

    def __init__(self, position: Position, seat: Seat) -> None:
        super().__init__(position, seat)
        self._me, seats = position.keeper(seat), position.seats
        self._rivals = seats_from(seat, seats)[1:]
        self._held, self._needs = by_lab(self._me.tokens), needs_of(position.traits(seat))
        self._lack = less(self._needs, self._held)
        self._order = _order(self._lack, self._held)
        self._turns = position.last_round - position.round
        """Those after this one."""
        self._points = points_so_far(position.edition, position.keepers)
        self._race = Race(position, seat) if position.edition.breeding else None

    @staticmethod
    def is_settled(world: Zoo) -> bool:
        return world.phase is Phase.CHOOSE

    def _shown_to(self, rival: Seat) -> Seen:
        looked, traits = self.position.keeper(rival).looked, self.position.traits(self.seat)
        return tuple(
            [t if (self.seat, s) in looked else None for s, t in zip(_SPOTS, traits, strict=True)]
        )

    @cached_property
    def _most_shown(self) -> Seen:
        return min(map(self._shown_to, self._rivals), key=lambda each: each.count(None))

    def _standing(self, seat: Seat, turns: int) -> bytes:
        keeper, reach = self.position.keeper(seat), chance_of_news(self.position, seat)
        return parts.standing(len(keeper.tokens), len(keeper.looked), turns, reach)

    def _lead(self, rival: Seat) -> bytes:
        return parts.lead(self._points[rival - 1] - self._points[self.seat - 1])

    def view(self) -> bytes:
        position, order, race = self.position, self._order, self._race
        runs: list[bytes] = []
        for rival in self._rivals:
            keeper, seen = position.keeper(rival), position.traits(rival)
            held, turns = by_lab(keeper.tokens), self._turns + (rival > self.seat)
            runs += (
                self._standing(rival, turns),
                parts.in_order(less(held, needs_of(seen)), order),
                parts.suspected(held, needs_of(seen), seen.count(None)),
                parts.exposure(self._held, self._needs, self._shown_to(rival)),
                self._lead(rival),
                race.rival(rival) if race else b"",
            )
        runs.append(bytes(len(b"".join(runs[:6])) * (_MOST_RIVALS - len(self._rivals))))
        return b"".join(
            (
                *runs,
                self._standing(self.seat, self._turns + 1),
                parts.in_order(self._held, order),
                parts.steps(self._lack, order),
                parts.steps(by_lab(position.board), order),
                parts.progress(self._lack, self._turns + 1),
                at_least(self._turns, 8),
                flags((position.phase is Phase.SPY, self.seat == 1, self.seat == position.seats)),
                race.own() if race else b"",
            )
        )

    def moves(self, legal: Sequence[Move]) -> Mapping[Move, bytes]:
        match self.position.phase:
            case Phase.CHOOSE if self._race:
                return self._racing(self._race, legal)
            case Phase.CHOOSE:
                return {move: self._turn(_taken(move)) + parts.NO_LOOK for move in legal}
            case Phase.SPY:
                return self._looks(legal)
        written = self.position.copies[self.seat - 1] or ()
        best = (
            next((each for each in likeliest(self.position, rival) if each[1] not in written), None)
            for rival in self._rivals
        )
        _, copy = max(filter(None, best), default=(0, None))
        return {copy.move if copy else "done": self._turn(parts.NO_TOKENS) + parts.NO_LOOK}

    def secrets(self, world: Zoo) -> bytes:
        runs: list[bytes] = []
        for rival in self._rivals:
            held, needs = (
                by_lab(world.keepers[rival - 1].tokens),
                needs_of(world.recipes[rival - 1]),
            )
            lack, turns = less(needs, held), self._turns + (rival > self.seat)
            seen = self.position.traits(rival)
            runs += (
                parts.in_order(lack, self._order),
                parts.progress(lack, turns),
                parts.exposure(held, needs, seen),
                self._race.secret(rival, world) if self._race else b"",
            )
        return b"".join(runs) + bytes(len(b"".join(runs[:4])) * (_MOST_RIVALS - len(self._rivals)))

    def _turn(self, taken: Counts) -> bytes:
        held = tuple([one + other for one, other in zip(self._held, taken, strict=True)])
        lack = less(self._needs, held)
        return b"".join(
            (
                parts.in_order(taken, self._order),
                parts.in_order(less(by_lab(self.position.board), taken), self._order),
                parts.research(sum(taken), sum(self._lack) - sum(lack), max(held) - min(held)),
                parts.progress(lack, self._turns),
                parts.exposure(held, self._needs, self._most_shown),
            )
        )

    def _racing(self, race: Race, legal: Sequence[Move]) -> dict[Move, bytes]:
        """Only research that gains the most is rated, and no move that can gain nothing."""
        others = [*takewhile(lambda move: not move.startswith("copy"), legal)]
        left = {m: sum(less(self._lack, _taken(m))) for m in others if m.startswith("research")}
        plain = [move for move in left if left[move] == min(left.values())]
        if "spy" in others and chance_of_news(self.position, self.seat):
            plain.append("spy")
        moves = {move: self._turn(_taken(move)) + parts.NO_LOOK + race.no_move for move in plain}
        if "lock" in others and (locking := race.locking()):
            moves["lock"] = self._turn(parts.NO_TOKENS) + parts.NO_LOOK + locking
        for copy in race.copies() if len(others) < len(legal) else ():
            target = self._target(copy.rival) + race.copying(copy.rival)
            moves[copy.move] = self._turn(parts.NO_TOKENS) + target
        return moves

    def _target(self, rival: Seat) -> bytes:
        held, seen = by_lab(self.position.keeper(rival).tokens), self.position.traits(rival)
        return parts.suspected(held, needs_of(seen), seen.count(None)) + self._lead(rival)

    def _looks(self, legal: Sequence[Move]) -> dict[Move, bytes]:
        """A rival's cards tell much the same, so only the one hardest to reach later is rated."""
        looks, rest, race = {}, self._turn(parts.NO_TOKENS), self._race
        for rival in self._rivals:
            seen = self.position.traits(rival)
            new = (f"look {rival} {s}" for s, trait in zip(_SPOTS, seen, strict=True) if not trait)
            if move := next((each for each in new if each in legal), None):
                looks[move] = rest + self._target(rival) + (race.looking(rival) if race else b"")
        return looks or {"withdraw": rest + parts.NO_LOOK + (race.no_move if race else b"")}


@cache
def _taken(move: Move) -> Counts:
    return by_lab(tuple(map(Lab, move.split()[1:])))


@lru_cache(maxsize=8192)
def _order(lack: Counts, held: Counts) -> tuple[int, ...]:
    return tuple(sorted(range(len(lack)), key=lambda lab: (-lack[lab], held[lab])))
