import json

import pytest

from spytui.match.errors import BadRecord
from spytui.match.record import Player, Record
from tests.variants import SPECS

SOUND = {
    "format": 1,
    "game": "agent-avenue",
    "rules": 1,
    "options": {"mode": "advanced"},
    "seed": 7,
    "seats": [{"name": "Ada"}, {"name": "Magpie", "bot": "normal"}],
    "steps": ["* draw 1 enforcer"],
}


def read(**changes):
    return Record.from_dict({**SOUND, **changes}, SPECS.by_id)


def without(key):
    return Record.from_dict(
        {name: value for name, value in SOUND.items() if name != key}, SPECS.by_id
    )


def test_a_record_is_written_as_it_was_read():
    assert read().to_dict() == SOUND
    assert read().players == (Player("Ada"), Player("Magpie", "normal"))


def test_the_order_of_keys_does_not_matter():
    assert Record.from_dict(dict(reversed(SOUND.items())), SPECS.by_id) == read()


def test_stray_spaces_and_capitals_read_the_same():
    assert read(game=" Agent-Avenue", steps=[" *  Draw\t1 ENFORCER\r\n"]) == read()
    assert read(options={"Mode": " ADVANCED "}) == read()


def test_a_missing_option_has_its_default_and_is_written_out():
    for record in (without("options"), read(options={}), read(options=None)):
        assert record.to_dict()["options"] == {"mode": "simple"}


def test_a_seed_that_nobody_chose_is_unguessable():
    seeds = {without("seed").seed for _ in range(8)}
    assert len(seeds) == 8
    assert max(seeds) > 2**55


def test_unknown_keys_are_kept():
    data = {**SOUND, "note": {"by": ["Ada"]}, "seats": [{"name": "A", "hat": 1}, {"name": "B"}]}
    assert Record.from_dict(data, SPECS.by_id).to_dict() == data


def test_a_record_shares_nothing_with_the_dicts_that_it_reads_and_writes():
    notes = ["kept"]
    record = read(notes=notes)
    notes.clear()
    record.to_dict()["notes"].clear()
    assert record.to_dict()["notes"] == ["kept"]


def test_names_are_made_harmless_and_never_blank():
    record = read(seats=[{"name": " A\x1b[2J\nda\u202e "}, {"name": "\x07 "}])
    assert record.names == ("A[2J da", "Seat 2")


@pytest.mark.parametrize("key", ["format", "game", "rules", "seats", "steps"])
def test_a_missing_key_is_named(key):
    with pytest.raises(BadRecord, match=f'"{key}" is missing'):
        without(key)


@pytest.mark.parametrize("data", [None, 7, "text", [SOUND]])
def test_a_record_is_an_object(data):
    with pytest.raises(BadRecord, match="JSON object"):
        Record.from_dict(data, SPECS.by_id)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "game": None}, "format 2 is newer.*upgrade"),
        ({"rules": 99}, "rules 99 of Agent Avenue are newer.*upgrade"),
        ({"format": 0}, '"format" counts from 1'),
        ({"format": True}, '"format" should be a whole number, not true$'),
        ({"format": None}, '"format" should be a whole number, not null$'),
        ({"steps": {}}, '"steps" should be a list, not an object$'),
        ({"rules": "1"}, '"rules" should be a whole number'),
        ({"game": "agent-avenu"}, "did you mean agent-avenue"),
        ({"game": 5}, '"game" should be text'),
        ({"options": ["mode"]}, '"options" should be an object, not a list$'),
        ({"options": {"speed": "fast"}}, "no option 'speed'"),
        ({"options": {"mode": "hard"}}, "simple or advanced"),
        ({"seed": 1.5}, '"seed" should be a whole number'),
        ({"seats": 2}, '"seats" should be a list'),
        ({"seats": [{"name": "Ada"}]}, "takes 2-4 seats, not 1"),
        ({"seats": [{"name": "Ada"}, "Bo"]}, 'seat 2 should be an object with a "name"'),
        ({"seats": [{"name": "A", "bot": 3}, {"name": "B"}]}, '"bot" of seat 1'),
        ({"steps": "1 take up"}, '"steps" should be a list'),
        ({"steps": ["* draw 1 mole", None]}, "step 2 should be text"),
        ({"note": json.loads("[" * 600 + "]" * 600)}, "nested more than 50 deep"),
    ],
)
def test_a_bad_value_is_refused_in_words(changes, cause):
    with pytest.raises(BadRecord, match=cause):
        read(**changes)


@pytest.mark.parametrize("key", SOUND)
def test_a_refusal_repeats_no_escape_sequence_and_stays_short(key):
    with pytest.raises(BadRecord) as refusal:
        read(**{key: "\x1b[2J\n" * 1000})
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 200
