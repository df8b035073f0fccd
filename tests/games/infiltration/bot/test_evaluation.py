from spytui.games.infiltration.bot.evaluation import read_clock
from spytui.rules.infiltration.pieces import Npc
from spytui.rules.infiltration.view import Patrol


def test_officer_nelson_shortens_the_clock_only_when_face_up():
    asleep, awake = (read_clock(20, 0, {Npc.NELSON: Patrol(8, up)}) for up in (False, True))
    assert awake.safe < asleep.safe == read_clock(20, 0, {}).safe
