"""What Infiltration's screen shows before a choice, and while a round plays out."""

from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.games.infiltration.bot.reasons import explain
from spytui.games.infiltration.screen import DISPLAY
from spytui.match.referee import Referee
from spytui.rules.infiltration.items import CARDS, ITEMS
from spytui.rules.infiltration.pieces import SECRET, Guard, Npc, Thief
from spytui.rules.infiltration.view import Fixture, Patrol, Peek, Phase, Room, Task
from spytui.rules.names import Names
from spytui.table.seat_handle import Update
from spytui.ui.display import Look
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
    records = (variant.record(1) for variant in variants_of(CATALOG.by_id("infiltration")))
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


def test_the_way_out_is_shown_with_the_chance_of_lasting():
    # Two rolls come before the third Retreat, and 21 of 36 total under 8.
    assert "3 rounds from exit 1: 58% safe" in asked(staged(proximity=91)).text()


def test_once_your_card_is_played_the_way_out_counts_this_rounds_roll():
    view = staged(hugo={"played": ("download",)}, proximity=91, phase=Phase.RESOLUTION)
    assert "16% safe" in painted(DISPLAY, Look(view, ADA, "Waiting…", []), SIZES[0]).text()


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
