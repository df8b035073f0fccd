import pytest

from spytui.match.errors import IllegalMove
from tests.rules.agent_avenue.scenes import at_market, play, scene


def refusal(game, step):
    with pytest.raises(IllegalMove) as refused:
        play(game, step)
    return str(refused.value)


@pytest.mark.parametrize(
    ("seats", "before", "step", "rule"),
    [
        (2, [], "1 offer enforcer enforcer", "different names"),
        (2, [], "1 offer enforcer mole", "no Mole in your hand"),
        (2, [], "1 offer enforcer butler", "no agent 'butler'"),
        (2, [], "1 offer enforcer", "must offer two cards"),
        (2, [], "1 take up", "must offer two cards"),
        (2, [], "1 ", "must offer two cards"),
        (2, [], "1 discard mole", "no Mole in your hand"),
        (2, [], "1 discard", "one card at a time"),
        (2, [], "1 discard enforcer sentinel", "one card at a time"),
        (2, [], "2 offer enforcer saboteur", "not seat 2's turn"),
        (2, ["1 offer enforcer sentinel"], "2 take both", "take up, or take down"),
        (2, ["1 offer enforcer sentinel"], "2 discard enforcer", "just before you lay"),
        (2, ["1 resign"], "2 resign", "already over"),
        (4, [], "1 offer enforcer sentinel", "which of them leads"),
        (4, [], "1 lead 3", "which of them leads"),
        (4, ["1 lead 1"], "1 down enforcer", "face-up card"),
        (4, ["1 lead 1", "1 up enforcer"], "2 up saboteur", "face-down card"),
        (4, ["1 lead 1", "1 up enforcer"], "2 down enforcer", "different names"),
    ],
)
def test_a_refused_play_names_its_rule(seats, before, step, rule):
    assert rule in refusal(play(scene(seats=seats), *before), step)


def test_a_refused_discard_says_that_the_deck_is_empty():
    assert "deck is empty" in refusal(scene(deck=""), "1 discard enforcer")


def test_a_refused_discard_says_that_none_is_left():
    game = play(scene(deck="enforcer " * 9), *["1 discard enforcer"] * 4)
    assert "used all your discards" in refusal(game, "1 discard enforcer")


@pytest.mark.parametrize(
    ("card", "before", "step", "rule"),
    [
        ("outpost", [], "1 keep", "must take a card"),
        ("outpost", [], "1 buy spycation", "offers only outpost, masterplan and watchtower"),
        ("outpost", ["buy"], "1 recruit saboteur", "only a Sentinel"),
        ("outpost", ["buy"], "1 keep", "must be carried out"),
        ("secret-recruit", ["buy"], "1 recruit daredevil", "none of in play"),
        ("double-trouble", ["buy"], "1 recruit sentinel", "two alike"),
        ("spycation", ["buy"], "1 recall mole", "your side has no Mole"),
        ("spycation", ["buy"], "1 keep", "must take one of your agents"),
        ("spycation", ["buy", "1 recall daredevil"], "1 recruit sentinel", "just recalled"),
        ("mind-control", ["buy"], "1 steal daredevil", "the other side has no Daredevil"),
        ("mind-control", ["buy"], "1 keep", "one of the other side's agents"),
    ],
)
def test_a_refused_market_move_names_its_rule(card, before, step, rule):
    game = at_market(card, deck="daredevil " * 5)
    play(game, *(f"1 buy {card}" if earlier == "buy" else earlier for earlier in before))
    assert rule in refusal(game, step)
