import pytest

from spytui.terminal.capabilities import colour_depth, draws_unicode


@pytest.mark.parametrize(
    ("term", "env", "depth"),
    [
        *((term, {}, "truecolor") for term in ("alacritty", "foot", "xterm-direct", "xterm-kitty")),
        ("xterm", {"COLORTERM": "24bit"}, "truecolor"),
        ("tmux-256color", {"NO_COLOR": ""}, "256"),
        ("linux", {}, "standard"),
        ("foot", {"NO_COLOR": "0"}, None),
        ("xterm-mono", {}, None),
    ],
)
def test_colour_depth(term, env, depth):
    assert colour_depth(term, env) == depth


@pytest.mark.parametrize(
    ("term", "environment", "able"),
    [
        ("xterm", {}, True),
        ("xterm", {"LANG": "en_GB.utf8"}, True),
        ("xterm", {"LANG": "en_GB.UTF-8", "LC_ALL": "de_DE.ISO-8859-15@euro"}, False),
        ("vt100", {}, False),
    ],
)
def test_a_terminal_gets_ascii_if_it_says_that_it_needs_it(term, environment, able):
    assert draws_unicode(term, environment) is able
