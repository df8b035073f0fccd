"""The layout, revealing rooms, locks and workers, and the secret room."""

from fractions import Fraction

import pytest

from spytui.rules.chance import Rng
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import Floor
from spytui.rules.infiltration.editions import FIRST
from spytui.rules.infiltration.pieces import SECRET
from spytui.rules.infiltration.rooms import ELEVATOR, FLOORS
from tests.rules.infiltration.scenes import ROOMS, amount, scene

OFFICE, HALO = "research-admin-office", "halo-conference-room"


def test_every_first_edition_layout_is_six_rooms_a_floor_with_the_elevator_in_room_7_8_or_9():
    lifts = set()
    for seed in range(200):
        rng, laid = Rng(seed), []
        for number in range(1, 14):
            laid.append(rng.choice(FIRST.candidates(number, laid)))
        assert len(set(laid)) == 13
        assert set(laid[:6]) <= set(FLOORS[Floor.FIRST])
        assert set(laid[6:12]) <= set(FLOORS[Floor.SECOND])
        assert laid[12] in FLOORS[Floor.SECRET]
        lifts.add(laid.index(ELEVATOR) + 1)
    assert lifts == {7, 8, 9}


def test_the_elevator_is_equally_likely_in_each_of_its_places():
    laid, unplaced = [], Fraction(1)
    for number in (7, 8, 9):
        among = FIRST.candidates(number, laid)
        assert unplaced * Fraction(among.count(ELEVATOR), len(among)) == Fraction(1, 3)
        unplaced -= Fraction(1, 3)
        laid.append(among[-1])


def test_a_reveal_function_comes_before_the_rooms_tokens_and_df():
    table = scene(depth=1).play("advance", rooms=["security-checkpoint"])
    kinds = [event.kind for event in table.log]
    assert kinds.index("revealed") < kinds.index("summoned") < kinds.index("furnished")


def test_an_enter_function_comes_before_the_rooms_tokens_and_df():
    table = scene(depth=1).play("advance", rooms=["scanner-arch"])
    kinds = [event.kind for event in table.log]
    assert kinds.index("revealed") < kinds.index("proximity") < kinds.index("furnished")


def test_what_a_reveal_function_leaves_in_a_room_meets_the_first_to_enter():
    assert scene(hugo=6).play("advance", rooms=["chemical-store"])["hugo"].delayed


def test_a_reveal_function_acts_once():
    table = scene(depth=1).play("advance", marilyn="advance", rooms=["glass-atrium"])
    assert table.told("alarm", "source") == ["glass-atrium"]


def test_an_enter_function_acts_on_every_entry_and_not_on_those_who_stay():
    table = scene({2: "scanner-arch"}, marilyn=3, gabriel=2).play("advance", marilyn="retreat")
    assert table.before_roll == 2 * amount(ROOMS["scanner-arch"].enter, do.Proximity, "by")


def test_a_rooms_advance_function_is_set_off_only_by_that_card():
    assert scene({1: "conveyor-hall"}).play("duct-crawler")["hugo"].room == 2


@pytest.mark.parametrize("room", [room.id for room in ROOMS.values() if room.guard])
def test_destroying_a_lock_or_worker_makes_the_secured_df_available_once(room):
    table, card = scene({2: room}, hugo=2), ROOMS[room]
    assert table.play("pry-bar", dice=[6]).told("destroyed", "count") == [card.secured]
    assert table.state.rooms[2].data + table.count("hugo") == card.data + card.secured
    assert table.play("pry-bar", dice=[6]).told("destroyed", "count") == []


def test_an_item_for_workers_leaves_a_lock_alone_and_the_other_way_round():
    table = scene({2: "security-checkpoint", 3: "night-lab"}, hugo=2, marilyn=3)
    assert not table.play("sleep-dart", marilyn="skeleton-chip").told("destroyed", "room")


def test_effects_on_adjacent_rooms_reach_only_revealed_ones():
    table = scene({2: "night-lab"}, depth=3, hugo=3).play("circuit-talon")
    assert table.moves() == ["target 2"]


@pytest.mark.parametrize(("card", "room"), [("retreat", 2), ("advance", 8)])
def test_the_secret_room_is_left_for_the_office_or_the_conference_room(card, room):
    assert scene({2: OFFICE, 8: HALO}, hugo=SECRET).play(card)["hugo"].room == room


@pytest.mark.parametrize(("card", "door"), [("advance", {2: OFFICE}), ("retreat", {8: HALO})])
def test_the_secret_room_has_no_way_to_a_door_that_is_not_revealed(card, door):
    assert scene(door, hugo=SECRET).play(card)["hugo"].room == SECRET


def test_the_secret_room_is_adjacent_to_nothing():
    table = scene({2: OFFICE, 12: HALO}, hugo=SECRET, marilyn=12).stock(SECRET, 5)
    assert not table.play("long-probe", marilyn="data-lasso").told("dragged", "count")
    assert table.count("hugo") == 0
    assert table.play("jump-pack", marilyn="download").moves() == ["go 13"]


def test_a_peeked_room_is_known_to_the_peeker_alone_and_is_the_one_later_revealed():
    table = scene(depth=1).play("fibre-camera", "stop", rooms=["night-lab"])
    assert [table.seen(seat).peeks[0].id for seat in (1, 2, None)] == ["night-lab", None, None]
    assert table.play(marilyn="advance").state.rooms[2].id == "night-lab"
