"""What each first-edition room does in play. House cards' amounts are read from the cards."""

import pytest

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import Floor
from spytui.rules.infiltration.pieces import SECRET
from spytui.rules.infiltration.rooms import FLOORS
from tests.rules.infiltration.scenes import ROOMS, amount, named_in, scene

PLACES = {Floor.FIRST: 3, Floor.SECOND: 8, Floor.SECRET: SECRET}


def place_of(card):
    return next(PLACES[floor] for floor, rooms in FLOORS.items() if card.id in rooms)


@pytest.fixture
def card(request):
    return named_in(request.node.name, ROOMS)


def opened(card, **more):
    """Hugo has just revealed it by walking in."""
    here = place_of(card)
    if here == SECRET:
        return scene({2: "research-admin-office"}, hugo=2).play(rooms=[card.id], **more)
    return scene(depth=here - 1, hugo=here - 1).play("advance", rooms=[card.id], **more)


def inside(card, **more):
    return scene({place_of(card): card.id}, hugo=place_of(card), **more)


def test_each_room_has_a_test():
    assert {card.id for name in globals() if (card := named_in(name, ROOMS))} == set(ROOMS)


@pytest.mark.parametrize("room", ROOMS.values(), ids=list(ROOMS))
def test_a_revealed_room_gets_its_tokens_and_df(room):
    table = opened(room)
    assert table.told("furnished", "count") == [room.data]
    assert table.told("furnished", "guard") == [room.guard]
    assert table.state.rooms[place_of(room)].interface == bool(room.interface)


def test_security_checkpoint_has_james_harris_a_lock_six_df_and_lowers_the_alarm(card):
    table = opened(card)
    assert table.told("summoned", "npc") == ["james-harris"]
    assert table.state.rooms[3][:4] == (card.id, 6, "tech lock", True)
    assert inside(card, alarm=4).play().state.alarm == 4 + amount(card.interface, do.Alarm, "by")


def test_research_admin_office_leads_to_the_secret_room(card):
    assert inside(card, marilyn=3).play()["marilyn"].room == SECRET


def test_loading_dock_is_an_exit(card):
    assert inside(card, marilyn=3).play().told("escaped", "thief") == ["hugo", "marilyn"]


def test_first_aid_post_heals(card):
    assert not inside(card).rig("hugo", wounded=True).play()["hugo"].wounded


def test_night_lab_has_a_worker_who_secures_four_df(card):
    assert inside(card).play("neuro-spike").state.rooms[3].data == card.data + 4


def test_mail_room_gives_items(card):
    assert len(inside(card).play().hand("hugo")) == amount(card.interface, do.DrawItems, "count")


def test_reception_desk_shows_the_rooms_ahead_and_gives_df(card):
    table = inside(card).play()
    known = [peek for peek in table.seen().peeks if peek.id]
    assert len(known) == amount(card.interface, do.Scout, "rooms")
    assert table.count("hugo") == amount(card.interface, do.Take, "tokens")


def test_glass_atrium_raises_the_alarm_when_revealed(card):
    assert opened(card).state.alarm == amount(card.reveal, do.Alarm, "by") > 0


def test_records_annex_raises_the_alarm_when_its_lock_is_broken(card):
    assert inside(card).play("skeleton-chip").state.alarm == amount(card.tech_lock, do.Alarm, "by")


def test_robot_garage_lets_out_csx_13(card):
    assert opened(card).state.npcs == {"csx-13": (2, True)}


def test_conveyor_hall_carries_an_advance_further(card):
    assert inside(card).play("advance")["hugo"].room == 4 + amount(card.advance, do.Move, "rooms")


def test_laundry_chute_carries_a_retreat_further(card):
    assert inside(card).play("retreat")["hugo"].room == 2 + amount(card.retreat, do.Move, "rooms")


def test_switchboard_lowers_proximity(card):
    table = inside(card, proximity=50).play()
    assert table.before_roll == 50 + amount(card.interface, do.Proximity, "by") < 50


def test_scanner_arch_raises_proximity_on_entry(card):
    assert opened(card).before_roll == amount(card.enter, do.Proximity, "by") > 0


