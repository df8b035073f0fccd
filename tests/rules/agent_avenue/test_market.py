import pytest

from tests.rules.agent_avenue.scenes import (
    at_market,
    hand,
    play,
    progress,
    recruits,
    result,
    scene,
    steps_of,
)


def buying(game):
    """The seats that are to take a market card."""
    return tuple(seat for seat in game.to_act() if game.moves(seat)[0].startswith("buy"))


def test_the_market_has_fifteen_cards_with_three_face_up():
    position = scene(market="").view(None).position
    assert len(position.supply) == 3
    assert len({*position.supply, *position.market_deck}) == 15


def test_the_market_spaces_are_two_five_nine_and_twelve():
    stops = [
        space
        for space in range(14)
        if buying(recruits("enforcer", "sentinel", market="", progress=(space - 1, space - 1)))
    ]
    assert stops == [2, 5, 9, 12]


def test_simple_mode_has_no_market():
    assert buying(recruits("daredevil", "sentinel")) == ()


def test_a_pawn_that_stops_on_a_market_must_take_a_card():
    moves = at_market("outpost smoke-screen spycation").moves(1)
    assert sorted(moves) == ["buy outpost", "buy smoke-screen", "buy spycation"]


def test_stopping_on_a_market_backwards_counts():
    assert buying(recruits("saboteur", "sentinel", market="", progress=(3, 0))) == (1,)


def test_passing_over_a_market_gives_nothing():
    assert buying(recruits("sidekick", "sentinel", market="")) == ()


def test_standing_still_on_a_market_gives_nothing():
    assert buying(recruits("codebreaker", "sentinel", market="", progress=(2, 2))) == ()


def test_the_supply_is_refilled_before_the_card_acts():
    steps = steps_of(at_market("smoke-screen"), "1 buy smoke-screen")
    assert [step.rsplit(" ", 1)[0] for step in steps] == ["1 buy", "* market", "* top"]


def test_the_supply_shrinks_once_its_deck_is_empty():
    game = at_market("masterplan")
    game.state.market_deck = ()
    assert steps_of(game, "1 buy masterplan") == ["1 buy masterplan"]
    assert len(game.view(None).position.supply) == 2


def test_an_empty_supply_gives_nothing():
    game = scene(market="")
    game.state.market_deck = game.state.supply = ()
    play(game, "1 offer codebreaker daredevil", "2 take up")
    assert (buying(game), game.to_act()) == ((), (2,))


def test_the_active_side_finishes_its_whole_chain_before_the_other_starts():
    game = scene(
        "daredevil enforcer enforcer codebreaker",
        market="double-trouble",
        gear=("supercomputer", ""),
        progress=(0, 1),
        deck="codebreaker " * 9,
    )
    play(game, "1 offer enforcer daredevil", "2 take up")
    assert (progress(game), buying(game)) == ((2, 2), (1,))
    play(game, "1 buy double-trouble", "1 recruit codebreaker")
    assert (progress(game), buying(game)) == ((5, 2), (1,))
    assert buying(play(game, "1 buy watchtower")) == (2,)


def test_the_second_side_buys_first_on_its_own_turn():
    game = scene(market="", progress=(3, 1))
    play(
        game, "1 offer sentinel codebreaker", "2 take up", "2 offer saboteur enforcer", "1 take up"
    )
    assert buying(game) == (2,)
    assert buying(play(game, "2 buy masterplan")) == (1,)


def test_nothing_is_won_or_lost_until_the_market_is_done():
    game = recruits("sentinel", "enforcer", market="surveillance-truck", progress=(9, 1))
    assert (progress(game), result(game)) == ((9, 2), None)
    assert result(play(game, "2 buy surveillance-truck")) is None
    assert game.to_act() == (2,)


def test_a_new_ongoing_card_does_not_change_a_move_already_made():
    game = recruits("enforcer", "sentinel", market="watchtower", progress=(1, 0))
    assert progress(play(game, "1 buy watchtower")) == (2, 0)


def test_an_ongoing_card_stays_with_its_buyer_and_an_instant_does_not():
    for card, kept in (("watchtower", ("watchtower",)), ("surveillance-truck", ())):
        sides = play(at_market(card), f"1 buy {card}").view(None).position.sides
        assert (sides[0].gear, sides[1].gear) == (kept, ())


def test_a_recruit_made_by_a_card_has_ongoing_cards_applied():
    game = at_market("secret-recruit", "enforcer saboteur", gear=("distraction-device", ""))
    assert progress(play(game, "1 buy secret-recruit", "1 recruit saboteur")) == (3, 0)


@pytest.mark.parametrize(
    ("card", "kept", "deck"),
    [
        ("outpost", "enforcer saboteur", "mole sidekick"),
        ("double-trouble", "enforcer saboteur", "mole sidekick"),
        ("secret-recruit", "daredevil daredevil", "daredevil daredevil"),
        ("smoke-screen", "enforcer saboteur", "mole sidekick"),
    ],
)
def test_an_effect_that_cannot_be_carried_out_is_ignored(card, kept, deck):
    game = at_market(card, kept, deck=deck)
    before = hand(game, 1)
    play(game, f"1 buy {card}")
    assert (hand(game, 1), progress(game), game.to_act()) == (before, (2, 0), (2,))
