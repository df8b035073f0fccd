"""What each first-edition item does in play. House cards' amounts are read from the cards."""

import pytest

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import Fate
from tests.rules.infiltration.scenes import ITEMS, amount, named_in, scene

WORKER, LOCK = "night-lab", "security-checkpoint"


@pytest.fixture
def card(request):
    return named_in(request.node.name, ITEMS)


def in_room_3(rooms=None, **more):
    """Hugo is there, with plenty of DF in it and next door."""
    return scene(rooms, hugo=3, **more).stock(2, 9).stock(3, 9).stock(4, 9)


def tokens(card):
    return amount(card.effects, do.Take, "tokens")


def rooms(card):
    return amount(card.effects, do.Move, "rooms")


def by(card, dial):
    return amount(card.effects, dial, "by")


def test_each_item_has_a_test():
    assert {card.id for name in globals() if (card := named_in(name, ITEMS))} == set(ITEMS)


@pytest.mark.parametrize("item", ITEMS.values(), ids=list(ITEMS))
def test_a_played_item_meets_the_fate_that_it_names(item):
    table = in_room_3().play(item.id)
    while table.state.round == 1:
        table.make(table.moves()[-1])
    state = table.state
    piles = {
        Fate.RETURNS: table.hand("hugo"),
        Fate.DISCARDED: state.discards,
        Fate.REMOVED: state.removed,
        Fate.STAYS: [fixture.card for fixture in state.rooms[3].fixtures],
    }
    assert [fate for fate, pile in piles.items() if item.id in pile] == [item.fate]


def test_jump_pack_goes_forward_up_to_two_revealing_both(card):
    table = scene(depth=1).play(card.id)
    assert table.moves() == ["go 1", "go 2", "go 3"]
    assert (table.make("go 3")["hugo"].room, table.told("revealed", "room")) == (3, [2, 3])


def test_frictionless_slippers_go_back_up_to_two_and_even_out(card):
    assert scene(hugo=4).play(card.id).moves() == ["go 2", "go 3", "go 4"]
    assert scene(hugo=2).play(card.id, "go out")["hugo"].escaped


def test_duct_crawler_goes_forward_and_downloads_there(card):
    table = in_room_3().play(card.id)
    assert (table["hugo"].room, table.state.rooms[4].data) == (4, 7)


def test_drop_line_downloads_and_goes_back(card):
    table = in_room_3().play(card.id)
    assert (table["hugo"].room, table.state.rooms[3].data) == (3 + rooms(card), 7)


def test_breaching_ram_goes_far_forward_and_raises_the_alarm(card):
    table = scene().play(card.id, f"go {1 + rooms(card)}")
    assert (table["hugo"].room, table.state.alarm) == (1 + rooms(card), by(card, do.Alarm))


def test_panic_winch_goes_far_back_and_loses_the_latest_df(card):
    table = scene(hugo=9).give("hugo", tokens=(1, 3)).play(card.id, f"go {9 + rooms(card)}")
    assert (table["hugo"].room, table.state.tokens["hugo"]) == (9 + rooms(card), (1,))


def test_circuit_talon_destroys_a_worker_next_door_and_downloads_there(card):
    table = in_room_3({2: LOCK, 4: WORKER}).play(card.id)
    assert table.moves() == ["target 4"]
    assert table.make("target 4").state.rooms[4].guard is None
    assert (table.told("took", "room"), table.count("hugo"), table["hugo"].room) == ([4], 2, 3)


def test_neuro_spike_destroys_a_worker_here_and_interfaces(card):
    table = in_room_3({3: "switchboard"}).play(card.id)
    assert (table.told("destroyed", "room"), table.told("interfaced", "room")) == ([3], [3])


def test_sleep_dart_destroys_a_worker_and_downloads(card):
    table = in_room_3({3: WORKER}).play(card.id)
    assert (table.state.rooms[3].guard, table.count("hugo")) == (None, 2)


def test_skeleton_chip_destroys_a_lock_and_downloads(card):
    table = in_room_3({3: LOCK}).play(card.id)
    assert (table.state.rooms[3].guard, table.count("hugo")) == (None, 2)


def test_cutting_beam_destroys_a_lock_here_or_next_door_and_takes_df_there(card):
    table = in_room_3({2: WORKER, 3: LOCK, 4: "records-annex"}).play(card.id)
    assert table.moves() == ["target 3", "target 4"]
    assert table.make("target 4").state.rooms[4].guard is None
    assert table.told("took", "room") == [4]


def test_thermite_paste_destroys_a_lock_takes_df_and_raises_the_alarm(card):
    table = in_room_3({3: LOCK}).play(card.id)
    assert (table.state.rooms[3].guard, table.count("hugo")) == (None, tokens(card))
    assert table.state.alarm == by(card, do.Alarm)


def test_pry_bar_destroys_a_guard_only_on_a_good_roll(card):
    (roll,) = card.effects
    good = in_room_3({3: LOCK}).play(card.id, dice=[roll.at_least])
    assert (good.state.rooms[3].guard, good.count("hugo")) == (None, 2)
    bad = in_room_3({3: LOCK}).play(card.id, dice=[roll.at_least - 1])
    assert bad.state.rooms[3].guard == "tech lock"
    assert bad.count("hugo") == amount(roll.otherwise, do.Take, "tokens")


def test_rail_pistol_destroys_an_npc_next_door_and_allows_an_action(card):
    table = in_room_3().post("james-harris", 4).post("leah-bailey", 5).play(card.id)
    assert table.moves() == ["target james-harris"]
    table.make("target james-harris").make("play advance")
    assert (list(table.state.npcs), table["hugo"].room) == (["leah-bailey"], 4)


