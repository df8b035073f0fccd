from spytui.games.spy_n_battle.bot.evaluation import Evaluator
from tests.games.spy_n_battle.bot.helpers import face_up


def test_a_lead_in_a_stretch_is_good_for_one_seat_and_bad_for_the_other():
    position = face_up("d5:A6 e5:A6 f5:B1").view(None).position
    first, second = (sum(Evaluator(position, seat).line_worths) for seat in (1, 2))
    assert first > 0 > second
