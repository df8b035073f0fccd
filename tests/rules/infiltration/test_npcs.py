"""The NPC phase, the five NPCs and the special cards."""

import pytest

from spytui.rules.infiltration.pieces import Npc, Special
from tests.rules.infiltration.scenes import scene


def test_each_npc_and_special_card_has_a_test():
    for card in (*Npc, *Special):
        assert any(name.startswith(f"test_{card.replace('-', '_')}_") for name in globals()), card


def test_npcs_act_once_each_from_the_entry_room_inwards():
    table = scene().post("james-harris", 5).post("leah-bailey", 3).post("tyrone-kent", 4).play()
    assert table.told("patrolled", "npc") == ["leah-bailey", "tyrone-kent", "james-harris"]


@pytest.mark.parametrize(("first", "proximity"), [("csx-13", 0), ("james-harris", 5)])
def test_the_first_player_orders_npcs_who_share_a_room(first, proximity):
    table = scene().play().post("james-harris", 4).post("csx-13", 4)
    table.state.proximity = 0
    assert table.play().state.to_act() == (2,)
    assert table.make(f"activate {first}").before_roll == proximity


def test_a_face_down_npc_does_nothing():
    table = scene().post("officer-nelson", 1, face_up=False).play()
    assert (table["hugo"].wounded, table.state.alarm) == (False, 0)


@pytest.mark.parametrize("face_up", [True, False])
def test_an_item_destroys_an_npc_either_way_up(face_up):
    table = scene().post("officer-nelson", 1, face_up)
    assert not table.play("shock-baton", "target officer-nelson").state.npcs


@pytest.mark.parametrize("npc", ["james-harris", "csx-13", "tyrone-kent"])
def test_most_npcs_leave_without_acting_if_they_start_in_the_entry_room(npc):
    table = scene({1: "night-lab"}).post(npc, 1)
    entry = table.state.rooms[1]
    table.play()
    assert (table.state.npcs, table.state.rooms[1], table.before_roll) == ({}, entry, 0)
    assert not table["hugo"].wounded


def test_james_harris_wounds_his_room_adds_five_and_moves_back():
    table = scene(hugo=2, marilyn=2).post("james-harris", 2).play()
    assert table.told("wounded", "thief") == ["hugo", "marilyn"]
    assert (table.before_roll, table.state.npcs["james-harris"].room) == (5, 1)


@pytest.mark.parametrize("room", ["night-lab", "security-checkpoint"])
def test_csx_13_removes_other_npcs_and_the_worker_or_lock_and_moves_back(room):
    table = scene({3: room}).post("csx-13", 3).post("leah-bailey", 3, face_up=False)
    before = table.state.rooms[3]
    assert table.play().state.npcs == {"csx-13": (2, True)}
    assert table.state.rooms[3] == before._replace(guard=None)


def test_tyrone_kent_moves_back_and_removes_that_rooms_df_from_the_game():
    state = scene().stock(2, 4).stock(3, 5).post("tyrone-kent", 3).play().state
    assert (state.rooms[2].data, state.rooms[3].data, state.pool) == (0, 5, 117 - 9)


def test_leah_bailey_moves_back():
    table = scene().post("leah-bailey", 2).play()
    assert (table.state.npcs["leah-bailey"].room, table.before_roll) == (1, 0)


@pytest.mark.parametrize("room", [1, 3, 7])
def test_leah_bailey_leaves_by_any_exit_and_adds_twenty(room):
    table = scene({3: "loading-dock", 7: "executive-elevator"}).post("leah-bailey", room).play()
    assert (table.state.npcs, table.before_roll) == ({}, 20)


def test_officer_nelson_wounds_his_room_raises_the_alarm_and_never_leaves():
    table = scene(gabriel=2).post("officer-nelson", 1).play()
    assert table.told("wounded", "thief") == ["hugo", "marilyn"]
    assert (table.play().state.alarm, table.state.npcs["officer-nelson"].room) == (2, 1)


@pytest.mark.parametrize(("held", "gained"), [(3, 1), (4, 0)])
def test_prototype_cards_number_four(held, gained):
    table = scene({7: "test-range"}, hugo=7).rig("marilyn", prototypes=held).play()
    assert table["hugo"].prototypes == gained


def test_blackmail_file_escapes_from_anywhere_for_the_latest_three_df():
    table = scene(hugo=13).rig("hugo", blackmail=True).give("hugo", tokens=(1, 2, 3, 3))
    table.play("blackmail-file")
    assert (table["hugo"].escaped, table.state.tokens["hugo"]) == (True, (1,))


def test_blackmail_file_is_one_card():
    table = scene({7: "directors-suite"}, hugo=7).rig("marilyn", blackmail=True).play()
    assert not table["hugo"].blackmail


def test_sludge_lies_in_its_room_and_delays_all_who_enter():
    table = scene(hugo=6, marilyn=6).play("advance", rooms=["chemical-store"])
    table.play(marilyn="advance")
    assert (table["hugo"].delayed, table["marilyn"].delayed) == (False, True)
