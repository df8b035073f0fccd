"""No secret reaches a viewer; and the test that says so does catch a leak."""

from dataclasses import replace

import pytest

from spytui.rules.agent_avenue import market, table
from spytui.rules.agent_avenue import state as avenue
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Phase
from spytui.rules.events import Event
from tests.conformance.playing import Games
from tests.conformance.toy import TOY
from tests.conformance.toy.rules import sealed_bids
from tests.conformance.twins import Leak, compare_twins
from tests.variants import VARIANTS, variants_of

AVENUE = next(v for v in VARIANTS if v.id == "agent-avenue-2-mode=advanced")


def test_twins_look_alike_to_a_viewer_who_has_seen_the_same_things(games):
    tally = compare_twins(games)
    assert tally.enough_differed, f"too few twins were compared to prove much: {tally}"
    assert tally.lasted, f"the twins parted too soon to prove much: {tally}"


def plant_in_view(monkeypatch, leak):
    honest = Avenue.view
    monkeypatch.setattr(Avenue, "view", lambda state, viewer: leak(state, honest(state, viewer)))


def plant_in_events(monkeypatch, module, leak):
    monkeypatch.setattr(module, "Event", lambda *args, **more: leak(Event(*args, **more)))


def assert_caught(what, variant=AVENUE):
    with pytest.raises(Leak, match=f"^{what}"):
        compare_twins(Games(variant))


def test_a_face_down_card_in_the_view_is_caught(monkeypatch):
    plant_in_view(monkeypatch, lambda state, view: replace(view, face_down=state.face_down))
    assert_caught("position")


def test_one_bit_about_the_deck_in_the_view_is_caught(monkeypatch):
    plant_in_view(monkeypatch, lambda state, view: replace(view, advanced="mole" in state.deck))
    assert_caught("position")


def test_a_secret_shown_only_in_the_middle_of_a_move_is_caught(monkeypatch):
    def between_discard_and_draw(state, view):
        hand = state.hands[state.sides[state.active].seats[0]]
        drawing = state.phase is Phase.OFFER and len(hand.cards) == 3 and len(state.deck) > 0
        return replace(view, recalled=hand.discards[-1]) if drawing and hand.discards else view

    plant_in_view(monkeypatch, between_discard_and_draw)
    assert_caught("scenes leaked")


@pytest.mark.parametrize("kind", ["drew", "discarded", "offered"])
def test_a_secret_in_the_public_part_of_an_event_is_caught(monkeypatch, kind):
    def tell_all(event):
        told = replace(event, public={**event.public, **event.secret})
        return told if event.kind == kind else event

    for module in (avenue, table):
        plant_in_events(monkeypatch, module, tell_all)
    assert_caught("log")


def test_a_secret_in_the_order_of_the_legal_moves_is_caught(monkeypatch):
    honest = Avenue.moves

    def moves(state, seat):
        telling = state.phase is Phase.TAKE and state.face_down < state.face_up
        return honest(state, seat)[::-1] if telling else honest(state, seat)

    monkeypatch.setattr(Avenue, "moves", moves)
    assert_caught("moves leaked")


def test_a_secret_in_a_refusal_is_caught(monkeypatch):
    honest, latest = Avenue.view, {}

    def view(state, viewer):
        latest["card"] = state.face_down
        return honest(state, viewer)

    monkeypatch.setattr(Avenue, "view", view)
    monkeypatch.setattr(AVENUE.spec.rules(), "refusal", lambda *_: f"mind the {latest['card']}")
    assert_caught("refusals leaked")


@pytest.mark.parametrize(
    ("variant", "modules"),
    [(AVENUE, (avenue, market, table)), (variants_of(TOY)[0], (sealed_bids,))],
    ids=["a card turned up", "sealed bids opened"],
)
def test_a_revealing_move_that_could_be_taken_back_is_caught(monkeypatch, variant, modules):
    for module in modules:
        plant_in_events(monkeypatch, module, lambda event: replace(event, reveals=False))
    assert_caught("a move that revealed a secret is retractable", variant)
