"""The published rules' four worked examples."""

from tests.rules.infiltration.scenes import scene


def test_selection_example_six_cards_and_what_each_would_do():
    def after(*cards):
        table = scene({3: "first-aid-post"}, depth=3, hugo=3).stock(3, 2).rig("hugo", wounded=True)
        table.give("hugo", "jump-pack", "frictionless-slippers")
        assert len(table.state.moves(1)) == 6
        hugo = table.play(*cards)["hugo"]
        return hugo.room, table.state.revealed, table.count("hugo"), hugo.wounded

    assert after("frictionless-slippers", "go 1") == (1, 3, 0, True)
    assert after("retreat") == (2, 3, 0, True)
    assert after("download") == (3, 3, 2, True)
    assert after("interface") == (3, 3, 0, False)
    assert after("advance") == (4, 4, 0, True)
    assert after("jump-pack", "go 5") == (5, 5, 0, True)


def three_cards_played():
    """Hugo opens the Checkpoint; Marilyn's Talon gets to Gabriel's lab worker before he can."""
    table = scene({2: "night-lab"}, depth=3, hugo=3, gabriel=2, proximity=22, alarm=2)
    cards = {"marilyn": "circuit-talon", "gabriel": "neuro-spike"}
    return table.play("advance", rooms=["security-checkpoint"], dice=[4], **cards)


def test_resolution_example_a_reveal_a_talon_and_a_spike_with_no_worker_left():
    table = three_cards_played()
    assert (table["hugo"].room, table.state.npcs) == (4, {"james-harris": (4, True)})
    assert table.state.rooms[4][:4] == ("security-checkpoint", 6, "tech lock", True)

    table.state.refit(2, interface=True)  # the example's lab has one, and ours does not
    lab = table.state.rooms[2]
    table.make("target 2")
    assert table.state.rooms[2] == lab._replace(guard=None, data=lab.data + 4 - 2)
    assert table.count("marilyn") == 2
    assert table.told("destroyed", "thief") == ["marilyn"]
    assert table.told("interfaced", "thief") == ["gabriel"]


def test_npc_example_james_harris_wounds_hugo_brings_proximity_to_27_and_steps_back():
    table = three_cards_played().make("target 2")
    assert (table.told("wounded", "thief"), table.before_roll) == (["hugo"], 27)
    assert table.state.npcs["james-harris"].room == 3


def test_security_example_a_four_at_alarm_two_takes_27_to_33():
    assert scene(proximity=27, alarm=2).play(dice=[4]).state.proximity == 33
