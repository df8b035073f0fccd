"""What Infiltration says before a choice, and at the end."""

from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.games.infiltration import SPEC
from spytui.games.infiltration.bot.reasons import explain
from spytui.games.infiltration.lines import LINES
from spytui.games.infiltration.wording import WORDING, explanations
from spytui.match.referee import Referee
from spytui.rules.events import Report
from spytui.rules.infiltration.cards import Origin
from spytui.rules.infiltration.editions import EDITIONS, LATEST
from spytui.rules.infiltration.effects import Destroy, Download, Move
from spytui.rules.infiltration.narration import narrate
from spytui.rules.infiltration.odds import percent
from spytui.rules.infiltration.pieces import Guard, Npc, Thief
from spytui.rules.infiltration.preview import CardPreview
from spytui.rules.infiltration.view import Patrol, Phase, Room, Task
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from tests.games.walking import SHORT, text_of
from tests.variants import variants_of

ADA = Names(SHORT, 1)


HUGO = Thief.HUGO
CARDS, ITEMS, ROOMS = LATEST.cards, LATEST.items, LATEST.rooms


CORRIDOR = {
    1: Room("mail-room", 1),
    2: Room("research-admin-office", 0, interface=True),
    3: Room("night-lab", 1, Guard.WORKER),
}


def dealt(seats=6):
    records = (variant.record(1) for variant in variants_of(CATALOG.by_id("infiltration")))
    games = (Referee(record) for record in records if len(record.players) == seats)
    return next(
        game
        for game in games
        if game.view(1).edition == LATEST.number and not game.view(1).position.extract
    )


def staged(items=(), hugo=None, **changes):
    """Ada's view of six operatives, her own in room 3."""
    view = dealt().view(1)
    position, state = view.position, {"room": 3, **(hugo or {})}
    position = replace(
        position,
        operatives={**position.operatives, HUGO: position.operatives[HUGO]._replace(**state)},
        kits={**position.kits, HUGO: position.kits[HUGO]._replace(items=tuple(items))},
        **{"rooms": CORRIDOR, "npcs": {}, "alarm": 0, **changes},
    )
    actions = ("advance", "retreat", "interface", "download")[2 * state.get("delayed", 0) :]
    moves = tuple(
        f"select hugo {card}"
        for card in (*actions, *["wiretap"] * position.edition.wiretaps, *items)
    )
    return replace(view, position=position, moves=moves)


@pytest.mark.parametrize(
    ("card", "room", "gist"),
    [
        ("advance", 3, "to room 4, unseen"),
        ("retreat", 1, "ESCAPE"),
        ("download", 3, "take 1 DF"),
        ("download", 2, "no DF here"),
        ("interface", 1, "used up"),
        ("interface", 2, "to the secret room, wounded"),
        ("interface", 3, "no Interface here"),
        ("circuit-talon", 2, f"room 3: free {ROOMS['night-lab'].secured} DF, take 2 DF"),
        ("circuit-talon", 3, "no lab worker"),
        ("overclock-pill", 3, "+2 actions, wounded"),
        ("wiretap", 2, "5 rivals in reach"),
        ("wiretap", 3, "nobody in reach"),
    ],
)
def test_a_card_says_what_it_would_do_in_this_room(card, room, gist):
    assert CardPreview.of(staged(hugo={"room": room}).position, HUGO, CARDS[card]).gist == gist


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=repr)
def test_every_card_has_a_preview_in_every_room(edition):
    position = staged(edition=edition).position
    for room in edition.rooms:
        rooms = {**CORRIDOR, 3: Room.as_found(edition, room, 3)}
        for card in edition.cards.values():
            assert CardPreview.of(replace(position, rooms=rooms), HUGO, card).gist


def test_a_rooms_key_is_its_own_number():
    task = Task(Move(-4, up_to=True), HUGO, source="panic-winch")
    view = replace(staged(phase=Phase.RESOLUTION, agenda=(task,)), moves=("go out", "go 2", "go 3"))
    assert [choice.key for choice in WORDING.prompt(view, ADA, None).choices] == ["0", "2", "3"]


