"""The first edition, by which old saves still play. Nothing here may change."""

from spytui.rules.crisis_spies.companies import Contract, Line, by_id, company, in_running_order
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions.edition import Edition, Track
from spytui.rules.crisis_spies.wealth import Resource, Wealth

_FOOD, _ENERGY, _MINERALS, _MACHINERY, _CREDITS, _VP = Resource
_BANKER, _ENGINEER, _FARMER, _WORKER = Employee

_COMPANIES = in_running_order(
    company("Wheat Farm", 1, 7, ((_FARMER,), (_WORKER,)), Line(4, _FOOD)),
    company("Olive Grove", 1, 11, ((_FARMER,), (_FARMER,)), Line(2, _FOOD), Line(1, _VP)),
    company("Fishery", 1, 7, ((_WORKER,), (_WORKER,)), Line(2, _FOOD), Line(1, _CREDITS, 2)),
    company("Coal Pit", 1, 7, ((_WORKER,), (_WORKER, _WORKER)), Line(3, _ENERGY)),
    company("Wind Park", 1, 11, ((_ENGINEER,), (_WORKER,)), Line(2, _ENERGY), Line(1, _VP)),
    company("Quarry", 1, 7, ((_WORKER,), (_ENGINEER,)), Line(3, _MINERALS)),
    company("Salt Pans", 1, 9, ((_FARMER,), (_WORKER,)), Line(2, _MINERALS), Line(1, _FOOD)),
    company("Workshop", 1, 7, ((_WORKER,), (_ENGINEER,)), Line(2, _MACHINERY), minerals=1),
    company("Taverna", 1, 10, ((_WORKER,), (_FARMER,)), Line(2, _VP), Line(1, _CREDITS, 2), food=1),
    company("Pawnshop", 1, 6, ((_BANKER,), (_WORKER,)), Line(2, _CREDITS, 3)),
    company("Vineyard", 2, 14, ((_FARMER,), (_WORKER, _WORKER)), Line(2, _FOOD), Line(2, _VP)),
    company("Hydro Dam", 2, 16, ((_ENGINEER,), (_ENGINEER,)), Line(4, _ENERGY), Line(1, _VP)),
    company(
        "Deep Mine", 2, 15, ((_WORKER,), (_ENGINEER,)), Line(4, _MINERALS), Line(2, _VP), energy=1
    ),
    company(
        "Foundry", 2, 13, ((_ENGINEER,), (_WORKER,)), Line(3, _MACHINERY), Line(1, _VP), energy=1
    ),
    company("Cannery", 2, 17, ((_WORKER,), (_FARMER,)), Line(2, _VP, 2), food=2),
    company("Hotel", 2, 19, ((_BANKER,), (_WORKER,)), Line(3, _VP), Line(2, _CREDITS, 3), energy=1),
    company("Railway", 2, 15, ((_ENGINEER,), (_WORKER,)), Line(2, _VP, 2), energy=2),
    company("Savings Bank", 2, 11, ((_BANKER,), (_BANKER,)), Line(3, _CREDITS, 4)),
    company(
        "Resort",
        3,
        22,
        ((_BANKER, _WORKER), (_FARMER,)),
        Line(3, _VP, 2),
        Line(2, _CREDITS, 5),
        food=2,
    ),
    company("Shipyard", 3, 22, ((_ENGINEER, _WORKER), (_WORKER,)), Line(3, _VP, 3), machinery=1),
    company("Airline", 3, 20, ((_ENGINEER,), (_BANKER,)), Line(4, _VP, 2), energy=3),
    company("Jeweller", 3, 14, ((_BANKER,), (_WORKER,)), Line(3, _VP, 2), minerals=2),
    company("Robot Works", 3, 12, ((_ENGINEER,), (_ENGINEER,)), Line(3, _MACHINERY), Line(3, _VP)),
    company(
        "Greenhouse", 3, 12, ((_FARMER,), (_ENGINEER,)), Line(4, _FOOD), Line(4, _VP), energy=1
    ),
    company("Bourse", 3, 15, ((_BANKER,), (_BANKER,)), Line(4, _VP, 2), credits=6),
)

_CONTRACTS = by_id(
    Contract("Ferry Stores", 1, Wealth(food=3), Wealth(vp=3, credits=2)),
    Contract("Border Grid", 1, Wealth(energy=3), Wealth(vp=3, credits=3)),
    Contract("Road Stone", 1, Wealth(minerals=3), Wealth(vp=3, credits=4)),
    Contract("Relief Convoy", 1, Wealth(food=1, energy=1), Wealth(vp=2, credits=4)),
    Contract("Army Rations", 2, Wealth(food=5), Wealth(vp=5, credits=4)),
    Contract("Steel Order", 2, Wealth(minerals=3, energy=2), Wealth(vp=6, credits=4)),
    Contract("Tractors", 2, Wealth(machinery=2), Wealth(vp=5, credits=5)),
    Contract("Winter Power", 2, Wealth(energy=4), Wealth(vp=4, credits=5)),
    Contract("World Fair", 3, Wealth(food=4, minerals=2), Wealth(vp=8, credits=5)),
    Contract("Metro Line", 3, Wealth(machinery=3, energy=1), Wealth(vp=9, credits=6)),
    Contract("Sea Bridge", 3, Wealth(minerals=5), Wealth(vp=7, credits=5)),
    Contract("Polar Base", 3, Wealth(food=2, energy=3), Wealth(vp=7, credits=4)),
)

FIRST = Edition(
    companies=_COMPANIES,
    contracts=_CONTRACTS,
    large_instances=False,
    base_goals={
        "normal": (6, 8, 11, 18, 30, 47, 68),
        "easy": (5, 7, 10, 16, 25, 39, 56),
        "hard": (7, 9, 13, 21, 32, 49, 70),
    },
    goal_percent={2: 114, 3: 107, 4: 105, 5: 94},
    goal_relief=(0, 0, 0, 0, 0, 0, 0),
    track=Track(start=12, top=18, green=12, yellow=6),
    starting_credits=(9, 13, 17, 21, 22),
    first_employees=None,
    export_places={2: 1, 3: 1, 4: 1, 5: 1},
    import_lot=4,
    storage=None,
    influence_credits=0,
)
