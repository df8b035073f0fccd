import pytest

from spytui import Match, bot
from spytui.games.crisis_spies.bot.evaluation import Round, stock_of, wealth_of
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.view import Phase
from spytui.rules.crisis_spies.wealth import NOTHING, Wealth
from tests.rules.crisis_spies.scenes import COMPANIES, Table


def test_stocks_add_as_wealth_does_even_below_zero():
    one, other = Wealth(1, -2, 3, 0, -40, 200), Wealth(-5, 2, 0, 9, 300, -201)
    assert wealth_of(stock_of(one) + stock_of(other)) == one.plus(other)


def test_the_staff_of_a_company_that_cannot_be_fed_work_elsewhere():
    table = Table().rig(
        1, wealth=NOTHING, companies=("quarry", "cannery"), staff=(Employee.WORKER,)
    )
    assert wealth_of(Round(table.board, 1).now.made) == COMPANIES["quarry"].output()


@pytest.mark.parametrize("seed", range(3))
def test_a_last_manager_leaves_the_business_that_was_foreseen(seed):
    match, wild, checked = (
        Match.new("crisis-spies", 3, {"austerity": "easy"}, seed),
        bot("random", seed),
        0,
    )
    while seats := match.to_act():
        view = match.view(seats[0])
        board, move = view.position.board, wild.choose(view)
        match.play(view.seat, move)
        after = match.view(None).position.board
        if board.phase is Phase.PLANNING and after.phase is Phase.PRODUCTION:
            for seat in {1, 2, 3} - {view.seat}:
                foreseen, player = Round(board, seat).now, after.player(seat)
                assert (wealth_of(foreseen.funds), foreseen.loans) == (player.wealth, player.loans)
                assert sorted(foreseen.companies) == sorted(player.companies)
                checked += 1
    assert checked
