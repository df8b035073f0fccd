from spytui.games.secret_of_the_woods.bot.evaluation import expected_lead, holding, horizon
from tests.rules.secret_of_the_woods.scenes import scene, seen


def test_the_evaluation_favours_the_seat_that_can_score():
    position = seen(scene("fox hare hare", "bird"), None)
    holdings, actions = [holding(area, None) for area in position.areas], horizon(position)
    assert expected_lead(holdings, 1, actions) > 0 > expected_lead(holdings, 2, actions)
