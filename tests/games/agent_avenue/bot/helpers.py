from spytui.games.catalog import CATALOG
from spytui.rules.names import Names

CODEBREAKERS = "codebreaker codebreaker"
DAREDEVILS = "daredevil daredevil"
TACTICS = CATALOG.by_id("agent-avenue").bot()


def why(game, seat, move):
    return TACTICS.explain(game.view(seat), move, Names(("Ada", "Bo"), seat)).why
