from spytui.games.agent_avenue.bot.evaluation import winning_chance
from spytui.rules.agent_avenue.side import Side
from tests.rules.agent_avenue.scenes import agents


def test_the_evaluation_gives_a_tie_to_the_active_side():
    winners = tuple(agents("codebreaker " * 3))
    first, second = Side((1,), 0, agents=winners), Side((2,), 7, agents=winners)
    assert winning_chance(first, second) == winning_chance(second, first) == 1


def test_the_evaluation_rises_with_the_lead_and_is_certain_only_at_the_end():
    chances = [winning_chance(Side((1,), 0, lead), Side((2,), 7)) for lead in range(-7, 8)]
    assert chances == sorted(set(chances))
    assert (chances[0], chances[7], chances[-1]) == (0, 0.5, 1)
