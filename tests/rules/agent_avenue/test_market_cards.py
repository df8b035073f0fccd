import pytest

from tests.rules.agent_avenue.scenes import (
    at_market,
    hand,
    in_play,
    play,
    progress,
    recruits,
    result,
    steps_of,
)

FIVE_KINDS = "codebreaker daredevil double-agent saboteur sentinel"


def with_card(card, ours, theirs="codebreaker", **rigging):
    return recruits(
        ours, theirs, market="outpost spycation smoke-screen", gear=(card, ""), **rigging
    )


def moves_with(card, agent, copies=3):
    games = (
        with_card(card, agent, "mole", agents_in_play=(f"{agent} " * n, "")) for n in range(copies)
    )
    return [progress(game)[0] for game in games]


def test_distraction_device_moves_saboteurs_forward():
    assert moves_with("distraction-device", "saboteur") == [1, 1, 2]


def test_watchtower_moves_enforcers_two_further():
    assert moves_with("watchtower", "enforcer") == [3, 4, 5]


def test_sinister_twin_doubles_double_agents_either_way():
    assert moves_with("sinister-twin", "double-agent") == [-2, 12, -2]


def test_supercomputer_moves_three_for_each_codebreaker():
    assert moves_with("supercomputer", "codebreaker") == [3, 3, 3]


def test_an_ongoing_card_serves_neither_other_agents_nor_the_other_side():
    assert progress(with_card("watchtower", "saboteur", "enforcer")) == (-1, 1)


@pytest.mark.parametrize(
    ("agent", "start", "end"), [("enforcer", 6, 10), ("enforcer", 13, 17), ("saboteur", 1, 3)]
)
def test_getaway_car_moves_three_clockwise_from_either_home(agent, start, end):
    assert progress(with_card("getaway-car", agent, progress=(start, start)))[0] == end


@pytest.mark.parametrize(("agent", "start", "end"), [("sentinel", 0, 0), ("daredevil", 6, 8)])
def test_getaway_car_ignores_standing_on_a_home_or_passing_one(agent, start, end):
    assert progress(with_card("getaway-car", agent, progress=(start, start)))[0] == end


def test_leader_of_the_pack_makes_three_daredevils_win():
    game = with_card("leader-of-the-pack", "daredevil", agents_in_play=("daredevil " * 2, ""))
    assert result(game) == ((1,), "leader-of-the-pack")


def test_leader_of_the_pack_wins_on_the_other_sides_turn_too():
    rigging = {"gear": ("", "leader-of-the-pack"), "agents_in_play": ("", "daredevil " * 2)}
    game = recruits("enforcer", "daredevil", market="", **rigging)
    assert result(game) == ((2,), "leader-of-the-pack")


@pytest.mark.parametrize(("agent", "ending"), [("enforcer", ((1,), "masterplan")), ("mole", None)])
def test_masterplan_wins_with_seven_different_agents(agent, ending):
    held = f"{FIVE_KINDS} sidekick" if ending else f"{FIVE_KINDS} sentinel"
    assert result(with_card("masterplan", agent, agents_in_play=(held, ""))) == ending


@pytest.mark.parametrize(
    ("start", "ending"), [(6, ((1,), "security-system")), (-1, None), (7, None)]
)
def test_security_system_wins_when_the_other_pawn_ends_on_your_home(start, ending):
    game = with_card("security-system", "sentinel", "enforcer", progress=(3, start))
    assert result(game) == ending


def test_surveillance_truck_moves_one():
    assert progress(play(at_market("surveillance-truck"), "1 buy surveillance-truck")) == (3, 0)


def test_smoke_screen_recruits_the_top_of_the_deck():
    game = at_market("smoke-screen", deck="sidekick " * 3)
    assert steps_of(game, "1 buy smoke-screen")[-1] == "* top sidekick"
    assert (in_play(game, 0), progress(game)) == (["daredevil", "sidekick"], (6, 0))
    assert game.view(None).position.deck == 0


def test_outpost_recruits_a_sentinel_from_the_hand_which_is_refilled():
    game = at_market("outpost", agents_in_play=("sentinel", ""), deck="mole " * 5)
    assert list(play(game, "1 buy outpost").moves(1)) == ["recruit sentinel"]
    assert steps_of(game, "1 recruit sentinel") == ["1 recruit sentinel", "* draw 1 mole"]
    assert progress(game) == (4, 0)


def test_secret_recruit_recruits_an_agent_that_you_have_none_of():
    game = play(at_market("secret-recruit", deck="daredevil " * 5), "1 buy secret-recruit")
    assert sorted(game.moves(1)) == ["recruit saboteur", "recruit sentinel"]
    assert progress(play(game, "1 recruit saboteur")) == (1, 0)


def test_double_trouble_recruits_one_of_two_alike_and_keeps_the_other():
    game = play(at_market("double-trouble", deck="enforcer " * 2), "1 buy double-trouble")
    assert list(game.moves(1)) == ["recruit enforcer"]
    play(game, "1 recruit enforcer")
    assert (hand(game, 1), progress(game)) == (["enforcer", "saboteur", "sentinel"], (3, 0))


def test_spycation_takes_an_agent_back_and_moves_nobody():
    game = play(at_market("spycation"), "1 buy spycation", "1 recall daredevil")
    assert sorted(game.moves(1)) == ["keep", "recruit daredevil"]
    play(game, "1 keep")
    assert (in_play(game, 0), progress(game), len(hand(game, 1))) == ([], (2, 0), 5)


def test_spycation_may_recruit_the_agent_again_at_once():
    game = play(at_market("spycation"), "1 buy spycation", "1 recall daredevil")
    assert steps_of(game, "1 recruit daredevil") == ["1 recruit daredevil"]
    assert (in_play(game, 0), progress(game)) == (["daredevil"], (4, 0))


def test_mind_control_takes_a_rival_agent_into_the_hand_and_moves_nobody():
    game = at_market("mind-control", agents_in_play=("", "sidekick"), progress=(0, 4))
    play(game, "1 buy mind-control")
    assert sorted(game.moves(1)) == ["steal codebreaker", "steal sidekick"]
    play(game, "1 steal sidekick")
    assert (in_play(game, 1), progress(game)) == (["codebreaker"], (2, 4))
    assert "sidekick" in hand(game, 1)


def test_mind_control_can_undo_a_third_codebreaker_before_the_end():
    game = at_market("mind-control", agents_in_play=("", "codebreaker " * 2))
    assert result(play(game, "1 buy mind-control", "1 steal codebreaker")) is None


def test_a_hand_of_five_is_kept_and_still_draws_for_a_discard():
    game = play(at_market("mind-control"), "1 buy mind-control", "1 steal codebreaker")
    play(game, "2 offer enforcer double-agent", "1 take up", "1 discard codebreaker")
    assert len(hand(game, 1)) == 5
    assert len(steps_of(game, "1 offer sentinel saboteur")) == 2
    assert len(hand(game, 1)) == 4
