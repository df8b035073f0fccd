"""CRISIS in numbers. A move is told by what it changes in the business at the round's end."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from heapq import nlargest

from spytui.bots.encoding import ONE, at_least, numbers, one_hots, one_of, truths
from spytui.bots.features import Features
from spytui.games.crisis_spies.bot.evaluation import (
    Business,
    Roster,
    Round,
    Staff,
    Stock,
    is_solvent,
    net_change,
    roster,
    rough_worth,
    space_of,
    stock_of,
    stored,
    wealth_of,
)
from spytui.rules.contract import Move
from spytui.rules.crisis_spies import cards, economy, spies
from spytui.rules.crisis_spies.cards import NEWS, Influence
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.production import plans
from spytui.rules.crisis_spies.state import Crisis
from spytui.rules.crisis_spies.view import Office, Phase, Position, Space
from spytui.rules.crisis_spies.wealth import GOODS, Resource, Wealth
from spytui.rules.seats import Seat, seats_from

_MOST_SEATS = 5
_PLANS = 5
"""Of the many ways to produce, only the richest few are rated."""
_VERB = one_hots((*Office, *Influence, "produce", "spy", "pass"))
_THING = one_hots((*Employee, *GOODS))
_PHASE = one_hots((Phase.PLANNING, Phase.PRODUCTION, Phase.SPYING))
_SCALES = (4, 4, 4, 3, 12, 6)
"""In the order of `Wealth`."""
_NO_SPY = bytes(10)


class CrisisFeatures(Features[Position, Crisis]):
    clear_lead = 15

    def __init__(self, position: Position, seat: Seat) -> None:
        super().__init__(position, seat)
        self._board = board = position.board
        self._edition = edition = board.edition
        seats = len(board.players)
        self._seats = seats_from(seat, seats)
        self._rounds = [Round(board, each) for each in self._seats]
        self._own, self._now = self._rounds[0], self._rounds[0].now
        self._own_kept = self._kept(self._now)
        self._later, self._goal = economy.ROUNDS - board.round, board.goal
        self._rosters = [
            roster(edition, each.now.companies, each.now.staff) for each in self._rounds
        ]
        self._vp = [wealth_of(each.now.final).vp for each in self._rounds]
        self._scores = [
            _score(each.now.final, each.now.loans) + self._later * wealth_of(plan.net).vp
            for each, plan in zip(self._rounds, self._rosters, strict=True)
        ]
        self._finances = board.finances + sum(self._vp) - seats * self._goal
        self._traffic = (
            _SpyTraffic(
                edition, [plan.running for plan in self._rosters], self._scores, self._later
            )
            if edition.large_instances
            else None
        )

    def view(self) -> bytes:
        board, now, later = self._board, self._now, self._later
        parts: list[bytes] = []
        holders, scale = [spy.holder for spy in board.spies], 1 / (4 + 2 * later)
        for seat, each, vp, score in zip(
            self._seats, self._rounds, self._vp, self._scores, strict=True
        ):
            business, player = each.now, each.player
            cards = player.hand_size + each.taken.count(Space(Office.INFLUENCE))
            first = board.next_first == seat or Space(Office.TURN_ORDER) in each.taken
            parts += (
                _holdings(business.final - _vp(vp)),
                _firm(self._edition, business.companies, business.staff),
                _standing(business.loans, player.managers, cards, holders.count(seat), first),
                _goal(vp - self._goal, board.order.index(seat)),
                self._lacking(business.final + business.unpaid if business.unpaid else 0)[-1:],
                numbers((score - self._scores[0]) * scale, rough_worth(business.unpaid) / 4),
            )
        seats = len(self._seats)
        parts.append(bytes(len(b"".join(parts[:6])) * (_MOST_SEATS - seats)))
        lead = self._scores[0] - max(self._scores[1:])
        goals = board.goals[board.round :] or (self._goal,)
        pace = sum([wealth_of(plan.net).vp for plan in self._rosters]) / seats
        mean, finances = sum(self._vp) / seats, self._finances / seats
        taken = tuple([manager.space.what for manager in board.placed])
        places = self._edition.export_places[seats]
        free = [name for name in board.for_sale if name not in taken]
        free += [name for name in board.contracts if taken.count(name) < places]
        return b"".join(
            (
                *parts,
                self._lacking(now.final + now.unpaid),
                self._lacking(now.funds + self._rosters[0].net),
                _hand(self.position.hands[self.seat - 1] or ()),
                _times(board.round, board.phase, board.events[-1], spies.SPY_TILE in board.bag),
                _market(self._edition, free),
                _for_hire(board.applicants, tuple([each for each in taken if each in _THING])),
                at_least(int(finances // 3) + 3, 8),
                numbers(lead * scale, lead / 4 * (not later), finances / 12, self._finances <= 0),
                numbers((mean + pace - goals[0]) / 10, (mean + pace * later - goals[-1]) / 20),
                self._traffic.view(_MOST_SEATS) if self._traffic else b"",
            )
        )

    def moves(self, legal: Sequence[Move]) -> Mapping[Move, bytes]:
        if self._board.phase is Phase.PRODUCTION:
            ends = {
                plan: self._own.holding(stock_of(plan.after))
                for plan in plans(self._edition, self._own.player)
            }
            best = nlargest(_PLANS, ends, lambda plan: rough_worth(self._kept(ends[plan])))
            return {plan.move: self._move("produce", ends[plan]) for plan in best}
        return {
            move: self._placing(space_of(move)) if move.startswith("place") else self._other(move)
            for move in legal
        }

    def secrets(self, world: Crisis) -> bytes:
        hands = [_hand(world.hands[seat - 1]) for seat in self._seats[1:]]
        return b"".join(hands) + bytes(len(hands[0]) * (_MOST_SEATS - 1 - len(hands)))

    def _placing(self, space: Space) -> bytes:
        after, wanted = self._own.adding(space), 0
        net = net_change(self._edition, self._board.events[-1], space)
        if space.office is Office.HIRE:
            wanted = 2 - sum([each == space.what for each in self._board.applicants])
        elif space.what:
            buying = space.office is not Office.EXPORT
            for rival in self._rounds[1:]:
                stock = rival.now.funds if buying else rival.now.final
                wanted += bool(rival.player.managers) and is_solvent(stock + net)
        promise = _promise(self._edition, space, net)
        return self._move(space.office, after, space.what, promise, wanted)

    def _other(self, move: Move) -> bytes:
        own, player = self._own, self._own.player
        match move.removeprefix("play ").split():
            case ["spy", company]:
                loot = self._edition.companies[company].one_of_each_line
                owner = self._seats.index(spies.targets(self._board, self.seat)[company])
                return self._move(
                    "spy", own.holding(stock_of(player.wealth.plus(loot))), rival=owner
                )
            case ["pass"]:
                keeper = spies.keeper_if_unused(self._board, self.seat)
                return self._move("pass", self._now, rival=self._seats.index(keeper))
            case [Influence.STRIKE as card, rival, employee]:
                theirs = self._rounds[place := self._seats.index(int(rival))]
                struck = theirs.changing(striking=(*theirs.player.striking, Employee(employee)))
                return self._move(
                    card, self._now, employee, struck.final - theirs.now.final, 0, place
                )
            case [Influence.HEADHUNTER as card, employee]:
                return self._move(
                    card, own.changing(staff=(*player.staff, Employee(employee))), employee
                )
            case [Influence.OVERTIME as card, company]:
                return self._move(card, own.changing(overtime=(*player.overtime, company)))
            case [Influence.SMUGGLER as card, good]:
                goods = Wealth.of(Resource(good), cards.SMUGGLED)
                return self._move(card, own.changing(wealth=player.wealth.plus(goods)), good)
            case [Influence.DIVIDEND as card]:
                paid = Wealth(credits=cards.DIVIDEND * len(player.companies))
                return self._move(card, own.changing(wealth=player.wealth.plus(paid)))
        return self._move(Influence.LOBBYIST, self._now)

    def _move(
        self,
        verb: str,
        after: Business,
        thing: str = "",
        promise: Stock = 0,
        wanted: int = 0,
        rival: int = 0,
    ) -> bytes:
        """`promise` is what it offers if all goes well; `wanted`, how many rivals could take it."""
        now, gain = self._now, self._kept(after) - self._own_kept
        vp = wealth_of(gain).vp
        keeper = rival if verb in ("spy", "pass") else None
        leader = bool(rival) and self._scores[rival] == max(self._scores[1:])
        plan = roster(self._edition, after.companies, after.staff)
        return b"".join(
            (
                _kind(self._edition, verb, thing, wanted, bool(rival), leader),
                _amounts(promise),
                _gain(gain, after.loans - now.loans),
                _growth(self._rosters[0], plan, self._later),
                self._lacking(after.final + after.unpaid if after.unpaid else 0),
                truths(self._vp[0] + vp >= self._goal, self._finances + vp > 0),
                self._traffic.move(plan.running, keeper, vp) if self._traffic else b"",
            )
        )

    def _kept(self, business: Business) -> Stock:
        return stored(self._edition, business.final) if self._edition.storage else business.final

    def _lacking(self, stock: Stock) -> bytes:
        return _lacking(stock, self._edition.import_lot)


class _SpyTraffic:
    """Whom a Spy would help next, and whether it would come back. The player to act is 0."""

    def __init__(
        self,
        edition: Edition,
        running: Sequence[tuple[str, ...]],
        scores: Sequence[float],
        later: int,
    ) -> None:
        """`scores` are those that the players are on course for, after so many `later` rounds."""
        self._edition, self._scores, self._later = edition, scores, later
        self._lures = [_lure(edition, companies) for companies in running]

    def view(self, most_seats: int) -> bytes:
        return numbers(*[lure / 4 for lure in self._lures]).ljust(most_seats, b"\0")

    def move(self, running: tuple[str, ...], keeper: int | None, vp: int) -> bytes:
        """After it, these companies of one's own run. A Spy's move gains `vp`, and has a keeper."""
        lure = _lure_gained(_lure(self._edition, running) - self._lures[0])
        return lure + (self._handing(keeper, vp) if keeper is not None else _NO_SPY)

    def _handing(self, keeper: int, vp: int) -> bytes:
        if not self._later:
            return _NO_SPY
        lures, scores = self._lures, self._scores
        take = max(lure for player, lure in enumerate(lures) if player != keeper)
        lead = (scores[keeper] - max(scores)) / 10
        behind = sum(score > scores[keeper] for score in scores) / (len(scores) - 1)
        given, last_use = bool(keeper), self._later == 1
        return numbers(
            not given,
            not given and last_use,
            given * take / 4,
            given * last_use * take / 4,
            given * lead,
            given * behind,
            given * (scores[keeper] - scores[0]) / 10,
            given * (lures[0] - take) / 4,
            given * (1 - behind) * take / 4,
            (vp - max(lures[1:])) / 2,
        )


@lru_cache(maxsize=8192)
def _lure(edition: Edition, companies: tuple[str, ...]) -> int:
    """The most VP that a Spy could take from these."""
    return max((edition.companies[name].one_of_each_line.vp for name in companies), default=0)


@cache
def _lure_gained(vp: int) -> bytes:
    return numbers(vp / 2)


@cache
def _vp(vp: int) -> Stock:
    return stock_of(Wealth(vp=vp))


def _score(final: Stock, loans: int) -> float:
    wealth = wealth_of(final)
    return wealth.vp + wealth.credits / economy.CREDITS_A_VP - economy.DEBT_VP * loans


@lru_cache(maxsize=8192)
def _amounts(stock: Stock) -> bytes:
    scaled = [amount / scale for amount, scale in zip(wealth_of(stock), _SCALES, strict=True)]
    return numbers(*scaled, rough_worth(stock) / 4)


@lru_cache(maxsize=8192)
def _holdings(stock: Stock) -> bytes:
    *goods, credits, _ = wealth_of(stock)
    spare = sum([max(each - 5, 0) for each in goods])
    amounts = [min(each, 5) / 3 for each in goods]
    return numbers(1, *amounts, spare / 8, credits / 20, min(credits, 15) / 10)


@lru_cache(maxsize=8192)
def _firm(edition: Edition, companies: tuple[str, ...], staff: Staff) -> bytes:
    plan = roster(edition, companies, staff)
    counts = [staff.count(each) / 2 for each in Employee]
    room = economy.MOST_COMPANIES - len(companies)
    return _amounts(plan.net) + numbers(
        *counts, plan.vacancy / 4, plan.idle / 2, room / 3, not room
    )


@cache
def _standing(loans: int, managers: int, cards: int, spies: int, first: bool) -> bytes:
    return numbers(loans / 2, managers / 2, bool(managers), cards / 2, spies, first)


@cache
def _goal(ahead: int, place: int) -> bytes:
    return numbers(ahead / 12, ahead >= 0, place / 2)


@lru_cache(maxsize=8192)
def _lacking(stock: Stock, import_lot: int) -> bytes:
    """Of each good and of credits, and last a sum."""
    *goods, credits, _ = [max(-amount, 0) for amount in wealth_of(stock)]
    kinds = sum(map(bool, (*goods, credits)))
    beyond_a_lot = max(goods) > import_lot
    amounts = (*[each / 3 for each in goods], credits / 8, kinds > 0, kinds > 1, beyond_a_lot)
    return numbers(*amounts, sum(goods) / 4 + credits / 8)


@cache
def _hand(held: tuple[Influence, ...]) -> bytes:
    return numbers(*map(held.count, Influence))


@cache
def _times(round_number: int, phase: Phase, event: str, spy_to_come: bool) -> bytes:
    news = NEWS[event]
    prices = (news.company_price, news.import_price, news.export_vp, news.subsidy)
    when = one_of(round_number - 1, economy.ROUNDS) + _PHASE[phase]
    return when + numbers(round_number / 4, spy_to_come, *(each / 3 for each in prices))


@cache
def _offers(edition: Edition) -> Mapping[str, int]:
    return {name: place for place, name in enumerate((*edition.companies, *edition.contracts))}


def _market(edition: Edition, free: list[str]) -> bytes:
    offers = _offers(edition)
    flags = bytearray(len(offers))
    for name in free:
        flags[offers[name]] = ONE
    return bytes(flags)


@lru_cache(maxsize=4096)
def _for_hire(applicants: Staff, taken: tuple[str, ...]) -> bytes:
    left = [(applicants.count(each) - taken.count(each)) / 2 for each in Employee]
    return numbers(*left, *(good not in taken for good in GOODS))


def _promise(edition: Edition, space: Space, net: Stock) -> Stock:
    """A company promises its output, were it staffed; any other space, its terms."""
    if space.office is not Office.BUY:
        return net
    return roster(edition, (space.what,), edition.companies[space.what].required).net


@cache
def _kind(
    edition: Edition, verb: str, thing: str, wanted: int, at_rival: bool, at_leader: bool
) -> bytes:
    company = edition.companies.get(thing)
    needs = (company.required if company else ()).count
    extra = (company.optional if company else ()).count
    slots = numbers(*(needs(each) + extra(each) / 2 for each in Employee))
    aim = numbers(wanted > 0, wanted / 2, at_rival, at_leader, company.price / 12 if company else 0)
    return _VERB[verb] + _THING.get(thing, _THING[None]) + slots + aim


@lru_cache(maxsize=8192)
def _gain(stock: Stock, loans: int) -> bytes:
    return _amounts(stock) + numbers(_score(stock, loans) / 4)


@lru_cache(maxsize=8192)
def _growth(before: Roster, after: Roster, later: int) -> bytes:
    net = after.net - before.net
    jobs = ((after.vacancy - before.vacancy) / 4, after.idle - before.idle)
    return _amounts(net) + numbers(rough_worth(net) * later / 8, *jobs)
