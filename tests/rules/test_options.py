import pytest

from spytui.rules.errors import BadInput
from spytui.rules.options import Option, settle

OPTIONS = (
    Option("mode", {"simple": "", "advanced": ""}),
    Option("mole", {False: "", True: ""}),
)


def test_the_first_value_is_the_default():
    assert settle(OPTIONS, {}) == {"mode": "simple", "mole": False}


def test_names_and_values_are_read_in_any_case():
    assert settle(OPTIONS, {" Mode": "ADVANCED "}) == {"mode": "advanced", "mole": False}


@pytest.mark.parametrize(
    ("meant", "words"),
    [(True, (True, "true", "Yes", "on", 1)), (False, (False, "FALSE", "no", "off", "0"))],
)
def test_a_switch_takes_the_usual_words(meant, words):
    assert all(settle(OPTIONS, {"mole": word})["mole"] is meant for word in words)


@pytest.mark.parametrize(
    ("options", "given", "cause"),
    [
        (OPTIONS, {"mode": True}, "option mode cannot be 'True'; it is simple or advanced"),
        (OPTIONS, {"mole": "maybe"}, "option mole cannot be 'maybe'; it is false or true"),
        (OPTIONS, {"speed": 1}, "there is no option 'speed'; this game has mode and mole"),
        ((), {"mode": "simple"}, "this game has none"),
    ],
)
def test_a_refusal_says_what_is_allowed(options, given, cause):
    with pytest.raises(BadInput, match=cause):
        settle(options, given)