def test_shock_baton_destroys_an_npc_and_a_worker_here_and_takes_df(card):
    table = in_room_3({3: WORKER}).post("james-harris", 3).play(card.id, "target james-harris")
    assert (table.state.npcs, table.state.rooms[3].guard) == ({}, None)
    assert table.count("hugo") == tokens(card)


def test_lullaby_gas_turns_an_npc_face_down_and_destroys_a_worker_nearby(card):
    table = in_room_3({2: WORKER}).post("james-harris", 4)
    table.play(card.id, "target james-harris", "target 2")
    assert (table.state.npcs["james-harris"], table.state.rooms[2].guard) == ((4, False), None)


def test_clot_foam_heals_and_allows_an_action(card):
    hugo = in_room_3().rig("hugo", wounded=True).play(card.id, "play retreat")["hugo"]
    assert (hugo.room, hugo.wounded, hugo.delayed) == (2, False, False)


def test_adrenal_patch_heals_and_goes_back(card):
    hugo = in_room_3().rig("hugo", wounded=True).play(card.id)["hugo"]
    assert (hugo.room, hugo.wounded) == (3 + rooms(card), False)


def test_overclock_pill_allows_two_actions_and_then_wounds(card):
    table = in_room_3().play(card.id, "play download", "play retreat")
    hugo = table["hugo"]
    assert (table.count("hugo"), hugo.room, hugo.wounded, hugo.delayed) == (2, 2, True, False)


def test_spare_arm_draws_an_item_which_may_be_played_at_once(card):
    table = scene().play(card.id)
    assert table.hand("hugo") == ("jump-pack",)
    assert table.make("play jump-pack").make("go 3")["hugo"].room == 3


def test_dead_drop_draws_items(card):
    assert len(scene().play(card.id).hand("hugo")) == amount(card.effects, do.DrawItems, "count")


def test_scrap_magnet_takes_a_discarded_item_in_plain_sight_and_df(card):
    table = in_room_3().play("jump-pack", "go 3").play(card.id, "salvage jump-pack")
    assert table.hand("hugo") == table.seen(2).operatives["hugo"].shown == ("jump-pack",)
    assert (table.state.discards, table.count("hugo")) == ((), tokens(card))


def test_reset_dongle_uses_a_spent_interface_again(card):
    table = in_room_3({3: "mail-room"}).play()
    assert not table.state.rooms[3].interface
    assert table.play(card.id).told("interfaced", "id") == ["mail-room"]


def test_fibre_camera_peeks_ahead_and_allows_an_action(card):
    table = in_room_3().play(card.id, "play download")
    assert len(table.seen().peeks) == amount(card.effects, do.Scout, "rooms")
    assert table.count("hugo") == 2


def test_loop_tape_lowers_the_alarm_and_takes_df(card):
    table = in_room_3(alarm=4).play(card.id)
    assert (table.state.alarm, table.count("hugo")) == (4 + by(card, do.Alarm), tokens(card))


def test_false_dispatch_lowers_proximity(card):
    assert scene(proximity=50).play(card.id).before_roll == 50 + by(card, do.Proximity) < 50


def test_anonymous_tip_raises_proximity_and_goes_back(card):
    table = in_room_3().play(card.id)
    assert (table.before_roll, table["hugo"].room) == (by(card, do.Proximity), 3 + rooms(card))


def test_siren_grenade_raises_the_alarm_wakes_every_npc_and_goes_back(card):
    table = in_room_3().post("leah-bailey", 5, face_up=False).play(card.id)
    assert (table.state.alarm, table["hugo"].room) == (by(card, do.Alarm), 3 + rooms(card))
    assert table.state.npcs["leah-bailey"].face_up


def test_remote_spyware_stays_and_takes_df_each_round_until_its_owner_is_out(card):
    table = scene(hugo=2).stock(2, 9).play(card.id).play("retreat").play("retreat")
    assert (table.count("hugo"), table.state.rooms[2].data) == (
        2 * tokens(card),
        9 - 2 * tokens(card),
    )


def test_data_lasso_drags_df_from_next_door_and_downloads(card):
    table, dragged = in_room_3().play(card.id, "target 4"), amount(card.effects, do.Drag, "tokens")
    assert (table.state.rooms[3].data, table.state.rooms[4].data) == (7 + dragged, 9 - dragged)


def test_long_probe_takes_df_from_next_door(card):
    table = in_room_3().play(card.id, "target 2")
    assert (table.count("hugo"), table.state.rooms[2].data) == (tokens(card), 9 - tokens(card))


def test_snare_wire_delays_the_next_rival_to_enter_and_is_discarded(card):
    table = scene(seats=2, hugo=2).play(card.id).play(gabriel="advance")
    assert not table["gabriel"].delayed
    assert table.play(marilyn="advance", monica="advance").told("delayed", "thief") == ["monica"]
    assert table.state.discards == (card.id,)


def test_glue_gun_delays_a_rival_nearby_and_takes_df(card):
    table = in_room_3(marilyn=4).play(card.id)
    assert table.moves() == ["target marilyn"]
    table.make("target marilyn")
    assert (table["marilyn"].delayed, table.count("hugo")) == (True, tokens(card))


def test_sonic_shove_pushes_the_others_back_and_downloads(card):
    table = in_room_3(marilyn=3, gabriel=4).play(card.id)
    assert [each.room for each in table.state.operatives.values()] == [3, 2, 4]
    assert table.count("hugo") == 2


def test_leech_worm_wipes_a_rivals_latest_df_back_to_the_pool(card):
    held, wiped = (1, 1, 2, 3, 3), amount(card.effects, do.Afflict, "times")
    table = scene(marilyn=2).give("marilyn", tokens=held).play(card.id, "target marilyn")
    assert (table.state.tokens["marilyn"], table.state.pool) == (held[:-wiped], 112 + wiped)
