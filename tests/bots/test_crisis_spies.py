"""What CRISIS's normal bot can be relied on to do."""

from benchmarks.balance.running import Table, play
from benchmarks.balance.study import Thing
from spytui.bots.tactics.crisis_spies.staffing import produce
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.wealth import NOTHING

OPTIONS = {"spies": True, "austerity": "easy"}


def test_the_staff_of_a_company_that_cannot_be_fed_work_elsewhere():
    after = produce(NOTHING, ("quarry", "cannery"), (Employee.WORKER,))
    assert after == COMPANIES["quarry"].output()


def test_it_buys_hires_and_exports():
    chosen = play(Table("crisis-spies", 2, OPTIONS, seed=1), 0).usage.chosen
    assert all(chosen[Thing(action)] for action in ("Buy", "Hire", "Export"))


def test_it_beats_a_random_player():
    table = Table("crisis-spies", 2, OPTIONS, seed=1, guest="random")
    results = [play(table, number) for number in range(6)]
    assert sum(bool(r.shares) and r.guest_seat not in r.shares for r in results) >= 5
