"""What the second edition adds: ambushes, markers, a random deal and exits that work once."""

import pytest

from spytui.rules.events import redact
from spytui.rules.infiltration.cards import Floor
from spytui.rules.infiltration.editions import FIRST, LATEST
from spytui.rules.infiltration.pieces import SECRET, Thief
from spytui.rules.infiltration.rooms import ELEVATOR, FLOORS, OFFICE
from tests.rules.infiltration.scenes import latest, scene
from tests.rules.infiltration.test_narration import news


def stocked(**places):
    table = latest(**places)
    for room in table.state.rooms:
        table.stock(room, 6)
    return table


def test_only_the_second_edition_has_wiretaps_and_markers():
    assert "select hugo wiretap" in latest().moves()
    assert "select hugo wiretap" not in scene().moves()
    assert not scene().seen().markers


def test_a_wiretap_steals_the_latest_token_takes_two_more_and_comes_back():
    table = stocked().play("wiretap", marilyn="download", values=[1, 3, 2, 2])
    assert table.state.tokens[Thief.HUGO] == (3, 2, 2)
    assert table.state.tokens[Thief.MARILYN] == (1,)
    assert "select hugo wiretap" in table.moves()


@pytest.mark.parametrize(("room", "gain"), [(2, 6), (3, 6), (4, 3)])
def test_a_wiretap_pays_for_each_rival_here_or_next_door(room, gain):
    table = stocked(hugo=2, gabriel=room).play("wiretap", marilyn="download", gabriel="download")
    assert table.count("hugo") == gain


def test_a_wiretap_catches_extract_once_its_files_are_taken():
    table = stocked(extract=True).play("wiretap", marilyn="extract", gabriel="advance")
    assert (table.count("hugo"), table.count("marilyn")) == (3, 3)


def test_a_wiretap_misses_an_item_but_catches_a_second_card():
    table = stocked().play("wiretap", marilyn="duct-crawler")
    assert (table.count("hugo"), table.count("marilyn")) == (0, 2)
    assert "Wiretap: Ada caught nobody in reach playing Download." in news(table)
    assert stocked().play("wiretap", "play download", marilyn="spare-arm").count("hugo") == 3


def test_a_wiretap_spares_a_partner():
    assert stocked(seats=2).play("wiretap", gabriel="download").count("hugo") == 0


def test_a_rival_with_nothing_to_steal_still_pays_from_the_pool():
    table = latest().play("wiretap", marilyn="download")
    assert table.count("hugo") == 2
    assert "Wiretap: Ada found no DF to steal from Bo." in news(table, viewer=3)


def test_only_thief_and_victim_learn_what_a_stolen_token_is_worth():
    table = stocked().play("wiretap", marilyn="download", values=[1, 3])
    (theft,) = (event for event in table.log if event.kind == "stole")
    seen = [redact(theft, viewer).facts.get("secret") for viewer in (1, 2, 3, None)]
    assert seen == [(3,), (3,), None, None]


@pytest.mark.parametrize(("start", "gain"), [(4, 2), (2, 0)])
def test_leech_worm_robs_a_rival_whose_retreat_ends_in_reach(start, gain):
    table = latest(hugo=3, marilyn=start).give("marilyn", tokens=[1, 2, 3])
    table.play("leech-worm", marilyn="retreat")
    assert (table.count("hugo"), table.count("marilyn")) == (gain, 3 - gain)


def test_the_trap_upstairs_wounds_only_the_first_to_enter():
    table = latest(hugo=6, marilyn=6).play("advance", marilyn="advance")
    assert (table["hugo"].wounded, table["marilyn"].wounded) == (True, False)
    assert not table["hugo"].delayed
    assert {"Ada was the first into room 7.", "Ada was wounded by Booby Trap."} <= {*news(table)}


def test_the_secret_room_is_trapped():
    table = latest({2: OFFICE}, hugo=2).play("interface")
    assert (table["hugo"].room, table["hugo"].wounded) == (SECRET, True)


def test_passing_over_a_marker_leaves_it_for_the_next():
    table = latest(hugo=6, marilyn=6).play("jump-pack", "go 8", marilyn="advance")
    assert (table["hugo"].wounded, table["marilyn"].wounded) == (False, True)


def test_the_prototype_in_room_11_goes_to_the_first_to_enter():
    table = latest(hugo=10, marilyn=10).play("advance", marilyn="advance")
    assert (table["hugo"].prototypes, table["marilyn"].prototypes) == (1, 0)
    assert 11 not in table.seen().markers


def test_sonic_shove_pushes_the_others_forward_even_onto_a_trap():
    table = latest(hugo=5, marilyn=5).play("sonic-shove", marilyn="download")
    assert (table["hugo"].room, table["marilyn"].room, table["marilyn"].wounded) == (5, 7, True)


def test_remote_spyware_is_noisy_only_while_it_finds_files():
    table = latest().stock(1, 1).play("remote-spyware")
    assert (table.count("hugo"), table.before_roll) == (1, 3)
    assert table.play().told("proximity", "now") == []


def test_every_second_floor_room_is_as_likely_as_any_other_in_room_7():
    assert LATEST.candidates(7, []) == list(FLOORS[Floor.SECOND])
    assert FIRST.candidates(9, []).count(ELEVATOR) == len(FIRST.candidates(9, []))


@pytest.mark.parametrize(("number", "room"), [(3, "loading-dock"), (8, ELEVATOR)])
def test_an_exit_works_once(number, room):
    table = latest({number: room}, hugo=number, marilyn=number).play("interface")
    assert (table["hugo"].escaped, table["marilyn"].escaped) == (True, False)


@pytest.mark.parametrize("card", ["interface", "reset-dongle"])
def test_the_entry_room_never_leads_to_the_secret_room(card):
    assert latest({1: OFFICE}).play(card)["hugo"].room == 1
    assert scene({1: OFFICE}).play(card)["hugo"].room == SECRET