def test_staff_canteen_hides_leah_bailey_whom_its_interface_wakes(card):
    table = opened(card)
    assert table.state.npcs == {"leah-bailey": (3, False)}
    assert table.play().state.npcs == {"leah-bailey": (2, True)}
    assert table.count("hugo") == amount(card.interface, do.Take, "tokens")
    assert table.state.rooms[3].data == card.data


def test_halo_conference_room_leads_to_the_secret_room(card):
    assert inside(card, marilyn=8).play()["marilyn"].room == SECRET


def test_executive_elevator_is_an_exit(card):
    assert inside(card, marilyn=8).play().told("escaped", "thief") == ["hugo", "marilyn"]


def test_guard_barracks_holds_officer_nelson(card):
    assert opened(card).state.npcs["officer-nelson"].room == 8


def test_archivists_den_lets_out_tyrone_kent(card):
    assert opened(card).state.npcs == {"tyrone-kent": (7, True)}


def test_server_farm_gives_df_and_raises_the_alarm(card):
    table = inside(card).play()
    assert table.count("hugo") == amount(card.interface, do.Take, "tokens")
    assert table.state.alarm == amount(card.interface, do.Alarm, "by")


def test_prototype_bay_gives_a_prototype_to_whoever_breaks_its_lock(card):
    assert inside(card).play("skeleton-chip")["hugo"].prototypes == 1


def test_test_range_gives_a_prototype_for_a_wound_and_the_alarm(card):
    table = inside(card).play()
    assert (table["hugo"].prototypes, table["hugo"].wounded) == (1, True)
    assert table.state.alarm == amount(card.interface, do.Alarm, "by")


def test_directors_suite_gives_the_blackmail_file(card):
    assert "select hugo blackmail-file" in inside(card).play().moves()


def test_chemical_store_spills_sludge(card):
    assert opened(card).state.rooms[8].fixtures == (("sludge", None),)


def test_laser_corridor_wounds_on_a_low_roll(card):
    needed = amount(card.enter, do.Roll, "at_least")
    assert opened(card, dice=[needed - 1])["hugo"].wounded
    assert not opened(card, dice=[needed])["hugo"].wounded


def test_clone_ward_heals_and_gives_an_item(card):
    table = inside(card).rig("hugo", wounded=True).play()
    assert not table["hugo"].wounded
    assert len(table.hand("hugo")) == amount(card.interface, do.DrawItems, "count")


def test_uplink_mast_takes_df_from_next_door_and_raises_proximity(card):
    table = inside(card).stock(7, 9).play("interface", "target 7")
    taken = amount(card.interface, do.Take, "tokens")
    assert (table.count("hugo"), table.state.rooms[7].data) == (taken, 9 - taken)
    assert table.before_roll == amount(card.interface, do.Proximity, "by")


def test_control_booth_lowers_the_alarm_and_delays_the_others_there(card):
    table = inside(card, alarm=5, marilyn=8).play(marilyn="download")
    assert table.state.alarm == 5 + amount(card.interface, do.Alarm, "by")
    assert table.told("delayed", "thief") == ["marilyn"]


def test_cold_storage_wakes_every_npc_when_unlocked_and_gives_df_to_those_who_retreat(card):
    table = inside(card).post("leah-bailey", 4, face_up=False).play("skeleton-chip")
    assert table.state.npcs["leah-bailey"].face_up
    assert table.play("retreat").told("took", "count") == [amount(card.retreat, do.Take, "tokens")]
    assert table.told("took", "room") == [8]


def test_black_vault_raises_the_alarm_and_holds_one_prototype(card):
    table = opened(card)
    assert table.state.alarm == amount(card.reveal, do.Alarm, "by")
    assert table.play().play()["hugo"].prototypes == 1


def test_ghost_server_makes_df_and_raises_proximity(card):
    table, taken = inside(card).play(), amount(card.interface, do.Take, "tokens")
    made = amount(card.interface, do.Stock, "tokens")
    assert (table.count("hugo"), table.state.rooms[SECRET].data) == (
        taken,
        card.data + made - taken,
    )
    assert table.before_roll == amount(card.interface, do.Proximity, "by")


def test_sealed_workshop_gives_an_item_on_entry_and_locks_up_a_prototype(card):
    table = opened(card)
    assert len(table.hand("hugo")) == amount(card.enter, do.DrawItems, "count")
    assert table.play("skeleton-chip")["hugo"].prototypes == 1
