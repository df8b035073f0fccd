"""The games on offer. Listing them loads none of them."""

from spytui.games import (
    agent_avenue,
    animals_in_espionage,
    crisis_spies,
    infiltration,
    secret_of_the_woods,
    spy_n_battle,
    zoologistics,
)
from spytui.spec import Catalog

CATALOG = Catalog(
    (
        agent_avenue.SPEC,
        animals_in_espionage.SPEC,
        secret_of_the_woods.SPEC,
        spy_n_battle.SPEC,
        infiltration.SPEC,
        zoologistics.SPEC,
        crisis_spies.SPEC,
    )
)
