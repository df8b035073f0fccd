from spytui.rules.crisis_spies.wealth import Wealth
from tests.rules.crisis_spies.scenes import Table


def near_bankruptcy(*over_the_goal):
    table = Table(vp=(0, 0), contracts=("relief-convoy",), for_sale=("olive-grove",))
    table.state.set(finances=1)
    for seat, over in enumerate(over_the_goal, 1):
        table.rig(seat, wealth=Wealth(food=1, energy=1, credits=11, vp=table.board.goal + over))
    return table
