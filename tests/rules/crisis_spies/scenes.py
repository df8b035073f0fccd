"""Rounds laid out by hand and played through the real referee, with house numbers from the data."""

from dataclasses import replace
from functools import reduce

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.dealer import Dealer
from spytui.match.errors import IllegalMove
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.rules.crisis_spies.cards import NEWS, Influence
from spytui.rules.crisis_spies.editions import EDITIONS
from spytui.rules.crisis_spies.view import Phase, Spy
from spytui.rules.crisis_spies.wealth import Wealth
from tests.variants import NAMES

FIRST = EDITIONS[1]
COMPANIES, CONTRACTS = FIRST.companies, FIRST.contracts
PLENTY = Wealth(food=20, energy=20, minerals=20, machinery=20, credits=100, vp=50)
SOLVENT = 1000


def company_that(fits):
    return next(company for company in COMPANIES.values() if fits(company))


def making(output):
    return company_that(lambda c: " and ".join(line.in_words() for line in c.lines) == output)


FARM = making("4 Food")
RESORT = making("3×2 VP and 2×5 credits")
QUIET = min(NEWS.values(), key=lambda news: (any(news.everyone), bool(news.interest)))
"""An event that gives and takes nothing at once."""


class LoadedDealer(Dealer):
    """Unless told, every event is quiet and no Spy is drawn."""

    def __init__(self):
        super().__init__(seed=1)
        self.wanted, self.offered = {}, {}

    def _from_seed(self, among, bag):
        self.offered[bag] = list(among)
        if self.wanted.get(bag):
            return self.wanted[bag].pop(0)
        return QUIET.id if bag == "events" else next(each for each in among if each != "spy")


def record(seats=3, seed=1, **options):
    players = [Player(name) for name in NAMES[:seats]]
    new = Record.new(CATALOG.find("crisis-spies"), players, options, seed)
    return replace(new, rules=Table.rules)


class Table:
    """The start of round 2's Planning, where all have plenty of everything but companies."""

    rules = 1
    """The edition. A module's fixture may set another."""

    def __init__(self, vp=(50, 50, 50), spies=(), **board):
        self.game = Referee(record(len(vp)))
        self.dealer = self.game._dealer = LoadedDealer()
        self.state = self.game.state
        bag = list(self.board.bag)
        for _ in spies:
            bag.remove("spy")
        self.state.set(round=2, finances=SOLVENT, events=(QUIET.id,), bag=tuple(bag))
        self.state.set(spies=tuple(map(Spy, spies)), **board)
        self.state.set(decider=self.board.order[0])
        for seat, points in enumerate(vp, 1):
            self.rig(seat, wealth=PLENTY._replace(vp=points))

    @property
    def board(self):
        return self.state.board

    @property
    def holders(self):
        return sorted(spy.holder for spy in self.board.spies)

    @property
    def moves(self):
        return list(self.game.moves(self.board.decider))

    def __getitem__(self, seat):
        return self.board.player(seat)

    def rig(self, seat, **fields):
        self.state.change(seat, **fields)
        return self

    def having(self, seat, **amounts):
        return self.rig(seat, wealth=self[seat].wealth._replace(**amounts))

    def own(self, seat, *companies, extras=0):
        """With the staff to run them all, and no others."""
        staff = (each for c in companies for each in c.required + c.optional[:extras])
        ids = [company.id for company in companies]
        owned = tuple(each for each in self.board.edition.companies if each in ids)
        return self.rig(seat, companies=owned, staff=tuple(sorted(staff)))

    def deal(self, seat, *cards):
        for card in cards:
            self.state.deck.remove(card)
        self.state.hold(seat, tuple(map(Influence, cards)))
        return self

    def load(self, **draws):
        self.dealer.wanted.update(draws)
        return self

    def play(self, *moves):
        for move in moves:
            self.game.play(self.board.decider, move)
        return self

    def place(self, *spaces):
        """End Planning with these managers of the seat to act, and no others."""
        for seat in self.board.order:
            self.rig(seat, managers=len(spaces) if seat == self.board.decider else 0)
        return self.play(*(f"place {space}" for space in spaces))

    def end_planning(self):
        """By the space that changes least. Any credits that it pays are taken back first."""
        self.state.gain(self.board.decider, Wealth(credits=-self.board.edition.influence_credits))
        return self.place("influence")

    def produce(self):
        """Everyone makes the most of their staff."""
        if self.board.phase is Phase.PLANNING:
            self.end_planning()
        while self.board.phase is Phase.PRODUCTION:
            self.play(self.moves[-1])
        return self

    def gained(self, seat):
        """With any goods that have spoiled since."""
        lost = (event.public["lost"] for event in self.told("spoiled") if event.seat == seat)
        return reduce(Wealth.plus, lost, self[seat].wealth).less(PLENTY)

    def told(self, kind):
        return [event for event in self.game.events if event.kind == kind]

    def refusal(self, move):
        with pytest.raises(IllegalMove) as refused:
            self.play(move)
        return str(refused.value)
