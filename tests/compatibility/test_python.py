"""What docs/python.md promises. A later change may add to these tables, but not take from them."""

import json
from collections.abc import Mapping
from inspect import Parameter, signature
from operator import attrgetter, getitem

import pytest

import spytui
from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves

NAMES = {"IllegalMove", "Match", "bot", "__version__"}
LEVELS = ("random", "easy", "normal", "hard")
SIGNATURES = {
    "bot": ["level", "seed=None"],
    "Match.new": ["game", "seats=2", "options=None", "seed=None"],
    "Match.from_record": ["record"],
    "Match.to_act": ["self"],
    "Match.moves": ["self", "seat"],
    "Match.play": ["self", "seat", "move"],
    "Match.view": ["self", "seat"],
    "Match.record": ["self"],
}
# In a field's path, * is each item of a sequence or mapping, and a comma parts alternatives.
VIEW = "game,seats,options,seat,to_act,moves,position outcome.winners,scores,reason"
POSITIONS = {
    "agent-avenue": """
        phase,active,deck,face_up,face_down,supply sides.*.seats,space,progress,agents,gear
        hands.*.size,discards_left,cards
    """,
    "animals-in-espionage": """
        phase,round,identities,spies,double,hand
        rounds.*.splitter,left,right,hidden,hidden_in,added,added_to,taken
    """,
    "secret-of-the-woods": """
        phase,active,actions,deck,known_top,turned_up,looking_at
        players.*.points,area,hand_size,hand players.*.secret.card
    """,
    "spy-n-battle": """
        phase,turn,active,scores pieces.*.owner,strength hands.*.size,dummies,cards
        losses.*.owner,strength,captor
    """,
    "infiltration": """
        phase,round,proximity,alarm,first rooms.*.id,data,guard,interface
        operatives.*.seat,room,wounded,delayed,prototypes,blackmail
        kits.*.item_count,token_count,items,tokens,chosen npcs.*.room,face_up
    """,
    "zoologistics": """
        phase,round,active,board,dice,recipes keepers.*.tokens,spy_points,looked,created
        copies.*.*.rival,recipe
    """,
    "crisis-spies": """
        hands board.phase,round,goal,finances,order,applicants,for_sale,contracts,events
        board.players.*.staff,companies,activated,loans,managers,hand_size
        board.players.*.wealth.food,energy,minerals,machinery,credits,vp board.spies.*.holder
    """,
}


def reached(holder, path, get):
    """The values at a path. `get` raises if a field is not there."""
    if not path:
        return [holder]
    if holder is None:
        return []
    if path[0] == "*":
        inner = holder.values() if isinstance(holder, Mapping) else holder
    else:
        inner = [get(holder, field) for field in path[0].split(",")]
    return [value for each in inner for value in reached(each, path[1:], get)]


def assert_fields(holders, paths, get):
    for path in paths.split():
        assert reached(holders, ["*", *path.split(".")], get), path


def assert_takes(function, promised):
    parameters = [p.replace(annotation=p.empty) for p in signature(function).parameters.values()]
    kept, added = parameters[: len(promised)], parameters[len(promised) :]
    assert [str(parameter) for parameter in kept] == promised
    assert {parameter.kind for parameter in kept} == {Parameter.POSITIONAL_OR_KEYWORD}
    assert all(parameter.default is not Parameter.empty for parameter in added)


def test_the_package_shows_its_promised_names_and_no_others():
    assert set(dir(spytui)) == NAMES
    assert not hasattr(spytui, "TYPE_CHECKING")
    assert issubclass(spytui.IllegalMove, ValueError)


def test_calls_keep_their_signatures():
    for name, promised in SIGNATURES.items():
        assert_takes(attrgetter(name)(spytui), promised)
    for level in LEVELS:
        assert_takes(spytui.bot(level).choose, ["view"])


@pytest.mark.parametrize("game", POSITIONS)
def test_views_keep_their_fields_in_python_and_in_json(expected, json_of, game):
    names = [name for name, save in expected["saves"].items() if save["game"] == game]
    if not names:
        pytest.skip("the game is newer than this release")
    texts = [
        Saves(CATALOG, Folders.locate()).find(name).read_text(encoding="utf-8") for name in names
    ]
    views = [spytui.Match.from_record(json.loads(text)).view(1) for text in texts]
    assert_fields(views, VIEW, getattr)
    assert_fields([view.position for view in views], POSITIONS[game], getattr)
    printed = [json_of("replay", name, "--seat", "1")["view"] for name in names]
    assert_fields(printed, POSITIONS[game], getitem)
