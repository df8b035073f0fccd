import pytest

from spytui.games.agent_avenue.bot.search_evaluation.lookahead import turn_of
from spytui.rules.chance import Rng
from tests.rules.agent_avenue.scenes import scene


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_hard_knows_which_turn_is_the_last_before_the_cards_run_out(seats):
    world, rng = scene(seats=seats, deck="enforcer saboteur sentinel").state.copy(), Rng(1)
    sides, expected = list(world.sides), turn_of(world).turns_left
    while not world.outcome():
        assert turn_of(world).turns_left == expected - world.turn + 1
        world.sides = list(sides)
        seat = world.to_act()[0]
        world.apply(seat, world.moves(seat)[0], rng, None)
    assert world.turn == expected
