"""Set-up, the four phases, the actions, and wounds and delays."""

from collections import Counter

import pytest

import spytui
from spytui.rules.chance import Rng
from spytui.rules.infiltration import GAME
from spytui.rules.infiltration.pieces import SECRET
from tests.rules.infiltration.scenes import ROOMS, scene

ACTIONS = ["advance", "retreat", "interface", "download"]


def cards_offered(table, seat=1):
    return [move.split()[-1] for move in table.state.moves(seat)]


@pytest.mark.parametrize("seats", range(2, 7))
def test_everyone_starts_healthy_in_the_entry_room_with_four_actions_and_four_items(seats):
    match = spytui.Match.new("infiltration", seats=seats, seed=seats)
    position = match.view(1).position
    assert list(position.rooms) == [1]
    assert len(position.operatives) == (4 if seats == 2 else seats)
    assert {(o.room, o.wounded, o.delayed) for o in position.operatives.values()} == {
        (1, False, False)
    }
    assert [move.split()[-1] for move in match.moves(1)[:4]] == ACTIONS
    assert match.moves(1)[4] == "select hugo wiretap"
    assert len(match.moves(1)) == 9
    assert position.deck == 35 - 4 * len(position.operatives)
    assert position.proximity == 0


def test_the_pool_starts_with_39_tokens_of_each_value():
    state = scene().state
    assert (state.pool, Counter(state.values), state.alarm) == (117, {1: 39, 2: 39, 3: 39}, 0)


def test_selection_is_simultaneous_and_nothing_resolves_until_all_have_chosen():
    table = scene()
    assert table.state.to_act() == (1, 2, 3)
    table.make("select gabriel advance").make("select hugo advance")
    assert (table.state.to_act(), table["gabriel"].room) == ((2,), 1)
    assert [table.seen(seat).kits["gabriel"].chosen for seat in (2, 3)] == [None, "advance"]


def test_a_round_is_resolution_then_npcs_then_security():
    table = scene().post("leah-bailey", 4).play()
    kinds = [e.kind for e in table.log if e.kind in ("played", "patrolled", "security", "round")]
    assert kinds == ["played", "played", "played", "patrolled", "security", "round"]


def test_cards_resolve_from_the_first_player_whose_role_passes_left():
    table = scene()
    assert table.play().told("played", "thief") == ["hugo", "marilyn", "gabriel"]
    assert table.play().told("played", "thief") == ["marilyn", "gabriel", "hugo"]


@pytest.mark.parametrize(("leaver", "first"), [("marilyn", "gabriel"), ("hugo", "marilyn")])
def test_the_first_players_role_skips_those_who_have_escaped(leaver, first):
    assert scene().play(**{leaver: "retreat"}).state.first == first


def test_played_cards_stay_face_up_until_the_round_ends():
    table = scene().play("advance", marilyn="jump-pack")
    assert table.seen(3).operatives["hugo"].played == ("advance",)
    table.make("go 2")
    assert (table["hugo"].played, cards_offered(table)) == ((), ACTIONS)


def test_a_second_card_cannot_be_one_that_is_already_face_up():
    table = scene().play("overclock-pill", "play advance")
    assert table.moves() == ["play retreat", "play interface", "play download", "stop"]


def test_advance_goes_forward_one_and_reveals_the_room():
    table = scene(depth=1).play("advance", rooms=["night-lab"])
    assert (table["hugo"].room, table.state.rooms[2].id) == (2, "night-lab")


def test_advance_does_nothing_in_the_deepest_room():
    assert scene(hugo=12).play("advance")["hugo"].room == 12


def test_retreat_goes_back_one_and_from_the_entry_room_escapes_for_good():
    table = scene(hugo=3).play("retreat", marilyn="retreat")
    assert (table["hugo"].room, table["marilyn"].escaped) == (2, True)
    assert table.state.to_act() == (1, 3)


def test_an_interface_needs_its_token_which_only_some_functions_remove():
    table = scene({2: "mail-room", 3: "first-aid-post"}, hugo=2, marilyn=2, gabriel=3).play()
    assert table.told("interfaced", "thief") == ["hugo", "gabriel"]
    assert table.play().told("interfaced", "thief") == ["gabriel"]


def test_the_first_download_in_a_room_each_round_takes_two_and_later_ones_one():
    table = scene(seats=4, monica=2).stock(1, 9).stock(2, 9)
    everyone = dict.fromkeys(table.state.operatives, "download")
    assert table.play(**everyone).told("took", "count") == [2, 1, 1, 2]
    assert table.play(**everyone).told("took", "count") == [2, 1, 2, 1]
    assert table.state.rooms[1].data == 1


def test_a_download_takes_no_more_than_is_there():
    table = scene().stock(1, 1).play("download", marilyn="download")
    assert table.told("took", "count") == [1, 0]


def test_extract_replaces_download():
    assert cards_offered(scene(extract=True)) == [*ACTIONS[:3], "extract"]


