import pytest

from benchmarks.balance.running import Table as Seating
from benchmarks.balance.running import play
from benchmarks.balance.study import Thing
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.editions import EDITIONS
from spytui.rules.crisis_spies.wealth import Wealth
from tests.bots.duels import favourite
from tests.rules.crisis_spies.scenes import FARM, RESORT, Table

OPTIONS = {"spies": True, "austerity": "easy"}


@pytest.fixture(params=EDITIONS)
def edition(request, monkeypatch):
    monkeypatch.setattr(Table, "rules", request.param)
    return EDITIONS[request.param]


def choice(table):
    return favourite(table.game.view(table.board.decider))


def test_it_buys_hires_and_exports():
    chosen = play(Seating("crisis-spies", 2, OPTIONS, seed=1), 0).usage.chosen
    assert all(chosen[Thing(action)] for action in ("Buy", "Hire", "Export"))


def test_it_beats_a_random_player():
    table = Seating("crisis-spies", 2, OPTIONS, seed=1, guest="random")
    results = [play(table, number) for number in range(6)]
    assert sum(bool(r.shares) and r.guest_seat not in r.shares for r in results) >= 5


def test_it_spies_on_the_richer_company(edition):
    table = Table(spies=[1], round=economy.ROUNDS).own(2, FARM).own(3, RESORT).produce()
    assert choice(table) == f"spy {RESORT.id}"


def test_the_poorest_player_does_not_keep_a_spy_in_the_last_round(edition):
    table = Table(vp=(40, 50, 60), spies=[1], round=economy.ROUNDS).own(2, RESORT).produce()
    assert choice(table) == f"spy {RESORT.id}"


def test_it_fills_an_optional_slot_when_it_has_the_staff(edition):
    table = Table().own(1, RESORT, extras=1).end_planning()
    assert table.play(choice(table)).gained(1).vp == RESORT.output(1).vp


def test_it_exports_what_it_holds_in_the_last_round(edition):
    contract = max(edition.contracts.values(), key=lambda each: each.reward.vp)
    table = Table(round=economy.ROUNDS, contracts=(contract.id,), for_sale=())
    assert choice(table) == f"place export {contract.id}"


def test_it_does_not_promise_goods_that_it_cannot_get(edition):
    table = Table(contracts=("sea-bridge",)).rig(1, wealth=Wealth(vp=5), managers=1)
    assert "export" not in choice(table)


def test_it_takes_no_loan_in_the_last_round_with_nothing_to_buy(edition):
    table = Table(round=economy.ROUNDS, contracts=(), for_sale=())
    paying = ["place subsidy", "place turn-order"]
    assert choice(table) in paying + ["place influence"] * bool(edition.influence_credits)
