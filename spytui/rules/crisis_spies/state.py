"""A round of CRISIS from Planning on: Planning, Operations with Production, and Evaluation."""

from collections.abc import Sequence
from typing import Self

from spytui.rules.chance import Chance
from spytui.rules.contract import Move, Outcome
from spytui.rules.crisis_spies import economy, influence, spaces, spies
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.ending import judge
from spytui.rules.crisis_spies.nation import Nation, less_one, tell
from spytui.rules.crisis_spies.opening import open_round
from spytui.rules.crisis_spies.production import plans
from spytui.rules.crisis_spies.view import Manager, Office, Phase, Position, Space
from spytui.rules.events import Event, Log
from spytui.rules.seats import Seat, Viewer, sees


class Crisis(Nation):
    __slots__ = ()

    def to_act(self) -> tuple[Seat, ...]:
        return (self.board.decider,) if self.board.decider else ()

    def outcome(self) -> Outcome | None:
        return judge(self.board) if self.board.phase is Phase.OVER else None

    def moves(self, seat: Seat) -> Sequence[Move]:
        board = self.board
        if seat != board.decider:
            return ()
        if board.phase is Phase.PRODUCTION:
            return [plan.move for plan in plans(board.edition, board.player(seat))]
        if board.phase is Phase.SPYING:
            return [*(f"spy {company}" for company in spies.targets(board, seat)), "pass"]
        places = [f"place {space}" for space in spaces.open_to(board, seat)]
        held = dict.fromkeys(self.hands[seat - 1])
        return places + [use for card in held for use in influence.uses(board, seat, card)]

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        match move.split():
            case ["place", office, *what]:
                self._place(seat, Space(Office(office), *what), chance, log)
            case ["play", card, *words]:
                influence.play(self, seat, Influence(card), words, log)
            case ["produce", *_]:
                self._produce(seat, move, chance, log)
            case ["spy", company]:
                self._spy(seat, company, chance, log)
            case _:
                self.board = spies.passed_over(self.board, seat)
                tell(log, "spy-passed", seat)
                self._next_spy(chance, log)

    # Planning

    def _place(self, seat: Seat, space: Space, chance: Chance, log: Log) -> None:
        self.change(seat, managers=self.board.player(seat).managers - 1)
        self.set(placed=(*self.board.placed, Manager(seat, space)))
        tell(log, "placed", seat, space=space)
        order = self.board.order
        after = order.index(seat) + 1
        waiting = (s for s in order[after:] + order[:after] if self.board.player(s).managers)
        self.set(decider=next(waiting, None))
        if not self.board.decider:
            self._operate([office for office in Office if office is not Office.EXPORT], chance, log)
            self.board = spies.ready_for_production(self.board)
            self._next_producer(order, chance, log)

    # Operations

    def _operate(self, offices: Sequence[Office], chance: Chance, log: Log) -> None:
        """Within one kind of space, managers act in the order that they were placed."""
        self.set(phase=Phase.OPERATIONS, decider=None)
        for office in offices:
            for manager in [each for each in self.board.placed if each.space.office is office]:
                self.set(placed=less_one(self.board.placed, manager))
                self._send(*manager, chance, log)

    def _send(self, seat: Seat, space: Space, chance: Chance, log: Log) -> None:
        player, (cost, gain) = self.board.player(seat), spaces.terms(self.board, space)
        if not player.wealth.can_pay(cost) or (space.office is Office.INFLUENCE and not self.deck):
            tell(log, "fell-through", seat, space=space, cost=cost)
            return
        self.gain(seat, gain.less(cost))
        match space.office:
            case Office.TURN_ORDER:
                self.set(next_first=seat)
            case Office.LOAN:
                self.change(seat, loans=player.loans + 1)
            case Office.HIRE:
                self.set(applicants=less_one(self.board.applicants, space.what))
                self.change(seat, staff=tuple(sorted((*player.staff, Employee(space.what)))))
            case Office.BUY:
                self.set(for_sale=less_one(self.board.for_sale, space.what))
                owned = (*player.companies, space.what)
                in_order = (each for each in self.board.edition.companies if each in owned)
                self.change(seat, companies=tuple(in_order))
            case Office.INFLUENCE:
                card = chance.pick(f"influence {seat}", self.deck)
                self.deck.remove(card)
                self.hold(seat, (*self.hands[seat - 1], card))
                if log is not None:
                    log.append(Event("drew", seat, {"gain": gain}, {"card": card}, (seat,)))
                return
        tell(log, "operated", seat, space=space, cost=cost, gain=gain)

    def _next_producer(self, seats: Sequence[Seat], chance: Chance, log: Log) -> None:
        """Production needs no manager. A player with no company has nothing to decide."""
        if owner := next((seat for seat in seats if self.board.player(seat).companies), None):
            self.set(phase=Phase.PRODUCTION, decider=owner)
        else:
            self._next_spy(chance, log)

    def _produce(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        player, order = self.board.player(seat), self.board.order
        plan = next(plan for plan in plans(self.board.edition, player) if plan.move == move)
        self.change(seat, wealth=plan.after, activated=tuple(each.company for each in plan.shifts))
        tell(log, "produced", seat, shifts=plan.shifts, net=plan.after.less(player.wealth))
        self._next_producer(order[order.index(seat) + 1 :], chance, log)

    def _spy(self, seat: Seat, company: str, chance: Chance, log: Log) -> None:
        """The owner loses nothing (H)."""
        owner = spies.targets(self.board, seat)[company]
        loot = self.board.edition.companies[company].one_of_each_line
        self.gain(seat, loot)
        self.board = spies.used(self.board, seat, owner)
        tell(log, "spied", seat, company=company, owner=owner, loot=loot)
        self._next_spy(chance, log)

    def _next_spy(self, chance: Chance, log: Log) -> None:
        if holder := spies.next_holder(self.board):
            self.set(phase=Phase.SPYING, decider=holder)
            return
        for place, spy in enumerate(self.board.spies):
            if spy.unused:
                self.board = spies.move_on(self.board, place)
                tell(log, "spy-moved", spy.holder, to=self.board.spies[place].holder)
        self._operate([Office.EXPORT], chance, log)
        self._spoil(log)
        self._evaluate(chance, log)

    def _spoil(self, log: Log) -> None:
        for seat in self.board.order:
            held = self.board.player(seat).wealth
            if (kept := self.board.edition.stored(held)) != held:
                self.change(seat, wealth=kept)
                tell(log, "spoiled", seat, lost=held.less(kept))

    # Evaluation

    def _evaluate(self, chance: Chance, log: Log) -> None:
        board = self.board
        change = sum(player.wealth.vp - board.goal for player in board.players)
        finances = max(0, min(board.finances + change, board.top_finances))
        self.set(phase=Phase.EVALUATION, finances=finances)
        tell(
            log,
            "evaluated",
            goal=board.goal,
            change=change,
            finances=finances,
            top=board.top_finances,
        )
        if not finances or board.round == economy.ROUNDS:
            self.set(phase=Phase.OVER)
            return
        # Whoever took Turn Order leads the next round; the rest follow, fewest VP first.
        order = sorted(
            board.order, key=lambda s: (s != board.next_first, board.player(s).wealth.vp)
        )
        self.set(round=board.round + 1, order=tuple(order), next_first=None)
        open_round(self, chance, log)

    def view(self, viewer: Viewer) -> Position:
        hands = (hand if sees(viewer, seat) else None for seat, hand in enumerate(self.hands, 1))
        return Position(viewer, self.board, tuple(hands))

    def copy(self) -> Self:
        return type(self)(self.board, self.hands[:], self.deck[:])
