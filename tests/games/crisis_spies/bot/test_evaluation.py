from spytui.games.crisis_spies.bot.evaluation import produce
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.wealth import NOTHING


def test_the_staff_of_a_company_that_cannot_be_fed_work_elsewhere():
    after = produce(NOTHING, ("quarry", "cannery"), (Employee.WORKER,))
    assert after == COMPANIES["quarry"].output()