def test_a_lone_extractor_takes_four_and_several_take_two_each_in_turn_order():
    table = scene(seats=4, extract=True, monica=2).stock(1, 5).stock(2, 9)
    table.play(**dict.fromkeys(table.state.operatives, "extract"))
    assert [table.count(thief) for thief in table.state.operatives] == [2, 2, 1, 4]


def test_extract_waits_for_the_end_of_resolution_and_comes_before_the_npcs():
    table = scene({2: "night-lab"}, extract=True, hugo=2, marilyn=2).post("tyrone-kent", 3)
    table.state.refit(2, data=0)
    assert table.play("extract", marilyn="neuro-spike").count("hugo") == 4


def test_an_item_that_downloads_extracts_under_that_rule():
    assert scene(extract=True).stock(2, 9).play("duct-crawler").count("hugo") == 4


def test_security_adds_a_die_and_the_alarm():
    assert scene(proximity=10, alarm=3).play(dice=[5]).state.proximity == 18
    assert scene(proximity=10, alarm=-1).play(dice=[1]).state.proximity == 10


def test_the_alarm_stays_between_minus_one_and_eight():
    assert scene(alarm=8).post("officer-nelson", 4).play().state.alarm == 8
    assert scene(alarm=-1).play("loop-tape").state.alarm == -1


def test_proximity_stays_between_0_and_99():
    assert scene(proximity=1).play("false-dispatch").before_roll == 0
    assert scene(proximity=98).play(dice=[6]).state.proximity == 99


def test_an_empty_pool_gives_what_it_has():
    table = scene(depth=1).stock(1, 116).play("advance", rooms=["night-lab"])
    assert (table.state.rooms[2].data, table.state.pool) == (1, 0)
    assert table.play("neuro-spike").state.rooms[2].data == 1


def test_an_empty_item_deck_gives_what_it_has():
    table = scene().give("hugo", "dead-drop")
    table.state.deck = ["jump-pack"]
    assert table.play("dead-drop").hand("hugo") == ("jump-pack",)


@pytest.mark.parametrize(("card", "room"), [("advance", 4), ("retreat", 2)])
def test_a_wounded_operative_who_walks_is_delayed(card, room):
    table = scene(hugo=3).rig("hugo", wounded=True).play(card)
    assert (table["hugo"].room, table["hugo"].delayed) == (room, True)


def test_movement_by_item_or_room_does_not_delay_the_wounded():
    table = scene({2: "research-admin-office"}, marilyn=2)
    table.rig("hugo", wounded=True).rig("marilyn", wounded=True).play("jump-pack", "go 3")
    assert [(table[t].room, table[t].delayed) for t in ("hugo", "marilyn")] == [
        (3, False),
        (SECRET, False),
    ]


def test_a_second_wound_adds_nothing_and_time_heals_none():
    table = scene(hugo=3).post("officer-nelson", 3)
    once = table.play()["hugo"]
    assert once.wounded
    assert table.play()["hugo"] == once
    table.state.npcs.clear()
    assert table.play().play()["hugo"] == once


def test_a_delay_bars_advance_and_retreat_for_one_selection():
    table = scene().rig("hugo", delayed=True).give("hugo", "jump-pack")
    assert cards_offered(table) == ["interface", "download", "jump-pack"]
    assert "delayed cannot" in GAME.refusal(table.seen(), "select hugo advance")
    assert cards_offered(table.play())[:4] == ACTIONS


def test_a_delay_suffered_in_resolution_spares_this_rounds_cards():
    table = scene().play("glue-gun", "target marilyn", "play advance", marilyn="clot-foam")
    assert (table["marilyn"].room, table["marilyn"].delayed) == (2, True)


def test_a_sampled_card_fits_the_delay_under_which_it_was_selected():
    table = scene().rig("gabriel", delayed=True).play("jump-pack")
    table.rig("marilyn", delayed=True)  # only since she chose
    worlds = [GAME.sample(table.seen(), Rng(seed)) for seed in range(40)]
    assert {world.chosen["gabriel"] for world in worlds} == {"interface", "download"}
    assert {world.chosen["marilyn"] for world in worlds} == set(ACTIONS)


def test_with_two_seats_each_runs_two_operatives_alternately_with_separate_hands():
    table = scene(seats=2).give("gabriel", "jump-pack")
    assert [each.seat for each in table.state.operatives.values()] == [1, 2, 1, 2]
    assert cards_offered(table) == ACTIONS
    assert cards_offered(table.make("select hugo advance")) == [*ACTIONS, "jump-pack"]


def test_a_player_knows_their_own_tokens_and_items_and_only_the_number_of_others():
    table = scene().give("hugo", "jump-pack", tokens=(3, 1))
    own, other = (table.seen(seat).kits["hugo"] for seat in (1, 2))
    assert (own.tokens, own.items) == ((3, 1), ("jump-pack",))
    assert (other.tokens, other.items, other.token_count, other.item_count) == (None, None, 2, 1)


def test_a_position_cannot_be_changed():
    with pytest.raises(TypeError, match="read-only"):
        scene().seen().rooms[1] = ROOMS["night-lab"]
