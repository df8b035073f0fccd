"""Answers and commands at a table. With seed 3, Ada holds two Saboteurs, a Codebreaker and an
Enforcer."""

import errno

from spytui.cli.lines import play_from
from spytui.games.catalog import CATALOG
from spytui.host.openings import Menu, OfferSalvage
from spytui.plain.speech import spoken
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from tests.plain.scripts import Script, dealt, moves_of, ones, sit
from tests.storage.samples import broken, store

OFFER = "offer saboteur enforcer"


async def test_a_step_is_taken_in_the_middle_of_another_moves_parts():
    _, table = await sit(dealt(), ["codebreaker", OFFER.upper()])
    assert moves_of(table) == [OFFER]


async def test_back_returns_to_the_part_before():
    script, table = await sit(dealt(), ["back", "1", "back", "enf", "sab"])
    assert "first part" in script.after("back")
    assert moves_of(table) == ["offer enforcer saboteur"]


async def test_a_wrong_answer_is_told_the_rule_and_what_is_allowed():
    script, table = await sit(dealt(), ["offer saboteur saboteur", "9"])
    assert "By the rules" in script.after("offer saboteur saboteur")
    assert "You may answer 1 to 4" in script.after("9") and "4. Discard" in script.after("9")
    assert not moves_of(table)


async def test_each_command_answers_and_leaves_the_question_standing():
    replies = {
        "help": "resign:",
        "rules": "Agent Avenue:",
        "rules mole": "Mole",
        "rules zzzqqq": "No rule matches",
        "look": "Your hand: 1 Codebreaker",
        "notes": "unseen 4 of 6",
        "log": "You drew",
        "undo": "not moved yet",
    }
    script, _ = await sit(dealt(), [*replies, "quit", "1"])
    for command, reply in replies.items():
        assert reply in script.after(command) and "1. Codebreaker face up" in script.after(command)
    assert script.text.endswith("> quit\n")


async def test_a_hint_names_a_legal_move_and_marks_the_game():
    script, table = await sit(dealt(), ["hint"])
    step = script.after("hint").partition("type: ")[2].partition("\n")[0]
    assert step in table.referee.moves(1) and table.referee.header.extra["assisted"] == [1]


async def test_undo_takes_a_move_back_and_shows_the_table_again():
    script, table = await sit(dealt(), [OFFER, "undo"])
    assert "taken back" in script.after("undo") and "Your hand" in script.after("undo")
    assert not moves_of(table)


async def test_resigning_asks_first_and_1_plays_on():
    script, table = await sit(dealt(), ["resign", "1", OFFER, "resign", "yes"])
    assert moves_of(table) == [OFFER, "resign"] and "Hand: " in script.after("yes")


async def test_the_next_persons_secrets_wait_until_they_say_so():
    script, _ = await sit(dealt(seats="Ada,Bo"), ["notes", "1", OFFER, "look", "go on"])
    assert "Saboteur" not in script.text.partition("> 1\n")[0]
    assert "It is Bo's turn" in script.after(OFFER)
    assert "Your hand" not in script.after(OFFER) + script.after("look")
    assert "Your hand" in script.after("go on") and "Enforcer face down" not in script.after(
        "go on"
    )


async def test_a_move_can_be_taken_back_before_the_keyboard_is_passed():
    script, table = await sit(dealt("animals", "Ada,Bo"), ["1", "1", "1", "1", "undo"])
    assert "It is Ada's turn" in script.after("undo") and not moves_of(table)


async def test_teammates_hear_each_others_suggestions():
    script, table = await sit(dealt(seats="Ada,Bo,random"), ["1", "lead 2", "1", "lead 2"])
    assert "Ada suggests" in script.text and moves_of(table) == ["lead 2"]


async def test_a_failed_save_is_announced_once():
    def full(record):
        raise OSError(errno.ENOSPC, "No space left")

    script, _ = await sit(dealt(), [OFFER], full)
    assert script.text.count("not saved: No space left") == 1


async def test_the_same_seed_and_answers_give_the_same_transcript():
    one, other = [await sit(dealt("infiltration", "random,Ada,random"), ones()) for _ in "12"]
    assert one[0].text == other[0].text


async def test_the_menu_sets_a_game_up_and_then_offers_to_continue_it():
    folders = Folders.locate()
    first = Script(["woods", "back", "avenue", "three", "easy", "person", "advanced"])
    await play_from(Menu(), folders, first)
    (save,) = Saves(CATALOG, folders).list()
    slot, record = Saves(CATALOG, folders).open(save.path)
    slot.close()
    assert [player.bot for player in record.players] == [None, "easy", None]
    assert record.options == {"mode": "advanced"}
    again = Script(["1"])
    await play_from(Menu(), folders, again)
    assert again.text.endswith(f"spytui resume {save.id} --plain\n")


async def test_a_damaged_save_goes_on_in_a_copy():
    folders = Folders.locate()
    path = store(Saves(CATALOG, folders), broken())
    await play_from(OfferSalvage(path, "a step is illegal"), folders, Script(["1"]))
    assert len(Saves(CATALOG, folders).list()) == 2


async def test_the_start_of_a_step_leaves_only_the_moves_that_begin_so():
    script, table = await sit(dealt(), ["offer enforcer", "2"])
    assert "Answer 1 or 2" in script.after("offer enforcer")
    assert moves_of(table) == ["offer enforcer saboteur"]


async def test_a_long_list_is_offered_in_groups():
    script, table = await sit(dealt("crisis"), ["import goods", "food"])
    assert "Import goods. Import Food, Energy, Minerals or Machinery." in script.text
    assert "Import goods: which?" in script.after("import goods")
    assert moves_of(table) == ["place import food"]


def test_a_product_is_read_out_as_three_words():
    assert spoken("It makes 3×2 VP.") == "It makes 3 times 2 VP."
