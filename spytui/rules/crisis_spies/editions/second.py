"""The second edition. All is ours (H), but for the two outputs that the Spies' rules cite.

Most companies make their whole output as one instance, which a Spy copies in full. So a Spy is
worth much to the rival who gets it next, and the richest company is not always the one to visit.
"""

from spytui.rules.crisis_spies.companies import Contract, Line, by_id, company, in_running_order
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions.edition import Edition, Track
from spytui.rules.crisis_spies.wealth import Resource, Wealth

_FOOD, _ENERGY, _MINERALS, _MACHINERY, _CREDITS, _VP = Resource
_BANKER, _ENGINEER, _FARMER, _WORKER = Employee

_COMPANIES = in_running_order(
    company("Wheat Farm", 1, 10, ((_FARMER,), (_WORKER,)), Line(4, _FOOD)),
    company("Olive Grove", 1, 12, ((_FARMER,), (_FARMER,)), Line(1, _FOOD), Line(1, _VP)),
    company("Fishery", 1, 9, ((_WORKER,), ()), Line(1, _FOOD, 2), Line(1, _CREDITS, 3)),
    company("Coal Pit", 1, 7, ((_WORKER,), (_WORKER,)), Line(1, _ENERGY, 2)),
    company("Wind Park", 1, 11, ((_ENGINEER,), (_WORKER,)), Line(1, _ENERGY), Line(1, _VP)),
    company("Quarry", 1, 7, ((_WORKER,), (_ENGINEER,)), Line(1, _MINERALS, 2)),
    company("Salt Pans", 1, 9, ((_FARMER,), ()), Line(1, _MINERALS, 2), Line(1, _CREDITS, 3)),
    company("Workshop", 1, 9, ((_WORKER,), ()), Line(1, _MACHINERY), Line(1, _VP, 2), energy=1),
    company("Taverna", 1, 11, ((_WORKER,), ()), Line(1, _VP, 2), Line(1, _CREDITS, 3), food=1),
    company("Pawnshop", 1, 7, ((_BANKER,), ()), Line(1, _CREDITS, 7)),
    company("Vineyard", 2, 18, ((_FARMER,), ()), Line(1, _FOOD, 2), Line(1, _VP, 3), credits=3),
    company(
        "Hydro Dam", 2, 17, ((_ENGINEER,), ()), Line(1, _ENERGY, 3), Line(1, _VP, 3), minerals=2
    ),
    company("Deep Mine", 2, 17, ((_WORKER,), ()), Line(1, _MINERALS, 3), Line(1, _VP, 3), energy=2),
    company(
        "Foundry", 2, 16, ((_ENGINEER,), ()), Line(1, _MACHINERY, 2), Line(1, _VP, 3), minerals=2
    ),
    company("Cannery", 2, 15, ((_WORKER,), ()), Line(1, _VP, 5), food=2),
    company("Hotel", 2, 18, ((_BANKER,), ()), Line(1, _VP, 3), Line(1, _CREDITS, 7), food=2),
    company("Railway", 2, 15, ((_ENGINEER,), ()), Line(1, _VP, 5), energy=2),
    company("Savings Bank", 2, 14, ((_BANKER,), ()), Line(1, _VP, 4), credits=4),
    company(
        "Resort",
        3,
        22,
        ((_BANKER, _WORKER), (_FARMER,)),
        Line(3, _VP, 2),
        Line(2, _CREDITS, 5),
        food=2,
    ),
    company("Shipyard", 3, 14, ((_WORKER,), ()), Line(1, _VP, 6), machinery=1),
    company("Airline", 3, 14, ((_ENGINEER,), ()), Line(1, _VP, 6), energy=2),
    company("Jeweller", 3, 14, ((_BANKER,), ()), Line(1, _VP, 6), minerals=2),
    company(
        "Robot Works", 3, 15, ((_ENGINEER,), ()), Line(1, _MACHINERY), Line(1, _VP, 5), energy=1
    ),
    company("Greenhouse", 3, 15, ((_FARMER,), ()), Line(1, _FOOD, 2), Line(1, _VP, 5), energy=1),
    company("Bourse", 3, 13, ((_BANKER,), ()), Line(1, _VP, 6), credits=8),
)

_CONTRACTS = by_id(
    Contract("Ferry Stores", 1, Wealth(food=3), Wealth(vp=4, credits=3)),
    Contract("Border Grid", 1, Wealth(energy=2), Wealth(vp=3, credits=3)),
    Contract("Road Stone", 1, Wealth(minerals=2), Wealth(vp=3, credits=4)),
    Contract("Relief Convoy", 1, Wealth(food=1, energy=1), Wealth(vp=2, credits=4)),
    Contract("Army Rations", 2, Wealth(food=4), Wealth(vp=5, credits=4)),
    Contract("Steel Order", 2, Wealth(minerals=3), Wealth(vp=4, credits=6)),
    Contract("Tractors", 2, Wealth(machinery=2), Wealth(vp=4, credits=5)),
    Contract("Winter Power", 2, Wealth(energy=3), Wealth(vp=4, credits=5)),
    Contract("World Fair", 3, Wealth(food=4), Wealth(vp=5, credits=4)),
    Contract("Metro Line", 3, Wealth(machinery=2, energy=1), Wealth(vp=5, credits=4)),
    Contract("Sea Bridge", 3, Wealth(minerals=4), Wealth(vp=5, credits=4)),
    Contract("Polar Base", 3, Wealth(food=2, energy=2), Wealth(vp=5, credits=4)),
)

SECOND = Edition(
    companies=_COMPANIES,
    contracts=_CONTRACTS,
    large_instances=True,
    base_goals={
        "normal": (6, 8, 12, 21, 33, 48, 63),
        "easy": (5, 7, 10, 16, 26, 40, 54),
        "hard": (7, 9, 13, 22, 35, 51, 67),
    },
    goal_percent={2: 107, 3: 109, 4: 101, 5: 91},
    goal_relief=(0, 1, 2, 5, 10, 17, 26),
    track=Track(start=15, top=21, green=14, yellow=7),
    starting_credits=(7, 8, 9, 9, 10),
    first_employees={2: (1, 2, 1, 2), 3: (1, 2, 2, 3), 4: (2, 3, 2, 3), 5: (2, 3, 3, 4)},
    export_places={2: 1, 3: 2, 4: 2, 5: 2},
    import_lot=5,
    storage=2,
    influence_credits=2,
)
