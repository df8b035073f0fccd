"""What Infiltration's screen shows before a choice, and while a round plays out."""

from dataclasses import replace

import pytest

from spytui.games import catalog
from spytui.games.infiltration.bot.reasons import explain
from spytui.games.infiltration.screen import DISPLAY
from spytui.match.referee import Referee
from spytui.rules.infiltration.cards import Origin
from spytui.rules.infiltration.effects import Move
from spytui.rules.infiltration.items import CARDS, ITEMS
from spytui.rules.infiltration.odds import percent
from spytui.rules.infiltration.pieces import SECRET, Guard, Npc, Thief
from spytui.rules.infiltration.preview import CardPreview
from spytui.rules.infiltration.rooms import ROOMS
from spytui.rules.infiltration.view import Fixture, Patrol, Peek, Phase, Room, Task
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from spytui.table.seat_handle import Update
from spytui.ui.display import Look
from spytui.ui.drawing.text import plain
from spytui.ui.playback import frames
from tests.games.surveying import SHORT, SIZES, asking, painted, shows
from tests.variants import variants_of

ADA = Names(SHORT, 1)
HUGO = Thief.HUGO
CORRIDOR = {
    1: Room("mail-room", 1),
    2: Room("research-admin-office", 0, interface=True),
    3: Room("night-lab", 1, Guard.WORKER),
}


def dealt(seats=6):
    records = (variant.record(1) for variant in variants_of(catalog.by_id("infiltration")))
    games = (Referee(record) for record in records if len(record.players) == seats)
    return next(game for game in games if not game.view(1).position.extract)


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
    moves = tuple(f"select hugo {card}" for card in (*actions, *items))
    return replace(view, position=position, moves=moves)


def asked(view, card="download", size=SIZES[0]):
    prompt = DISPLAY.prompt(view, ADA, None)
    choice = next(choice for choice in prompt.choices if choice.topic == card)
    canvas = painted(DISPLAY, asking(view, ADA, [], prompt, None, choice), size)
    assert shows(canvas, choice.refusal or choice.detail), canvas.text()
    return canvas


@pytest.mark.parametrize(
    ("card", "room", "gist"),
    [
        ("advance", 3, "to room 4, unseen"),
        ("retreat", 1, "ESCAPE"),
        ("download", 3, "take 1 DF"),
        ("download", 2, "no DF here"),
        ("interface", 1, "used up"),
        ("interface", 2, "to the secret room"),
        ("interface", 3, "no Interface here"),
        ("circuit-talon", 2, f"room 3: free {ROOMS['night-lab'].secured} DF, take 2 DF"),
        ("circuit-talon", 3, "no lab worker"),
        ("overclock-pill", 3, "+2 actions, wounded"),
        ("leech-worm", 2, "wipe a rival's DF"),
    ],
)
def test_a_card_says_what_it_would_do_in_this_room(card, room, gist):
    assert CardPreview.of(staged(hugo={"room": room}).position, HUGO, CARDS[card]).gist == gist


def test_every_card_has_a_preview_in_every_room():
    position = staged().position
    for room in ROOMS.values():
        rooms = {**CORRIDOR, 3: Room(room.id, room.data, room.guard, bool(room.interface))}
        for card in CARDS.values():
            assert CardPreview.of(replace(position, rooms=rooms), HUGO, card).gist


def test_delay_bars_advance_and_says_why():
    canvas = asked(staged(hugo={"delayed": True}), "advance")
    assert shows(canvas, "Someone delayed cannot choose Advance or Retreat.")


def test_the_way_out_is_shown_with_the_chance_of_lasting():
    # Two rolls come before the third Retreat, and 21 of 36 total under 8.
    assert "3 rounds from exit 1: 58% safe" in asked(staged(proximity=91)).text()


def test_a_card_that_keeps_you_inside_shows_what_the_wait_would_cost():
    # Three rolls, of which 35 in 216 total under 8.
    assert shows(asked(staged(proximity=91)), "Then 3 rounds to get out: 16% safe.")


