from spytui.bots.contract import tactics_for
from spytui.rules.names import Names

CODEBREAKERS = "codebreaker codebreaker"
DAREDEVILS = "daredevil daredevil"
TACTICS = tactics_for("agent-avenue")


def why(game, seat, move):
    return TACTICS.explain(game.view(seat), move, Names(("Ada", "Bo"), seat)).why
