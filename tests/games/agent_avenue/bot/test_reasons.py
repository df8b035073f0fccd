from tests.games.agent_avenue.bot.helpers import why
from tests.rules.agent_avenue.scenes import scene


def test_a_reason_gives_both_ways_that_an_offer_can_fall():
    assert why(scene(), 1, "offer daredevil enforcer") == (
        "If they take face up, you move +1 and they +2; if face down, you move +2 and they +1."
    )