def test_once_your_card_is_played_the_way_out_counts_this_rounds_roll():
    view = staged(hugo={"played": ("download",)}, proximity=91, phase=Phase.RESOLUTION)
    assert "16% safe" in painted(DISPLAY, Look(view, ADA, "Waiting…", []), SIZES[0]).text()


def test_a_rooms_key_is_its_own_number():
    task = Task(Move(-4, up_to=True), HUGO, source="panic-winch")
    view = replace(staged(phase=Phase.RESOLUTION, agenda=(task,)), moves=("go out", "go 2", "go 3"))
    assert [choice.key for choice in DISPLAY.prompt(view, ADA, None).choices] == ["0", "2", "3"]


def test_rounding_never_makes_a_risk_look_certain():
    assert [percent(p) for p in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]


def test_the_map_shows_npcs_cards_guards_and_peeked_rooms():
    rooms = {**CORRIDOR, 2: CORRIDOR[2]._replace(fixtures=(Fixture("sludge", None),))}
    peeks, npcs = (Peek("laundry-chute", (1,)),), {Npc.HARRIS: Patrol(2, True)}
    text = asked(staged(rooms=rooms, peeks=peeks, npcs=npcs)).text()
    for sign in ("!Harris", "2 ic", "lab+", "Laundry", "peeked", "1 EXIT", "◆ ▲ ■ ★ ✚"):
        assert sign in text


@pytest.mark.parametrize("size", SIZES)
def test_a_dozen_items_fit_in_the_wordiest_room_with_every_mishap(size):
    wordiest = Room("staff-canteen", 12, Guard.LOCK, True, (Fixture("sludge", None),))
    for start in range(0, len(ITEMS), 12):
        items = list(ITEMS)[start : start + 12]
        view = staged(
            items,
            {"wounded": True, "delayed": True, "prototypes": 2},
            rooms={**CORRIDOR, 3: wordiest, SECRET: Room("black-vault", 10)},
            npcs={npc: Patrol(3, True) for npc in Npc},
            proximity=90,
        )
        for item in items:
            assert len(asked(view, item, size).spots) == len(items) + 4


def test_only_cards_that_are_wholly_or_partly_ours_carry_the_mark():
    for choice in DISPLAY.prompt(staged(ITEMS), ADA, None).choices:
        assert choice.label.endswith("(H)") == (CARDS[choice.topic].origin != Origin.PUBLISHED)


def test_a_seats_two_operatives_have_different_shapes():
    look = Look(dealt(2).view(1), Names(SHORT[:2], 1), "Waiting…", [])
    assert "● ◆ ○ ◇" in painted(DISPLAY, look, SIZES[0]).text()


def test_the_table_shows_who_has_yet_to_choose_but_not_what_was_chosen():
    game = dealt()
    game.play(2, "select marilyn download")
    text = painted(DISPLAY, Look(game.view(1), ADA, "Waiting…", []), SIZES[0]).text()
    assert (text.count("choosing…"), text.count("✓"), text.count("Download")) == (5, 1, 0)


def test_resolution_gives_each_card_a_beat_and_points_at_its_player():
    game = dealt()
    for seat, thief in enumerate(Thief, 1):
        before = game.view(1).position
        snapshots = game.play(seat, f"select {thief} download", with_snapshots=True)
    shown = frames(Update(False, snapshots.scenes(1), game.view(1)), before, DISPLAY, ADA)
    cards = [frame for frame in shown if frame.event and frame.event.kind == "played"]
    assert [frame.beats for frame in cards] == [1] * 6
    look = Look(cards[1].view, ADA, "Playing it out…", [], event=cards[1].event)
    assert "▶ ◆ Bo" in painted(DISPLAY, look, SIZES[0]).text()


def test_the_ending_turns_up_every_hand_and_breaks_the_score_down():
    view = dealt().view(ALL_SEEING)
    position = view.position
    out = position.operatives[HUGO]._replace(room=0, prototypes=1)
    position = replace(
        position,
        operatives={**position.operatives, HUGO: out},
        kits={**position.kits, HUGO: position.kits[HUGO]._replace(tokens=(3, 1, 3))},
    )
    text = "\n".join(map(plain, DISPLAY.ending(replace(view, position=position), ADA)))
    assert "3 DF (1 worth 1, 2 worth 3) + 1 Prototype worth 10 = 17" in text
    assert all(CARDS[item].name in text for kit in position.kits.values() for item in kit.items)