def test_rounding_never_makes_a_risk_look_certain():
    assert [percent(p) for p in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]


def test_a_cards_explanation_and_not_its_name_says_how_far_it_is_ours():
    view = staged(ITEMS)
    for choice in WORDING.prompt(view, ADA, None).choices:
        card, text = CARDS[choice.topic], explanations.of_card(view.position, choice.topic).text
        assert choice.label == card.name
        assert ("We invented" in text) == (card.origin is Origin.HOUSE)
        assert ("A published card" in text) == (card.origin is Origin.COMPLETED)


@pytest.mark.parametrize(
    ("left", "gist"), [(0, "take 2 DF"), (1, "take up to 2 DF"), (2, "take 2 DF")]
)
def test_a_take_from_next_door_says_when_the_room_chosen_matters(left, gist):
    rooms = {
        **CORRIDOR,
        1: Room("mail-room", left),
        3: Room("night-lab", 5),
    }
    position = staged(hugo={"room": 2}, rooms=rooms).position
    assert CardPreview.of(position, HUGO, CARDS["long-probe"]).gist == f"{gist}, wounded"


def test_a_seat_with_two_thieves_is_told_which_one_counts():
    prompt = WORDING.prompt(dealt(2).view(1), Names(SHORT[:2], 1), None)
    assert "the better one to escape counts" in prompt.question


def test_only_a_hint_gives_the_odds_of_getting_out():
    view = staged(ITEMS, proximity=91)
    task = Task(Move(-4, up_to=True), HUGO, source="panic-winch")
    moving = replace(staged(phase=Phase.RESOLUTION, agenda=(task,)), moves=("go 2", "go 3"))
    said = [*LINES.table(view, ADA), text_of(WORDING.notes(view, ADA))]
    said += [c.detail for each in (view, moving) for c in WORDING.prompt(each, ADA, None).choices]
    assert "%" not in " ".join(said)
    # Three rolls, of which 35 in 216 total under 8.
    assert "16% safe" in explain(view.position, "select hugo download").why


def test_delay_bars_advance_and_says_why():
    advance = WORDING.prompt(staged(hugo={"delayed": True}), ADA, None).choices[0]
    assert advance.refusal == "Someone delayed cannot choose Advance or Retreat."


def test_the_ending_turns_up_every_hand_and_breaks_the_score_down():
    view = dealt().view(ALL_SEEING)
    position = view.position
    out = position.operatives[HUGO]._replace(room=0, prototypes=1)
    position = replace(
        position,
        operatives={**position.operatives, HUGO: out},
        kits={**position.kits, HUGO: position.kits[HUGO]._replace(tokens=(3, 1, 3))},
    )
    text = text_of(WORDING.ending(replace(view, position=position), ADA).secrets)
    assert "17 data in all: 1 DF worth 1, 2 DF worth 3 and 1 Prototype worth 10." in text
    assert all(CARDS[item].name in text for kit in position.kits.values() for item in kit.items)


def test_the_menu_says_that_most_of_the_cards_are_ours():
    assert "Most of the cards are ours." in SPEC.pitch


def test_line_mode_says_what_waking_an_npc_here_would_bring():
    view = staged(npcs={Npc("leah-bailey"): Patrol(3, False)})
    (told,) = (line for line in LINES.table(view, ADA) if "only when face up" in line)
    assert "proximity +20" in told


def test_line_mode_owns_that_a_chute_shortens_the_way_out():
    assert "shortcuts" not in text_of_table(staged())
    chute = {**CORRIDOR, 2: Room("laundry-chute", 0)}
    assert text_of_table(staged(rooms=chute)).endswith("by room 1, not counting shortcuts.")


def text_of_table(view):
    return " ".join(LINES.table(view, ADA))


def test_a_tool_with_nothing_to_destroy_says_only_that():
    effect = Destroy(Guard.WORKER, then_there=(Download(),))
    report = Report("fizzled", 1, {"paired": False, "effect": effect})
    assert narrate(report, Names(SHORT[:2], None)).endswith(" found no lab worker to destroy.")
