"""A preview names every cost that the rules then charge."""

from itertools import product

import pytest

from spytui.games.infiltration.wording.signs import live_functions, term
from spytui.rules.infiltration.cards import Floor
from spytui.rules.infiltration.editions import EDITIONS, LATEST
from spytui.rules.infiltration.pieces import SECRET, Thief
from spytui.rules.infiltration.preview import CardPreview
from spytui.rules.infiltration.rooms import FLOORS
from spytui.rules.infiltration.view import Fixture, Peek, Phase, Room
from spytui.rules.text import signed
from tests.rules.infiltration.scenes import ITEMS, scene

HUGO = Thief.HUGO
PLAYABLE = ("advance", "retreat", "interface", "download", "blackmail-file", *ITEMS)
NUMBERS = {Floor.FIRST: 3, Floor.SECOND: 9, Floor.SECRET: SECRET}


def charged(table, card, face):
    """What Hugo's own turn cost him, going as far as he may and playing no further card."""
    table.wanted = {"die": [face]}
    for thief in Thief.HUGO, Thief.MARILYN, Thief.GABRIEL:
        table.make(f"select {thief} {card if thief is HUGO else 'download'}")
    start = table["hugo"].room
    while table.state.phase is Phase.RESOLUTION:
        moves = table.moves()
        if moves[0].startswith("go"):
            moves.sort(key=lambda move: -abs(int(move[3:].replace("out", "0")) - start))
        table.make("stop" if "stop" in moves else moves[0])
    for event in table.log:
        facts = event.public
        if event.kind == "played" and facts["thief"] is not HUGO:
            break
        if event.kind in ("alarm", "proximity") and facts["now"] > facts["was"]:
            yield f"{event.kind} {signed(facts['now'] - facts['was'])}"
        elif event.kind in ("wounded", "delayed") and facts["thief"] is HUGO:
            yield event.kind
        elif event.kind == "wiped" and facts["thief"] is HUGO:
            yield f"lose {facts['count']} DF"
        elif event.kind == "woke":
            yield "wake NPCs"


def assert_nothing_is_left_out(table, card, face=1):
    table.give("hugo", *[card] * (card in ITEMS), tokens=[1, 2, 3])
    table.rig("hugo", blackmail=True)
    gist = CardPreview.of(table.seen(), HUGO, table.state.edition.cards[card]).gist
    costs = list(charged(table, card, face))
    assert all(cost in gist for cost in costs), (card, gist, costs)
    return costs


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=repr)
@pytest.mark.parametrize("floor", Floor)
def test_no_preview_leaves_out_a_cost_in_or_beside_any_room(floor, edition):
    number, costs = NUMBERS[floor], set()
    starts = (number,) if number == SECRET else (number - 1, number, number + 1)
    for room, card, start in product(FLOORS[floor], PLAYABLE, starts):
        table = scene({number: room}, edition=edition, depth=12, hugo=start)
        table.rig("hugo", wounded=start > number).post("leah-bailey", start, face_up=False)
        costs.update(assert_nothing_is_left_out(table, card, 6 if card == "pry-bar" else 1))
    assert {"proximity +7", "alarm +1", "wounded", "lose 3 DF", "wake NPCs"} <= costs


@pytest.mark.parametrize("lying", [Fixture("sludge", None), Fixture("snare-wire", Thief.MARILYN)])
def test_a_preview_warns_of_what_lies_in_the_next_room(lying):
    table = scene(hugo=2)
    table.state.refit(3, fixtures=(lying,))
    assert assert_nothing_is_left_out(table, "advance") == ["delayed"]


@pytest.mark.parametrize(
    ("room", "cost"), [("glass-atrium", "alarm +1"), ("chemical-store", "delayed")]
)
def test_a_preview_warns_of_a_room_that_has_been_peeked_at(room, cost):
    table = scene(hugo=5)
    table.state.peeks = (Peek(room, (1,)),)
    assert assert_nothing_is_left_out(table, "advance") == [cost]


@pytest.mark.parametrize(
    ("proximity", "gist", "escapes"),
    [(91, "proximity +7, ESCAPE", True), (92, "proximity +7, CAPTURED", False)],
)
def test_anonymous_tip_says_whether_its_own_cost_comes_too_soon(proximity, gist, escapes):
    table = scene(proximity=proximity)
    assert CardPreview.of(table.seen(), HUGO, LATEST.cards["anonymous-tip"]).gist == gist
    assert table.play("anonymous-tip")["hugo"].escaped == escapes


def test_choosing_how_far_to_go_counts_the_room_and_the_rest_of_the_card():
    table = scene({3: "scanner-arch"}, hugo=2).play("breaching-ram")
    assert CardPreview.going(table.seen(), HUGO, 3).deeds[1:] == ["proximity +1", "alarm +1"]


def test_every_function_of_a_room_has_words_for_its_sign():
    for edition, room_id in product(EDITIONS.values(), LATEST.rooms):
        card, room = edition.rooms[room_id], Room.as_found(edition, room_id, 2)
        terms = [term(each) for _, effects in live_functions(room) for each in effects]
        functions = (card.interface, card.tech_lock, card.enter, card.advance, card.retreat)
        assert len(terms) == sum(map(len, functions))
        assert all(0 < len(each) <= 16 for each in terms), terms