def test_a_narrow_row_gives_up_the_rooms_name_before_what_the_card_does():
    view = staged(["duct-crawler"], {"room": 1}, rooms={**CORRIDOR, 2: Room("laundry-chute", 5)})
    assert "to room 2, take 2 DF" in asked(view).text()


def test_a_long_list_of_mishaps_leaves_room_for_the_name():
    view = staged(hugo={"wounded": True, "delayed": True, "prototypes": 2})
    assert "You 0DF+2P wound+delay" in asked(view).text()


LOCKED = {**CORRIDOR, 2: Room("prototype-bay", 1, Guard.LOCK)}


@pytest.mark.parametrize(
    ("third", "gist"),
    [
        (CORRIDOR[3], "Now: room 2: free 2 DF, a Prototype, take 1 DF."),
        (Room("cold-storage", 1, Guard.LOCK), "Now: free 2 DF in room 2 or 6 in room 3."),
    ],
)
def test_a_card_that_reaches_next_door_names_its_rooms(third, gist):
    assert shows(asked(staged(["cutting-beam"], rooms={**LOCKED, 3: third}), "cutting-beam"), gist)


def test_a_hint_names_every_lock_in_reach():
    locks = {3: Room("cold-storage", 1, Guard.LOCK), 4: Room("records-annex", 1, Guard.LOCK)}
    view = staged(["cutting-beam"], rooms=LOCKED | locks)
    every = "2 DF in room 2, 6 in room 3 or 5 in room 4"
    assert explain(view.position, "select hugo cutting-beam").why.startswith(f"Free {every};")
    assert shows(asked(view, "cutting-beam"), every)


@pytest.mark.parametrize(
    ("left", "gist"), [(0, "take 2 DF"), (1, "take up to 2 DF"), (2, "take 2 DF")]
)
def test_a_take_from_next_door_says_when_the_room_chosen_matters(left, gist):
    rooms = {**CORRIDOR, 1: Room("mail-room", left), 3: Room("night-lab", 5)}
    position = staged(hugo={"room": 2}, rooms=rooms).position
    assert CardPreview.of(position, HUGO, CARDS["long-probe"]).gist == gist


def test_a_lone_target_is_said_to_be_the_only_choice_and_says_what_it_frees():
    task = Task(CARDS["cutting-beam"].effects[0], HUGO, source="cutting-beam")
    view = staged(phase=Phase.RESOLUTION, agenda=(task,), rooms=LOCKED)
    canvas = asked(replace(view, moves=("target 2",)), "prototype-bay")
    assert shows(canvas, "There is only one choice.")
    assert shows(canvas, "frees 2 DF, and then: take a Prototype, worth 10.")


@pytest.mark.parametrize("left", [1, 2])
def test_an_extra_action_comes_with_the_rest_of_its_card(left):
    effects = CARDS["overclock-pill"].effects[2 - left :]
    agenda = tuple(Task(each, HUGO, source="overclock-pill") for each in reversed(effects))
    view = replace(staged(phase=Phase.RESOLUTION, agenda=agenda), moves=("play download", "stop"))
    told = "Overclock Pill: " + "you may play an action, then " * left + "you are wounded."
    assert shows(asked(view), told)


@pytest.mark.parametrize(("room", "warned"), [(3, True), (1, False)])
def test_an_npc_who_will_wound_you_comes_with_a_warning(room, warned):
    view = staged(hugo={"room": room}, npcs={Npc.HARRIS: Patrol(room, True)})
    assert shows(asked(view), "wounds all who stay") == warned


def test_a_seat_with_two_thieves_is_told_which_one_counts():
    prompt = DISPLAY.prompt(dealt(2).view(1), Names(SHORT[:2], 1), None)
    assert "the better one to escape counts" in prompt.question
