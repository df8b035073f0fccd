import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.rules.errors import BadInput
from spytui.table.online_setup import OnlineSetup
from spytui.table.setup import OPEN, PERSON, YOU, Setup

AVENUE = CATALOG.by_id("agent-avenue")


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
@pytest.mark.parametrize("model", [Setup, OnlineSetup])
def test_every_value_on_offer_can_be_chosen(spec, model):
    for field in model(spec, "Ada").fields():
        for value in field.values:
            setup = model(spec, "Ada")
            setup.choose(field.label, value.value)
            assert setup.field(field.label).current == value
            assert Record.new(spec, setup.players, setup.options).options == setup.options


@pytest.mark.parametrize(
    ("how", "label", "value"),
    [
        ("choose", "Seats", 9),
        ("choose", "Seat 2", OPEN),
        ("choose", "Seed", 1),
        ("choose", "Clock", True),
        ("enter", "Seed", "abc"),
        ("enter", "Seat 1", " "),
        ("enter", "Seat 2", "Bo"),
    ],
)
def test_bad_input_changes_nothing(how, label, value):
    setup = Setup(AVENUE, "Ada")
    with pytest.raises(BadInput):
        getattr(setup, how)(label, value)
    assert setup.fields() == Setup(AVENUE, "Ada").fields()


def test_a_new_person_gets_a_name_that_is_free():
    setup = Setup(AVENUE, "Player 2")
    setup.choose("Seat 2", PERSON)
    assert [player.name for player in setup.players] == ["Player 2", "Player 3"]


def test_on_a_server_you_always_have_one_seat():
    setup = OnlineSetup(AVENUE, "Ada")
    setup.choose("Seats", 4)
    setup.choose("Seat 4", "easy")
    setup.choose("Seat 4", YOU)
    assert setup.occupants == ["easy", "normal", "normal", YOU]
    setup.choose("Seats", 2)
    assert setup.occupants == ["easy", YOU]


def test_an_open_seat_takes_the_seed_away():
    setup = OnlineSetup(AVENUE, "Ada")
    setup.enter("Seed", "7")
    setup.choose("Seat 2", OPEN)
    assert setup.seed is None and [field.label for field in setup.fields()[-2:]] == [
        "Table",
        "Clock",
    ]


def test_a_stored_set_up_is_read_as_far_as_it_fits():
    stored = {"seats": [OPEN, YOU], "options": {"mode": "advanced"}, "public": True, "slow": True}
    now = {**stored, "best_of": 1, "clock": 3 * 86_400}
    del now["slow"]
    assert OnlineSetup.from_dict(AVENUE, "Ada", stored).to_dict() == now
    stale = {"seats": [YOU, "genius"], "options": {"mode": "lost"}}
    assert (
        OnlineSetup.from_dict(AVENUE, "Ada", stale).fields() == OnlineSetup(AVENUE, "Ada").fields()
    )
