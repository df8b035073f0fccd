"""The public Python surface, which must keep working for ever."""

import json
import re
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import pytest

import spytui
from spytui.games.catalog import CATALOG
from tests.variants import VARIANTS

DOCS = Path(__file__).parents[1] / "docs"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_public_surface_is_no_more_than_is_promised():
    assert sorted(spytui.__all__) == ["IllegalMove", "Match", "bot"]
    public = {name for name in dir(spytui.Match) if not name.startswith("_")}
    assert public == {"new", "from_record", "outcome", "to_act", "moves", "play", "view", "record"}
    assert not hasattr(spytui, "Referee")


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.id)
def test_a_bot_plays_a_whole_game_through_the_api(variant):
    def play():
        match = spytui.Match.new(
            variant.spec.id, seats=variant.seats, options=variant.options, seed=7
        )
        bot = spytui.bot("random", seed=1)
        while match.outcome is None:
            seat = match.to_act()[0]
            assert match.moves(seat) == list(match.view(seat).moves) != []
            match.play(seat, bot.choose(match.view(seat)))
        return match

    match = play()
    again = spytui.Match.from_record(json.loads(json.dumps(match.record())))
    assert again.outcome == match.outcome
    assert again.record() == match.record() == play().record()
    assert match.to_act() == ()


def test_a_new_match_has_two_seats_default_options_and_a_fresh_seed():
    one, other = (spytui.Match.new("Avenue").record() for _ in range(2))
    assert (len(one["seats"]), one["options"]) == (2, {"mode": "simple"})
    assert one["seed"] != other["seed"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"game": 3}, "id or title"),
        ({"seats": 5}, "takes 2-4 seats, not 5"),
        ({"seats": "2"}, "takes 2-4 seats, not '2'"),
        ({"seats": 2.0}, "takes 2-4 seats"),
        ({"options": {"mode": "hard"}}, "simple or advanced"),
        ({"options": ["mode"]}, "options are a dict"),
        ({"seed": "7"}, "a seed is a whole number"),
    ],
)
def test_a_match_that_cannot_be_dealt_is_a_value_error(given, cause):
    with pytest.raises(ValueError, match=cause):
        spytui.Match.new(**{"game": "agent-avenue", **given})


@pytest.mark.parametrize(
    ("seat", "move"),
    [(2, "take up"), (1, "take up"), (1, None), (0, "resign"), (True, "resign"), ("1", "resign")],
)
def test_a_refused_move_is_an_illegal_move_and_changes_nothing(seat, move):
    match = spytui.Match.new("agent-avenue", seed=7)
    before = match.record()
    with pytest.raises(spytui.IllegalMove):
        match.play(seat, move)
    assert match.record() == before


@pytest.mark.parametrize("seat", [0, -1, 3, False, "1"])
def test_no_seat_number_opens_the_all_seeing_view(seat):
    with pytest.raises(ValueError, match="there is no seat"):
        spytui.Match.new("agent-avenue").view(seat)


def test_a_spectator_sees_no_hand_and_has_no_moves():
    view = spytui.Match.new("agent-avenue").view(None)
    assert ([hand.cards for hand in view.position.hands], view.moves) == ([None, None], ())


def test_the_api_loads_no_screen_library():
    program = (
        "import sys, spytui;"
        "match = spytui.Match.new('agent-avenue');"
        "spytui.bot('random').choose(match.view(1));"
        "print([name for name in ('textual', 'rich') if name in sys.modules])"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("[]\n", "")


def test_the_documented_programs_run(capsys):
    for program in blocks("python.md", "python"):
        exec(program, {})
    assert "catch" in capsys.readouterr().out


def test_the_documented_bot_beats_random(capsys):
    [program] = blocks("bots.md", "python")
    exec(program, {})
    wins, games = map(int, re.findall(r"\d+", capsys.readouterr().out))
    assert wins > 0.65 * games


def test_the_documented_record_replays():
    data = json.loads(blocks("records.md", "json")[0])
    match = spytui.Match.from_record(data)
    assert (match.record(), match.to_act()) == (data, (2,))


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.id)
def test_every_promised_field_is_there(variant):
    text = (DOCS / "python.md").read_text(encoding="utf-8")
    view = spytui.Match.new(variant.spec.id, variant.seats, variant.options).view(1)
    for heading, holder in (("Views", view), (variant.spec.title, view.position)):
        section = text.split(f"# {heading}\n")[1].split("\n#")[0]
        heads = re.findall(r"^- (`.+?`):", section, re.MULTILINE)
        promised = re.findall(r"`([\w.]+)`", "".join(heads))
        assert promised
        attrgetter(*promised)(holder)  # raises if one is missing


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
def test_every_game_has_its_steps_documented(spec):
    assert f"# {spec.title}\n" in (DOCS / "records.md").read_text(encoding="utf-8")
