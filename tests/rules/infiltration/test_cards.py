"""The cards as a set."""

from dataclasses import replace
from statistics import mean

import pytest

from spytui.rules.infiltration import card_texts
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import NPCS, SLUDGE, Fate, Floor, Origin, Trigger
from spytui.rules.infiltration.editions import EDITIONS, FIRST
from spytui.rules.infiltration.pieces import Npc, Special
from spytui.rules.infiltration.rooms import FLOORS
from tests.rules.infiltration.scenes import unfolded

FUNCTIONS = ("reveal", "enter", "interface", "tech_lock", "advance", "retreat")


def effects_of(room):
    return [effect for function in FUNCTIONS for effect in unfolded(getattr(room, function))]


def in_rooms(edition):
    return [effect for room in edition.rooms.values() for effect in effects_of(room)]


def in_cards(edition):
    return [effect for card in edition.cards.values() for effect in unfolded(card.effects)]


IN_NPCS = [effect for npc in NPCS.values() for effect in npc.acts]


@pytest.fixture(params=EDITIONS)
def edition(request):
    return EDITIONS[request.param]


def test_the_box_holds_32_rooms_35_items_and_5_npcs(edition):
    assert [len(FLOORS[floor]) for floor in Floor] == [15, 14, 3]
    assert (len(edition.rooms), len(edition.items), len(NPCS)) == (32, 35, 5)
    assert len({*edition.rooms, *edition.cards, *Npc}) == len(edition.rooms) + len(
        edition.cards
    ) + len(Npc)


def test_no_two_rooms_on_a_floor_differ_only_in_their_df(edition):
    for rooms in FLOORS.values():
        assert len(
            {(edition.rooms[id].guard, *effects_of(edition.rooms[id])) for id in rooms}
        ) == len(rooms)


def test_no_two_rooms_are_alike(edition):
    assert (
        len({replace(room, name="", origin=Origin.HOUSE) for room in edition.rooms.values()}) == 32
    )


def test_no_two_items_do_or_say_the_same(edition):
    assert len({(item.effects, item.trigger) for item in edition.items.values()}) == 35
    assert len({card_texts.card_text(item) for item in edition.items.values()}) == 35


@pytest.mark.parametrize("function", FUNCTIONS)
def test_every_room_function_is_used(edition, function):
    assert any(getattr(room, function) for room in edition.rooms.values())


def test_every_effect_mishap_fate_and_trigger_is_used():
    used = [*IN_NPCS, *(e for each in EDITIONS.values() for e in in_rooms(each) + in_cards(each))]
    kinds = {kind for kind in vars(do).values() if do.Effect in getattr(kind, "__bases__", ())}
    assert set(map(type, used)) == kinds
    assert {effect.mishap for effect in used if isinstance(effect, do.Afflict)} == set(do.Mishap)
    assert {item.fate for item in FIRST.items.values()} == set(Fate)
    assert {card.trigger for card in FIRST.cards.values()} == {None, *Trigger}


@pytest.mark.parametrize("dial", [do.Alarm, do.Proximity])
def test_cards_both_raise_and_lower_each_dial(edition, dial):
    assert {e.by > 0 for e in (*in_rooms(edition), *in_cards(edition)) if isinstance(e, dial)} == {
        True,
        False,
    }


def test_rooms_bring_in_every_npc_once_and_every_special_card(edition):
    revealed = [effect for room in edition.rooms.values() for effect in room.reveal]
    assert sorted(e.npc for e in revealed if isinstance(e, do.Summon)) == sorted(Npc)
    assert {e.special for e in in_rooms(edition) if isinstance(e, do.Gain)} == set(Special)


def test_officer_nelson_never_arrives_face_up_on_the_first_floor(edition):
    assert all(do.Summon(Npc.NELSON) not in edition.rooms[id].reveal for id in FLOORS[Floor.FIRST])


def test_only_guarded_rooms_secure_df_and_only_locks_have_lock_functions(edition):
    for room in edition.rooms.values():
        assert bool(room.guard) == bool(room.secured), room.name
        assert not room.tech_lock or room.guard == "tech lock", room.name


def test_deeper_rooms_hold_more(edition):
    first, second, secret = (
        mean(edition.rooms[id].data + edition.rooms[id].secured for id in FLOORS[floor])
        for floor in Floor
    )
    assert first < second < secret


def test_all_but_the_published_cards_are_marked_as_house_cards(edition):
    published = {
        c.id
        for c in (*edition.rooms.values(), *edition.items.values())
        if c.origin is not Origin.HOUSE
    }
    assert published == {
        *("security-checkpoint", "research-admin-office", "halo-conference-room"),
        *("loading-dock", "executive-elevator", "jump-pack", "frictionless-slippers"),
        *("circuit-talon", "neuro-spike", "remote-spyware"),
    }


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (FIRST.items["snare-wire"], "Stays in this room; the next rival to enter is delayed."),
        (SLUDGE, "Lies in a room; anyone who enters is delayed."),
        (FIRST.items["thermite-paste"], "Destroy a tech lock here and take 4 DF, then alarm +1."),
    ],
)
def test_a_cards_text_says_whom_and_where_it_acts_on(card, text):
    assert card_texts.card_text(card) == text


def test_a_rooms_own_move_is_told_apart_from_the_cards():
    assert card_texts.room_functions(FIRST.rooms["conveyor-hall"]) == [
        ("Advance", "Also go forward 1 room.")
    ]


def test_an_npcs_move_is_not_worded_as_the_readers():
    assert "this NPC moves back 1 room" in card_texts.npc_text(Npc.HARRIS)
